"""The level, the weak spots and the next step, which the browser works out."""

import pytest
from playwright.sync_api import expect

from game.learning.lessons import lessons
from game.learning.puzzles import puzzles, shuffled
from game.modes.progress import of_mistakes
from tests import scenes
from tests.standards import standard_of

from .progress import PUZZLE_LINK, store, stored

A_MOVE = ":is(.hand, .choices) button:not([aria-disabled], [data-confirm])"


def on_the_table(page):
    page.wait_for_selector("#moves")
    return puzzles()[int(page.url.split("/")[4])]


def tried(count, **fields):
    return {f"puzzle.x{n}": {"id": f"x{n}", "difficulty": 3, **fields} for n in range(count)}


def matches(*lost, **counts):
    """Ten hands each."""
    plain = {"hands": 10, "graded": 10, "result": "won", "level": "normal", "score": 500}
    return {
        f"match.{n}": plain | {"id": str(n), "at": n} | each | counts for n, each in enumerate(lost)
    }


def test_next_keeps_to_the_theme_and_to_puzzles_that_are_unsolved(visit):
    player = visit(path="/puzzles/")
    page, seen = player.page, []
    page.tap("#cover_nil")
    for _ in range(4):
        seen.append(on_the_table(page))
        player.tap(f'[value="{seen[-1].answers[0]}"]')
        player.pause()
        with page.expect_navigation():
            page.tap("text=Next puzzle")
    assert len(set(seen)) == 4
    assert {each.theme for each in seen} == {"cover_nil"}
    page.goto("/puzzles/")
    expect(page.locator("#cover_nil")).to_contain_text("You have solved 4.")


@pytest.mark.parametrize(("first", "difficulty"), [(True, 3), (False, 1)])
def test_next_follows_the_rating(visit, first, difficulty):
    page = visit(path="/puzzles/").page
    store(page, tried(60, first=first, solved=first))
    page.evaluate("() => { Math.random = () => 0.5 }")
    page.tap("text=Next puzzle")
    assert on_the_table(page).difficulty == difficulty


def test_a_miss_comes_back_and_a_second_try_is_not_counted(visit):
    entry = next(each for each in shuffled() if each.difficulty == 2 and each.theme == "make")
    player = visit(path=f"/puzzles/{entry.number}/")
    page = player.page
    wrong = next(move for move in entry.hand.mover.legal if move not in entry.answers)
    player.tap(f'[value="{wrong}"]')
    expect(page.locator(".counted")).to_contain_text("see this one again")
    player.tap(f'[value="{entry.answers[0]}"]')
    expect(page.locator(".counted")).to_have_text("Only the first try counts.")
    page.goto(f"/puzzles/{entry.number}/")
    player.tap(f'[value="{entry.answers[0]}"]')
    assert page.inner_text(".counted") == "Solved!"
    (kept,) = stored(page, "puzzle").values()
    assert (kept["solved"], kept["first"]) == (True, False)


def test_results_count_for_a_puzzle_that_has_gone_or_changed_its_theme(visit):
    moved = next(each for each in shuffled() if each.theme == "set")
    page = visit(path="/puzzles/", expect=["410"]).page
    fields = {"theme": "make", "difficulty": 2, "solved": True, "first": True}
    store(page, {f"puzzle.{n}": {"id": str(n), **fields} for n in (1, moved.number)})
    page.reload()
    for theme in ("#make", "#set"):
        expect(page.locator(theme)).to_contain_text("You have solved 1.")
    page.goto("/puzzles/1/")
    with page.expect_navigation():
        page.tap("text=Try another puzzle")
    assert on_the_table(page).number != moved.number


def test_the_level_and_three_weak_spots_appear_after_20_hands(visit):
    page = visit(path="/learn/").page
    early = {"lost_dodge_bags": 50, "lost_stay_on_nil": 10, "lost_cover_nil": 20, "lost_bid": 70}
    late = early | {"lost_stay_on_nil": 50, "lost_bid": 10}
    store(page, matches(early))
    page.reload()
    expect(page.locator("#level")).to_contain_text("Play 10 more hands")
    expect(
        page.locator("#weak-spots, .scale [aria-current]").locator("visible=true")
    ).to_have_count(0)
    store(page, matches(early, early, late, late, lost_cards=100))
    page.reload()
    expect(page.locator(".scale [aria-current]")).to_have_text(standard_of(14))
    expect(page.locator("#level")).to_contain_text(
        "about 14 points per hand. It has gone down from 17"
    )
    assert [" ".join(row.split()) for row in page.locator("#weak-spots a").all_inner_texts()] == [
        "Avoiding bags 5 points lost per hand Lesson: Giving them bags",
        "Bidding 4 points lost per hand Lesson: Bidding first or last",
        "Making your Nils 3 points lost per hand Lesson: Risky Nils and blind Nil",
    ]


