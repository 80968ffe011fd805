import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.rules import PRESETS
from game.engine.seats import YOU
from tests import scenes

from .chromium import give_cookies
from .player import PLAYABLE
from .progress import REVIEW_LINK, export_of, reset, sound, store, upload

FROZEN = Path(__file__).parent.parent / "fixtures" / "v1" / "browser-storage.json"


def rows(page):
    return [" ".join(row.split()) for row in page.locator("tbody tr:visible").all_inner_texts()]


def test_a_win_counts_once_through_reloads_and_tabs_and_not_again_after_a_reset(visit, phase):
    player = visit(phase("won"), settings={"fourColour": True})
    page = player.page
    page.reload()
    page.context.new_page().goto("/")
    page.goto("/stats/")
    assert [player.stat(name) for name in ("played", "won", "streak")] == ["1", "1", "1"]
    best = page.locator("[data-stat=best]:visible")
    expect(best).to_have_text(str(phase("won").table.standing_after.score[0]))
    reset(page)
    page.goto("/")
    page.goto("/stats/")
    assert set(page.locator("[data-stat]").all_text_contents()) == {"0", "–"}
    expect(page.locator("html")).to_have_attribute("data-four-colour", "true")


def test_an_unfinished_match_counts_only_its_nils_and_only_those_since_a_reset(visit):
    mode = scenes.find(lambda s: s.table.is_over and s.table.on_nil(YOU) and s.match.number == 1)
    player = visit(mode, path="/")
    player.page.goto("/stats/")
    assert [player.stat(name) for name in ("played", "nils", "nils_made")] == ["0", "1", "1"]
    reset(player.page)
    player.page.goto("/")
    player.tap("[value=next]")
    player.tap("[value=nil]")
    player.tap_out_hand()
    player.page.goto("/stats/")
    assert player.stat("nils") == "1"


def test_version_1_stats_and_settings_open_whole(visit):
    page = visit(path="/stats/").page
    stored = {key: json.dumps(value) for key, value in json.loads(FROZEN.read_text()).items()}
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    page.tap("#record summary")
    assert rows(page) == [
        "Matches played 4",
        "Matches won 3",
        "Wins in a row now 1",
        "Most wins in a row 2",
        "Best winning score 561",
        "Nils made 3 of 5",
        "Blind Nils made 0 of 1",
        "Matches won 75%",
        "Wins without hints 2",
        "Team bids made 80%",
        "Bags per hand 1.2",
        "Easy 1 1",
        "Normal 2 2",
        "Expert 1 0",
        "To 200 243",
        "To 500 561",
    ]
    assert page.evaluate("({...document.documentElement.dataset})") == {
        "speed": "fast",
        "sound": "false",
        "fourColour": "true",
        "highFirst": "true",
        "tapTwice": "true",
        "felt": "green",
        "back": "diamond",
        "buzz": "false",
        "tutor": "false",
        "tracker": "false",
        "largeText": "false",
        "talk": "true",
        "autoPlay": "false",
        "faceDown": "false",
        "grades": "false",
    }


def test_corrupt_storage_never_stops_play(visit, phase):
    player = visit(phase("won"))
    junk = {
        "spades.settings": "{",
        "spades.match.a": "null",
        "spades.match.b": '{"version":1,"hands":1,"result":7}',
    }
    player.page.evaluate("junk => Object.assign(localStorage, junk)", junk)
    player.page.goto("/stats/")
    assert player.stat("played") == "1"
    player.page.goto("/")
    player.tap("[value=new]")
    assert len(player.cards) == 13


def test_blocked_storage_never_stops_play(visit):
    player = visit(scenes.find(lambda s: len(s.view.cards) == 1))
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    player.page.reload()
    player.page.tap("#mute")
    player.tap(PLAYABLE)
    expect(player.page.locator(".summary")).to_be_visible()
    reset(player.page)  # an error in the script would fail the test
    expect(player.page.locator("#blocked")).to_be_visible()


def test_an_old_result_left_open_does_not_come_back_after_a_reset(visit, phase, url):
    old = visit(phase("won"))
    other = type(old)(old.page.context.new_page())
    give_cookies(old.page.context, url, scenes.finished(scenes.fresh(99, PRESETS["quick"])))
    other.page.goto("/")
    reset(other.page)
    old.page.locator("#score-sheet").evaluate("log => log.showPopover()")
    old.page.wait_for_load_state("networkidle")
    other.page.reload()
    assert other.stat("played") == "0"


def test_a_column_is_hidden_until_it_says_something(visit, phase):
    page = visit(phase("solo-over")).page
    page.goto("/stats/")
    assert rows(page)[0] == "Matches played 1"
    expect(page.locator("thead th:visible")).to_have_text(["Solo"])
    expect(page.locator("#blocked")).to_be_hidden()
    for count, columns in [
        (20, ["Record", "In all"]),
        (21, ["Record", "In all", "Last 20 matches"]),
    ]:
        store(page, {f"match.{n}": {"result": "won"} for n in range(count)})
        page.reload()
        page.tap("#record summary")
        assert rows(page)[0] == f"Matches played {count} 1"
        expect(page.locator("#record thead").first.locator("th:visible")).to_have_text(columns)


def test_hands_without_bags_leave_bags_a_hand_alone(visit):
    player = visit(path="/stats/")
    upload(player.page, (FROZEN.parents[1] / "v1.3" / "export-with-bag-hands.json").read_bytes())
    assert player.stat("bagRate") == "0.9"  # 8 in 9 standard hands, beside 6 at the kitchen table


def long_history():
    link = scenes.finished(scenes.practice()).link.url("deal-review")

    def hands(n):
        return [{"number": 1, "totals": [500 + n, -30], "link": link}]

    past = {"result": "won", "sides": ["You & Sam", "Ann & Bo"]}
    return {f"history.m{n}": past | {"at": 10**12 + n, "hands": hands(n)} for n in range(30)}


def test_the_main_figures_fill_the_first_screen_and_an_import_is_answered_in_view(visit):
    page = visit(path="/stats/", size=(320, 568)).page
    solo = {"match.a": {"teams": "solo", "blinds": 1}, "match.b": {"result": "won"}}
    upload(page, export_of(**sound(long_history() | solo | {"feat.nil": {"link": REVIEW_LINK}})))
    expect(page.locator("#outcome")).to_be_in_viewport(ratio=1)
    page.goto("/stats/")
    expect(page.locator("#main-figures")).to_be_in_viewport(ratio=1)
    expect(page.locator("#latest b").first).to_have_text("Won, 529 to −30")


@pytest.mark.parametrize("back", [lambda page: page.tap(".back"), lambda page: page.go_back()])
def test_back_from_a_past_hand_finds_the_players_place(visit, back):
    page = visit(path="/stats/").page
    store(page, long_history())
    page.reload()
    page.tap("text=Earlier matches")
    page.tap("#match-m4 summary")
    page.tap("#match-m4 a")
    expect(page).to_have_title("Hand 1 review · Against Riley and Jordan · Spades")
    page.tap("#later")
    page.wait_for_url(lambda url: "trick=" in url)
    back(page)
    expect(page.locator("#match-m4 a")).to_be_in_viewport(ratio=1)


def test_an_achievement_earned_by_an_easier_task_is_kept_and_shows_that_task(visit):
    page = visit(path="/stats/").page
    new = {"link": REVIEW_LINK, "edition": 2}
    store(page, {"feat.nil": {"link": REVIEW_LINK}, "feat.sink": new})
    page.reload()
    expect(page.locator("#earned li span")).to_have_text(
        ["Make a Nil.", "Sink three of your opponents’ Nils in one match."]
    )
