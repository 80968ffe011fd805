import json

import pytest
from playwright.sync_api import expect

from game.engine.cards import SPADES
from game.engine.rules import PRESETS
from tests import scenes

from .player import PLAYABLE


@pytest.mark.slow
def test_a_whole_match_by_tap_needs_one_page_load(visit):
    player = visit(scenes.fresh(rules=PRESETS["quick"]))
    loads = []
    player.page.on("load", loads.append)
    player.tap_out_hand()
    while player.sees("[value=next]"):
        player.tap("[value=next]")
        player.tap_out_hand()
    record = player.page.request.get("/record.json").json()
    winners = {"NS": "You and Sam win", "EW": "Riley and Jordan win"}[record["winner"]]
    expect(player.page.locator(".summary h2")).to_have_text(winners)
    player.tap("[value=new]")
    assert len(player.cards) == 13
    assert not loads
    player.page.goto("/stats/")
    assert player.stat("played") == "1"


def test_a_hand_by_keyboard_alone(visit):
    player = visit(scenes.fresh(), size=(1440, 900))
    keyboard = player.page.keyboard
    keyboard.press("3")
    player.press("Enter")
    for trick in range(12):
        assert player.focused in player.cards
        assert player.sees(":focus-visible")
        player.press(("Enter", "Space")[trick % 2])
    expect(player.page.locator("[value=next]")).to_be_focused()
    player.press("Enter")
    assert player.sees(".choices :focus-visible")


def test_keys_move_focus_across_the_bids_and_the_hand(visit):
    player = visit(scenes.fresh())
    for key, bid in [
        ("n", "nil"),
        ("ArrowRight", "1"),
        ("1", "1"),
        ("2", "12"),
        ("Alt+4", "12"),
        ("0", "nil"),
    ]:
        player.page.keyboard.press(key)
        assert player.focused == bid
    player.page.keyboard.press("4")
    player.press("Enter")
    cards, start = player.cards, player.cards.index(player.focused)
    player.page.keyboard.press("ArrowLeft")
    assert player.focused == cards[start - 1]
    player.press("h")
    assert player.sees("[data-mark=hinted]:focus")
    player.page.keyboard.press("?")
    expect(player.page.locator("#keys")).to_be_visible()


def press_on_layout(page, key, code):
    event = {"key": key, "code": code, "bubbles": True}
    page.evaluate(
        "event => document.body.dispatchEvent(new KeyboardEvent('keydown', event))", event
    )


def test_the_keys_work_on_russian_and_azerty_keyboards(visit):
    player = visit(scenes.fresh())
    page = player.page
    for key, code, bid in [('"', "Digit3", "3"), ("т", "KeyN", "nil"), ("è", "Digit7", "7")]:
        press_on_layout(page, key, code)
        assert player.focused == bid
    for key, code, is_muted in [
        ("ь", "KeyM", "true"),
        (",", "KeyM", "true"),
        ("m", "Semicolon", "false"),
    ]:
        press_on_layout(page, key, code)
        expect(page.locator("#mute")).to_have_attribute("aria-pressed", is_muted)
    press_on_layout(page, "?", "Digit7")
    expect(page.locator("#keys")).to_be_visible()


@pytest.mark.parametrize(("gap", "bid"), [(900, "13"), (3000, "3")])
def test_two_digits_make_one_bid_only_if_they_come_together(visit, gap, bid):
    player = visit(scenes.fresh())
    player.page.keyboard.press("1")
    player.pause(gap)
    player.page.keyboard.press("3")
    assert player.focused == bid


def test_tab_runs_left_to_right_with_high_cards_first(visit, phase):
    def lefts():
        player.page.locator(".hand button").first.focus()
        for _ in player.cards:
            yield player.page.evaluate("document.activeElement.offsetLeft")
            player.page.keyboard.press("Tab")

    player = visit(phase("first-lead"), size=(1440, 900), settings={"highFirst": True})
    player.page.wait_for_load_state("networkidle")
    assert (places := list(lefts())) == sorted(places)
    player.tap(PLAYABLE)
    assert player.focused in player.cards
    assert (places := list(lefts())) == sorted(places)
    player.page.locator("#settings [name=highFirst]").evaluate("input => input.click()")
    assert (places := list(lefts())) == sorted(places)


