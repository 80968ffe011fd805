import json

from playwright.sync_api import expect

from game.engine.cards import SPADES
from tests import scenes

from .player import PLAYABLE


def test_a_whole_match_by_tap_needs_one_page_load(visit):
    player = visit(scenes.fresh())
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
    for trick in range(13):
        assert player.focused in player.cards
        assert player.sees(":focus-visible")
        player.press(("Enter", "Space")[trick % 2])
    assert player.focused == "next"
    player.press("Enter")
    assert player.sees(".choices :focus-visible")


def test_keys_move_focus_across_the_bids_and_the_hand(visit):
    player = visit(scenes.fresh())
    for key, bid in [("n", "nil"), ("ArrowRight", "1"), ("1", "1"), ("2", "12"), ("Alt+4", "12")]:
        player.page.keyboard.press(key)
        assert player.focused == bid
    player.page.keyboard.press("4")
    player.press("Enter")
    cards, start = player.cards, player.cards.index(player.focused)
    player.page.keyboard.press("ArrowLeft")
    assert player.focused == cards[start - 1]
    player.press("h")
    assert player.sees(".hinted:focus")
    player.page.keyboard.press("?")
    expect(player.page.locator("#keys")).to_be_visible()


def test_a_hand_with_scripts_off(visit):
    page = visit(path="/new/", java_script_enabled=False, reduced_motion="reduce").page
    page.click("#preset-jokers")
    page.click("[value=down]")
    page.click("[value=blind]")
    assert page.locator(".hand button").count() == 0, "blind Nil must ask twice"
    page.click("[value=look]")
    page.click('[value="3"]')
    for left in range(12, -1, -1):
        page.locator(PLAYABLE).first.click()
        expect(page.locator(".hand button")).to_have_count(left)
    expect(page.locator(".about")).to_contain_text("Jokers")
    page.click("[aria-label=Menu]")
    page.click("text=Score sheet")
    expect(page.locator(".score-sheet tbody tr")).to_have_count(1)


def test_a_dimmed_card_says_why(visit):
    sitting = scenes.find(
        lambda s: len(s.table.moves) == 4 and s.match.rules.pack.of_suit(s.view.cards, SPADES)
    )
    player = visit(sitting)
    with player.moving():
        player.page.locator(".hand [aria-disabled]").last.tap(force=True)
    expect(player.page.locator(".notice")).to_have_text("Spades are not broken yet")
    assert player.heard == ["Spades are not broken yet"]
    assert player.position == sitting.position


def test_blind_nil_asks_twice(visit, phase):
    player = visit(phase("face-down"))
    player.page.tap("[value=blind]")
    expect(player.page.locator("[value=blind]")).to_contain_text("Tap again")
    assert not player.cards
    player.tap("[value=blind]")
    expect(player.page.locator(".player.at-S")).to_contain_text("Blind")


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
    for name in ("Four-colour deck", "High cards first", "Fast"):
        page.get_by_label(name).tap()
    page.reload()
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    assert json.loads(page.evaluate("localStorage['spades.settings']"))["speed"] == "fast"
    expect(page.locator(".hand .ink-C").first).to_have_css("color", "rgb(13, 117, 54)")
    page.keyboard.press("ArrowRight")
    assert player.focused == [card for card in player.cards if card[1] == player.cards[0][1]][-1]


def test_a_preset_fills_in_the_house_rules(visit):
    page = visit(path="/new/").page
    page.get_by_label("Expert").tap()
    page.tap("#preset-street")
    expect(page.locator("[name=deck]")).to_have_value("deuces")
    expect(page.locator("[value=down]")).to_be_hidden()
    page.tap("summary")
    page.select_option("[name=target]", "250")
    expect(page.locator("#presets [aria-current]")).to_have_count(0)
    page.tap(".deal .primary")
    expect(page.locator(".about")).to_contain_text("Expert")
    expect(page.locator(".about")).to_contain_text("To 250 · Jokers and deuces · Board")


def test_the_log_is_up_to_date_when_opened(visit, phase):
    player = visit(phase("first-lead"))
    player.tap(PLAYABLE)
    player.page.tap(".last")
    expect(player.page.locator("#rounds")).to_contain_text(player.heard[0])


def test_a_review_steps_through_the_tricks_in_place(visit, phase):
    page = visit(phase("won"), "/review/1/").page
    page.focus("#later")
    for trick in (1, 2):
        page.keyboard.press("Enter")
        expect(page.locator("#step h2")).to_contain_text(f"Trick {trick}")
    assert page.locator(".open-hands .chip").count() == 44


def test_the_tap_that_closes_the_menu_plays_nothing(visit, phase):
    player = visit(phase("bidding"), size=(1440, 900))
    box = player.page.locator("[value=nil]").bounding_box()
    player.page.tap("[aria-label=Menu]")
    player.page.wait_for_selector("#moves[inert]")
    player.page.touchscreen.tap(box["x"] + 5, box["y"] + 9)
    player.page.wait_for_selector("#moves:not([inert])")
    player.page.reload()
    assert player.position == phase("bidding").position
