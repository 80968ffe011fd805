"""The rating, the leaks and the next step, which the browser works out from what it has kept."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from game.learning.puzzles import puzzles, shuffled
from game.modes.progress import of_mistakes
from tests import scenes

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
    expect(page.locator("#cover_nil")).to_contain_text("4 of 4 at the first try")


@pytest.mark.parametrize(("first", "difficulty"), [(True, 3), (False, 1)])
def test_next_follows_the_rating(visit, first, difficulty):
    page = visit(path="/puzzles/").page
    store(page, tried(60, first=first, solved=first))
    page.evaluate("() => { Math.random = () => 0.5 }")
    page.tap("text=Next puzzle")
    assert on_the_table(page).difficulty == difficulty


def test_a_miss_lowers_the_rating_once_and_a_second_try_is_not_counted(visit):
    entry = next(each for each in shuffled() if each.difficulty == 2 and each.theme == "make")
    player = visit(path=f"/puzzles/{entry.number}/")
    page = player.page
    wrong = next(move for move in entry.hand.mover.legal if move not in entry.answers)
    player.tap(f'[value="{wrong}"]')
    expect(page.locator(".counted")).to_contain_text("a miss, so it will be back. Rating 992 (−8).")
    player.tap(f'[value="{entry.answers[0]}"]')
    expect(page.locator(".counted")).to_have_text("Only the first try counts.")
    page.goto(f"/puzzles/{entry.number}/")
    player.tap(f'[value="{entry.answers[0]}"]')
    assert page.inner_text(".counted").startswith("Counted as solved. Only a puzzle’s first visit")
    page.goto("/puzzles/")
    expect(page.locator("#rating")).to_have_text("992")


def test_results_count_for_a_puzzle_that_has_gone_or_changed_its_theme(visit):
    moved = next(each for each in shuffled() if each.theme == "set")
    page = visit(path="/puzzles/", expect=["410"]).page
    fields = {"theme": "make", "difficulty": 2, "solved": True, "first": True}
    store(page, {f"puzzle.{n}": {"id": str(n), **fields} for n in (1, moved.number)})
    page.reload()
    counts = Counter(each.theme for each in shuffled())
    expect(page.locator("#make")).to_contain_text(f"1 of {counts['make'] + 1} solved")
    expect(page.locator("#set")).to_contain_text(f"1 of {counts['set']} solved")
    expect(page.locator("#rating")).to_have_text("1048")
    page.goto("/puzzles/1/")
    with page.expect_navigation():
        page.tap("text=Try another puzzle")
    assert on_the_table(page).number != moved.number


def test_leaks_are_ranked(visit):
    page = visit(path="/stats/").page
    early = {"lost_dodge_bags": 50, "lost_stay_on_nil": 10, "lost_cover_nil": 30, "lost_bid": 60}
    late = early | {"lost_stay_on_nil": 60, "lost_bid": 10}
    store(page, matches(early))
    page.reload()
    expect(page.locator("#leaks")).to_contain_text("Too few hands to tell")
    store(page, matches(early, early, late, late))
    page.reload()
    rows = [" ".join(row.split()) for row in page.locator("[data-leak]:visible").all_inner_texts()]
    assert rows == [
        "Bags 5.0 Lesson Puzzles",
        "Bidding 3.5 Lesson Puzzles",
        "Playing your Nils 3.5 Lesson Puzzles",
        "Covering Sam’s Nils 3.0 Lesson Puzzles",
    ]
    expect(page.locator("#nil-play")).to_have_text("Taken together, Nil play costs you most: 6.5.")


def test_a_leak_leads_to_its_own_mistakes_at_once_and_early_tries_are_practice(visit):
    hands = (
        scenes.finished(scenes.practice(seed=bytes([n]) * 32), lambda view: view.legal[-1])
        for n in range(6)
    )
    made = [each for ended in hands for each in of_mistakes(ended.in_play.outcome)]
    waiting = {"tries": 0, "run": 0, "due": 4e12, "theme": "set"}
    player = visit(path="/stats/")
    page, kept = player.page, {f"mistake.{each['id']}": each | waiting for each in made[:2]}
    store(page, kept | matches({"lost_set": 40}, {"lost_set": 40}))
    page.reload()
    page.tap("text=Your mistakes (2)")
    opened = set()
    for _ in kept:
        page.wait_for_selector("#moves")
        opened.add(page.url)
        player.tap(A_MOVE)
        assert page.inner_text(".counted").startswith("Practice only. It counts when it is due")
        if not player.sees("[data-picks=mistake]"):
            player.tap(A_MOVE)
        player.pause()
        with page.expect_navigation():
            page.tap("[data-picks=mistake]")
    assert len(opened) == 2
    page.wait_for_url("**/puzzles/")
    assert {each["tries"] for each in stored(page, "mistake").values()} == {0}


def test_learn_suggests_one_next_step(visit):
    page = visit(path="/learn/").page

    def step_after(kept):
        store(page, kept)
        page.reload()
        return page.locator("#next-step").evaluate("link => link.pathname + link.hash")

    assert step_after({}) == "/learn/tricks/"
    assert step_after({"lesson.tricks": {"id": "tricks"}}) == "/learn/trumps/"
    assert step_after(matches({"lost_set": 40}, {"lost_set": 40})) == "/learn/setting/"
    assert step_after({"lesson.setting": {}}) == "/learn/set-or-duck/"
    assert step_after({"lesson.set-or-duck": {}}) == "/puzzles/#set"
    assert step_after({"mistake.a": {}}) == PUZZLE_LINK.partition("?")[0]


def test_the_counting_drill_hides_the_tracker_whatever_the_setting(visit):
    player = visit(path=scenes.count_drill(answers=0).address, settings={"tracker": True})
    expect(player.page.locator(".tracker")).to_be_hidden()
    player.tap("[value=answer-2]")
    assert "in your hand" in player.heard[-1]