def test_a_hand_with_scripts_off(visit):
    page = visit(path="/new/", java_script_enabled=False, reduced_motion="reduce").page
    page.click("text=More games")
    page.click("#preset-jokers")
    expect(page.locator("#house select:visible")).to_have_count(0)
    page.click("[value=down]")
    page.click("[value=blind]")
    assert page.locator(".hand button").count() == 0, "blind Nil must ask twice"
    page.click("[value=look]")
    page.click('[value="3"]')
    for left in range(12, -1, -1):
        page.locator(PLAYABLE).first.click()
        expect(page.locator(".hand button")).to_have_count(left)
    expect(page.locator(".about")).to_contain_text("Jokers")
    page.click(".scoreboard")
    page.click("text=Every hand in full")
    expect(page.locator(".score-sheet tbody")).to_have_count(1)


def test_a_dimmed_card_says_why(visit):
    mode = scenes.find(
        lambda s: len(s.table.moves) == 4 and s.match.rules.pack.of_suit(s.view.cards, SPADES)
    )
    player = visit(mode)
    with player.moving():
        player.page.locator(".hand [aria-disabled]").last.tap(force=True)
    why = "Spades are not broken yet: you cannot lead one until one has been played"
    expect(player.page.locator(".notice")).to_have_text(why)
    assert player.heard == [why]
    assert player.position == mode.position_hash


def test_blind_nil_asks_twice(visit, phase):
    player = visit(phase("face-down"))
    player.page.tap("[value=blind]")
    expect(player.page.locator(".bidding")).to_contain_text("Tap again to risk 200")
    assert not player.cards
    player.tap("[value=blind]")
    expect(player.page.locator(".you")).to_contain_text("Blind")


def test_tap_twice_raises_a_card_and_then_plays_it(visit, phase):
    player = visit(phase("first-lead"), settings={"tapTwice": True})
    player.page.locator(PLAYABLE).first.tap()
    assert player.sees(".raised")
    assert not player.sees(".sent")
    player.tap(".raised")
    assert len(player.cards) == 12


def test_settings_take_effect_and_are_remembered(visit, phase):
    player = visit(phase("first-lead"))
    page = player.page
    page.keyboard.press("m")
    page.tap("[aria-label=Menu]")
    page.tap("#menu >> text=Settings")
    for name in ("A color for each suit", "High cards first", "Fast", "Linen", "Rings"):
        page.get_by_label(name).tap()
    page.reload()
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    assert json.loads(page.evaluate("localStorage['spades.settings']"))["speed"] == "fast"
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator("#back .dye")).to_have_css("fill", "rgb(161, 35, 48)")
    expect(page.locator(".hand .ink-C").first).to_have_css("color", "rgb(0, 129, 137)")
    lowest_first = phase("first-lead").view.cards
    highest = [card for card in lowest_first if card[1] == lowest_first[0][1]][-1]
    expect(page.locator(".hand button").first).to_have_attribute("value", highest)
    page.keyboard.press("ArrowRight")
    assert player.focused == highest


def test_an_old_tab_changes_one_setting_and_leaves_the_rest(visit):
    page = visit().page
    page.evaluate("""localStorage["spades.settings"] = '{"version": 1, "speed": "fast"}'""")
    page.tap("#mute")
    saved = json.loads(page.evaluate("localStorage['spades.settings']"))
    assert (saved["speed"], saved["sound"]) == ("fast", False)