def test_mistakes_that_are_not_due_can_be_practiced_in_turn(visit):
    hands = (
        scenes.finished(scenes.practice(seed=bytes([n]) * 32), lambda view: view.legal[-1])
        for n in range(6)
    )
    made = [each for ended in hands for each in of_mistakes(ended.in_play.outcome)]
    waiting = {"tries": 0, "run": 0, "due": 4e12, "theme": "set"}
    player = visit(path="/learn/")
    page, kept = player.page, {f"mistake.{each['id']}": each | waiting for each in made[:2]}
    expect(page.locator("#mistakes")).to_have_attribute("href", "/")
    store(page, kept)
    page.reload()
    page.tap("#mistakes")
    opened = set()
    for _ in kept:
        page.wait_for_selector("#moves")
        opened.add(page.url)
        player.tap(A_MOVE)
        assert page.inner_text(".counted").startswith("This is just practice")
        if not player.sees("[data-picks=mistake]"):
            player.tap(A_MOVE)
        player.pause()
        with page.expect_navigation():
            page.tap("[data-picks=mistake]")
    assert len(opened) == 2
    page.wait_for_url("**/puzzles/")
    assert {each["tries"] for each in stored(page, "mistake").values()} == {0}


def done(*numbers):
    return {
        f"lesson.{each.name}": {"at": 99} for each in lessons().values() if each.number in numbers
    }


def weak_at(theme, lost):
    """Twenty hands, losing that many points in each."""
    entry = {f"lost_{theme}": 10 * lost} | ({} if theme == "bid" else {"lost_cards": 10 * lost})
    return matches(entry, entry)


NEXT_STEPS = {
    "a newcomer": ({}, "/learn/tricks/"),
    "one lesson in": (done(1), "/learn/trumps/"),
    "has finished a match": (matches({}), "/learn/counting/"),
    "ready for a match": (done(1, 2, 3, 4, 5), "/"),
    "has played one since": (
        done(1, 2, 3, 4, 5) | matches({"at": 100}),
        "/learn/second-and-third/",
    ),
    "the first course": (done(*range(1, 13)), "/"),
    "a beginner who bids badly": (weak_at("bid", 45), "/learn/counting/"),
    "a good player who does": (weak_at("bid", 15), "/learn/the-table/"),
    "a beginner who lets them off": (weak_at("set", 45), "/learn/setting/"),
    "only the last lesson": (done(23), "/learn/tricks/"),
    "has no spot worth naming": (done(*range(1, 24)) | weak_at("bid", 1), "a puzzle"),
    "both courses": (done(*range(1, 24)), "a puzzle"),
    "both courses, and bids badly": (done(*range(1, 24)) | weak_at("bid", 45), "a puzzle on bid"),
    "all but counting": (done(1, 2, *range(4, 24)) | weak_at("bid", 45), "a puzzle on bid"),
    "a mistake is due": (done(1) | {"mistake.a": {}}, PUZZLE_LINK.partition("?")[0]),
}
LEADS_TO = """({ dataset: { picks, theme }, pathname }) =>
    picks ? `a ${picks}${theme && " on " + theme}` : pathname"""


def test_the_next_step_fits_the_player(visit):
    page = visit(path="/learn/").page
    for player, (kept, step) in NEXT_STEPS.items():
        page.evaluate("localStorage.clear()")
        store(page, kept)
        page.reload()
        assert page.locator("#next-step").evaluate(LEADS_TO) == step, player


def test_learn_turns_the_tutor_on(visit):
    player = visit(scenes.fresh(), "/learn/")
    player.page.get_by_label("Play with a tutor").tap()
    player.page.goto("/")
    player.page.tap(".choices summary")
    player.tap('[value="12"]')
    expect(player.page.locator(".notice.wrong")).to_contain_text("costs about")


def test_the_counting_drill_hides_the_tracker_whatever_the_setting(visit):
    player = visit(path=scenes.count_drill(answers=0).address, settings={"tracker": True})
    expect(player.page.locator(".tracker")).to_be_hidden()
    player.tap("[value=answer-2]")
    assert "in your hand" in player.heard[-1]
