"""Only an import undoes a reset, and only two decisions make one."""

import json
import random

import pytest
from django.utils.timezone import localdate
from playwright.sync_api import expect

from game.engine.rules import PRESETS
from game.learning.puzzles import puzzles
from game.modes.daily import DailyMode
from tests import scenes
from tests.slow import slow_but_for

from .chromium import SIZES, give_cookies
from .player import PLAYABLE, Player
from .progress import download, export_of, reset, sound, store, stored, upload


def careless(view):
    return view.legal[-1]


def progress(page):
    return {name: entry for name, entry in stored(page).items() if name != "settings"}


def last_card(mode, bot=careless):
    *_, before, _ = scenes.moments(mode, bot)
    return before


# Posts the form, as a tap on any of an old tab's buttons would.
POST = """([name, value]) => {
    const button = Object.assign(document.createElement("button"), {name, value});
    document.querySelector("#moves").append(button);
    button.form.requestSubmit(button);
}"""
TAPS = [("move", "2C"), ("command", "hint"), ("command", "undo"), ("command", "dismiss")]


@pytest.mark.parametrize("seed", slow_but_for(range(3), 0))
def test_no_tab_cookie_or_address_undoes_a_reset_and_an_import_does(visit, url, seed):
    """Each table is finished in one tab, and left one card short in another."""
    rng, page = random.Random(seed), visit(path="/stats/").page
    tables = [
        last_card(scenes.fresh(seed, PRESETS["quick"])),
        last_card(scenes.practice(seed=bytes([seed]) * 32)),
        last_card(DailyMode.begin(localdate())),
    ]
    give_cookies(page.context, url, *tables)
    answers = {each.address: ("move", each.view.legal[0]) for each in tables}
    answers["/learn/counting/?tries=2,next,5,next,4,next"] = ("move", "3")
    answers["/puzzles/2/"] = ("move", puzzles()[2].answers[0])
    tabs = []
    for address, answer in answers.items():
        if address in [each.address for each in tables]:
            tabs.append(Player(page.context.new_page()))
            tabs[-1].page.goto(address)
        tabs.append(Player(page.context.new_page()))
        tabs[-1].page.goto(address)
        with tabs[-1].moving():
            tabs[-1].page.evaluate(POST, answer)
    exported, before = download(page), progress(page)
    kinds = {name.partition(".")[0] for name in before}
    assert kinds >= {"match", "history", "daily", "mistake", "lesson", "puzzle"}
    reset(page)
    for tab in rng.sample(tabs * 2, 2 * len(tabs)):
        if rng.random() < 0.3:
            tab.page.reload()
        else:
            with tab.moving():
                tab.page.evaluate(POST, rng.choice(TAPS))
        assert progress(tab.page) == {}
    upload(page, exported)
    assert progress(page) == before


def test_a_result_that_the_browser_never_saw_does_not_arrive_after_a_reset(visit, phase):
    page = visit(phase("won"), "/stats/").page
    reset(page)
    page.goto("/")
    assert progress(page) == {}


def test_an_export_from_before_a_reset_adds_to_the_hands_played_since(visit):
    player = visit(scenes.find(lambda s: s.match.number == 2 and len(s.view.cards) == 1))
    page = player.page
    player.tap(PLAYABLE)
    exported = download(page)
    reset(page)
    page.goto("/")
    player.tap("[value=next]")
    player.tap_out_hand()
    assert [entry["hands"] for entry in stored(page, "match").values()] == [1]
    upload(page, exported)
    assert sum(entry["hands"] for entry in stored(page, "match").values()) == 3
    (history,) = stored(page, "history").values()
    assert [hand["number"] for hand in history["hands"]] == [2, 3]


@pytest.mark.parametrize("is_imported", [False, True], ids=["stored", "exported"])
def test_a_reset_made_under_version_1_2_stands(visit, phase, is_imported):
    won, player = phase("won"), visit(phase("won"), "/rules/")
    whole = {"hands": won.match.number, "nils": 3, "result": "won"}
    marked = sound(
        {
            f"match.{won.loaded.id}": whole | {"cleared": whole},
            "match.b": whole | {"hands": 5, "cleared": {"hands": 2, "nils": 2, "result": None}},
        }
    )
    marked["daily.2030-01-01"] = {"version": 1, "id": "2030-01-01", "at": 1, "cleared": True}
    if is_imported:
        upload(player.page, export_of(**marked))
    else:
        store(player.page, marked)
        player.page.goto("/")
        player.page.goto("/stats/")
    assert [player.stat(name) for name in ("played", "nils")] == ["1", "1"]
    assert "cleared" not in json.dumps(stored(player.page))
    assert stored(player.page, "history") == stored(player.page, "daily") == {}


@pytest.mark.parametrize("is_large", [False, True], ids=["plain", "large text"])
def test_yes_reset_never_comes_under_the_finger_that_asked(visit, is_large):
    page = visit(path="/stats/", settings={"largeText": is_large}).page
    opener = page.get_by_text("Reset progress")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        asked = opener.bounding_box()
        opener.tap()
        expect(page.locator("#reset")).to_be_in_viewport()
        assert page.locator("#reset").bounding_box()["x"] > asked["x"] + asked["width"] + 24
        page.tap("#keep")


def test_deal_is_out_of_reach_as_it_appears_over_a_match_under_way(visit, phase):
    page = visit(phase("trick"), "/new/").page
    at_first = """button => {
        button.style.animationName = "none";
        const later = getComputedStyle(button).pointerEvents;
        button.style.animationName = "";
        return [getComputedStyle(button).pointerEvents, later];
    }"""
    assert page.locator(".deal .primary").evaluate(at_first) == ["none", "auto"]