def test_the_tutor_and_the_tracker_are_off_until_they_are_set(visit):
    link = f"/deal/{'0' * 63}1/"
    player = visit(path=link)
    player.tap('[value="1"]')
    expect(player.page.locator(".tracker")).to_be_hidden()
    assert not player.sees(".notice.wrong")
    player = visit(path=link, settings={"tutor": True, "tracker": True})
    player.page.tap(".choices summary")
    player.tap('[value="12"]')
    expect(player.page.locator(".notice")).to_contain_text("A bid of 12 costs about")
    assert player.focused == "dismiss"
    player.tap("[name=insist]")
    expect(player.page.locator(".tracker")).to_be_visible()
    player.pause()
    player.page.tap(".scoreboard")
    expect(player.page.locator("#score-sheet")).to_contain_text("used a hint")


def test_the_log_is_up_to_date_when_opened(visit, phase):
    player = visit(phase("first-lead"))
    player.tap(PLAYABLE)
    player.pause()
    player.page.tap(".scoreboard")
    expect(player.page.locator("#rounds")).to_contain_text(player.heard[0])


def test_the_last_trick_is_one_tap_away_and_needs_no_request(visit, phase):
    mode = phase("trick")
    player, requests = visit(mode), []
    player.tap(PLAYABLE)
    player.page.on("request", requests.append)
    player.page.get_by_role("button", name="Last trick").tap()
    trick = mode.move(mode.view.legal[0]).table.tricks[-1]
    shown = player.page.locator("#last-trick .card use:visible")
    assert shown.evaluate_all("all => all.map(each => each.href.baseVal.slice(2))") == [
        *trick.cards
    ]
    expect(player.page.locator("#last-trick .wins")).to_contain_text("won")
    assert not requests


def test_a_review_steps_through_the_tricks_in_place(visit, phase):
    page = visit(phase("won"), "/review/1/?trick=0").page
    page.focus("#later")
    for trick in (1, 2):
        page.keyboard.press("Enter")
        expect(page.locator("#step header h2")).to_contain_text(f"Trick {trick}")
    assert page.locator(".open-hands .chip").count() == 48
    place = page.locator("#later").bounding_box()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url("/review/1/?trick=3")
    assert page.locator("#later").bounding_box() == place
    page.locator(".open-hands").drag_to(
        page.locator(".open-hands"),
        source_position={"x": 60, "y": 200},
        target_position={"x": 260, "y": 200},
    )
    expect(page).to_have_url("/review/1/?trick=2")


def test_a_review_of_a_hand_with_no_bids_steps_one_trick_at_a_time(visit):
    ended = scenes.find(lambda s: s.table.is_over, scenes.KITCHEN)
    page = visit(ended, "/review/1/?trick=1").page
    for press, trick in [
        ("#later", 2),
        ("#later", 3),
        ("#earlier", 2),
        ("#earlier", 1),
        ("#earlier", 13),
    ]:
        page.tap(press)
        expect(page).to_have_url(f"/review/1/?trick={trick}")


def test_the_menu_has_seven_entries_and_offers_to_continue_only_what_is_unfinished(visit, phase):
    page = visit(phase("won"), settings={"sound": False}).page
    for path in ("/", "/learn/tricks/"):
        page.goto(path)
        page.tap(".open-menu")
        expect(page.locator("#menu :is(a, .sections button)")).to_have_text(
            [
                "New match Now playing: Standard",
                "Rivals Next: Ollie and Bea",
                "Daily Play today’s deal",
                "Learn Short lessons and puzzles",
                "Stats Won 1 of 1 match",
                "Settings Sound off, instant speed",
                "How to play Bid, play and reach 500",
            ]
        )


def test_a_review_copies_its_link_and_back_returns_from_playing_again(visit):
    ended = scenes.finished(scenes.practice())
    player = visit(ended, ended.address, permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.tap("text=Review hand")
    page.tap("text=Share")
    expect(page.locator("text=Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(ended.link.invitation())
    with page.expect_navigation():
        page.tap("text=Play this deal from the start")
    player.tap('[value="3"]')
    expect(page).to_have_url(f"{ended.address}&retry")
    assert page.go_back().status == 200
    expect(page.locator("#step")).to_be_visible()
