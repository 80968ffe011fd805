import json
from pathlib import Path

from playwright.sync_api import expect

from game.bots.playbook.goals import Aim
from game.engine.rules import PRESETS
from game.engine.seats import YOU
from tests import scenes
from tests.standards import standard_of

from .chromium import give_cookies
from .player import PLAYABLE
from .progress import reset

FROZEN = Path(__file__).parent.parent / "fixtures" / "v1" / "browser-storage.json"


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
    rows = [
        " ".join(row.split())
        for row in page.locator("tbody tr:visible, .tiles div:visible").all_inner_texts()
    ]
    assert rows == [
        "Matches played 4",
        "Matches won 3",
        "Unassisted wins 2",
        "Current streak 1",
        "Longest streak 2",
        "Matches won 75% 75%",
        "Contracts made 80% 75%",
        "Bags a hand 1.2 1.5",
        "Easy 1 1",
        "Normal 2 2",
        "Expert 1 0",
        "Nil 5 3",
        "Blind Nil 1 0",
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


def test_solo_is_counted_apart_and_the_level_of_play_names_the_costliest_stake(visit, phase):
    mode = phase("solo-over")
    player = visit(mode)
    page, lost = player.page, dict(zip(Aim, mode.saved.losses.by_aim, strict=True))
    page.goto("/stats/")
    *with_sam, solo = page.locator("[data-stat=played]").all_text_contents()
    assert (set(with_sam), solo) == ({"0"}, "1")
    expect(page.locator("#blocked")).to_be_hidden()
    assert page.locator("h2:visible").all_text_contents()[0] == "Solo"
    expect(page.locator("#standard")).to_have_text("not rated yet")
    expect(page.locator("[data-leak]:visible")).to_have_count(0)
    entry = mode.report["progress"][0] | {"version": 1, "nils": 2, "nils_made": 1}
    for copy in "ab":
        page.evaluate(
            f"text => localStorage['spades.match.{copy}'] = text",
            json.dumps(entry | {"id": copy, "at": 1}),
        )
    page.reload()
    losses = mode.saved.losses
    assert losses.graded < 20 <= 3 * losses.graded
    expect(page.locator("#standard")).to_have_text(standard_of(sum(lost.values()) / losses.graded))
    expect(page.locator("[data-leak]:visible").first).to_have_attribute(
        "data-leak", max(lost, key=lost.get)
    )
    nils = page.locator("[data-stat=nils][data-teams=solo]")
    expect(nils).to_have_text(str(4 + mode.saved.tally.nils))
