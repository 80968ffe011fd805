"""One press makes one move. Each tap here has a `detail` of 1, as on an iPhone."""

import pytest
from playwright.sync_api import expect

from game.engine.seats import YOU
from tests import scenes

from .player import PLAYABLE
from .test_pace import FREEZE

AS_ON_AN_IPHONE = """() => {
    Object.defineProperty(UIEvent.prototype, "detail", {
        get() { return this.pointerType ? 1 : 0 },
    });
    window.posts = 0;
    addEventListener("htmx:beforeRequest", () => posts++);
}"""
PACES = {
    "instant": {},
    "normal": {"settings": {"speed": "normal"}},
    "reduced motion": {"settings": {"speed": "normal"}, "reduced_motion": "reduce"},
}


def timed(visit, mode, **options):
    player = visit(mode, **options)
    player.page.evaluate(AS_ON_AN_IPHONE)
    return player


def centre(player, selector):
    box = player.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(player, first, second, gap):
    """Gives how many requests that made."""
    with player.moving():
        first()
    player.pause(gap)
    second()
    return player.page.evaluate("posts")


def wins_its_lead(mode):
    table = mode.table
    return len(table.moves) == 4 and mode.move(mode.view.legal[0]).table.turn is YOU


@pytest.mark.parametrize(
    ("scene", "target", "size"),
    [
        ("trick", "[value=undo]", (360, 640)),
        ("summary", "[value=next]", (568, 320)),
        ("face-down", "[value=look]", (360, 640)),
        ("first-lead", PLAYABLE, (360, 640)),
    ],
)
def test_a_double_tap_makes_one_move(visit, phase, scene, target, size):
    player = timed(visit, phase(scene), size=size)
    spot = centre(player, target)

    def tap():
        player.page.touchscreen.tap(*spot)

    assert press_twice(player, tap, tap, gap=300) == 1
    assert not player.sees(".raised")


def double_tap(player, spot, gap, reply):
    """The server takes `reply` ms over whatever is on its way at the first tap, or sent by it."""
    page, held = player.page, player.held
    page.touchscreen.tap(*spot)
    if reply < gap:
        player.pause(reply)
        if page.locator("#moves.htmx-request").count():
            answer(player)
    player.pause(gap - reply if reply < gap else gap)
    page.touchscreen.tap(*spot)
    posts = page.evaluate("posts")
    for route in held:
        route.abort()
    return posts


def holding_replies(visit, mode, pace):
    player = timed(visit, mode, expect=("ERR_", "htmx:"), **PACES[pace])
    player.held = []
    player.page.route("/", lambda route: player.held.append(route))
    return player


def answer(player):
    while not player.held:
        player.page.wait_for_timeout(10)
    with player.moving(watch=False):
        player.held.pop().continue_()


@pytest.mark.parametrize(
    ("pace", "gap", "reply"),
    [
        ("instant", 470, 10),
        ("instant", 600, 400),
        ("normal", 510, 400),
        ("reduced motion", 510, 10),
    ],
)
@pytest.mark.parametrize("cards", [13, 1], ids=["a second card", "the summary"])
def test_a_second_tap_within_600_ms_makes_no_move(visit, pace, gap, reply, cards):
    mode = scenes.find(lambda s: len(s.view.cards) == cards and not s.table.is_bidding)
    player = holding_replies(visit, mode, pace)
    assert double_tap(player, centre(player, PLAYABLE), gap, reply) == 1


def test_a_tap_on_the_same_spot_counts_after_600_ms(visit, phase):
    player = timed(visit, phase("trick"))
    undo = player.page.locator("[value=undo]").tap
    assert press_twice(player, undo, undo, gap=610) == 2


@pytest.mark.parametrize(("pace", "is_answered"), [("normal", True), ("instant", False)])
def test_a_double_tap_to_hurry_the_others_plays_no_card(visit, pace, is_answered):
    mode = scenes.find(wins_its_lead)
    later = visit(mode.move(mode.view.legal[0]))
    spot = centre(later, f"{PLAYABLE} >> nth=-1")
    player = holding_replies(visit, mode, pace)
    player.page.evaluate(FREEZE)
    player.page.locator(PLAYABLE).first.tap()
    if is_answered:
        answer(player)
        player.page.evaluate("held.filter(each => each.id).forEach(each => each.finish())")
    player.pause(300)
    assert double_tap(player, spot, gap=350, reply=100) == 1
    assert player.sees(".raised") == is_answered


@pytest.mark.parametrize("settings", [{}, {"tapTwice": True}])
def test_a_double_tap_does_not_pass_blind_nils_question(visit, phase, settings):
    player = timed(visit, phase("face-down"), settings=settings)
    spot = centre(player, "[value=blind]")
    for pause, posts in [(0, 0), (590, 0), (20, 1)]:
        player.pause(pause)
        player.page.touchscreen.tap(*spot)
        assert player.page.evaluate("posts") == posts


def test_unfolding_the_high_bids_puts_none_under_the_finger(visit, phase):
    player = visit(phase("bidding"))
    spot = centre(player, ".choices summary")
    player.page.touchscreen.tap(*spot)
    expect(player.page.locator('[value="13"]')).to_be_visible()
    assert centre(player, ".choices summary") == pytest.approx(spot)


def test_a_bids_warning_goes_when_another_bid_is_raised(visit):
    mode = scenes.find(lambda s: s.table.is_bidding and s.table.partner_bid(YOU) == "4")
    player = visit(mode, settings={"tapTwice": True})
    page = player.page
    page.tap(".choices summary")
    player.pause()
    page.tap('[value="13"]')
    expect(page.locator(".bidding")).to_contain_text("17 can’t be made", use_inner_text=True)
    page.tap('.choices [value="3"]')
    assert "can’t be made" not in page.inner_text(".bidding")


def test_escape_from_a_sheet_gives_the_focus_back(visit, phase):
    player = visit(phase("first-lead"), size=(1440, 900))
    page = player.page
    page.locator(PLAYABLE).last.focus()
    page.keyboard.press("?")
    page.wait_for_selector("#play[inert]")
    page.keyboard.press("Escape")
    expect(page.locator(PLAYABLE).last).to_be_focused()
    page.press(".open-menu", "Enter")
    page.press("[popovertarget=settings]", "Enter")
    expect(page.locator("#menu")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("#menu [popovertarget=settings]")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".open-menu")).to_be_focused()


@pytest.mark.parametrize(("gap", "posts"), [(180, 1), (450, 2)])
def test_enter_twice_leads_a_second_card_only_after_a_pause(visit, gap, posts):
    player = timed(visit, scenes.find(wins_its_lead))
    player.page.locator(PLAYABLE).first.focus()

    def enter():
        player.page.keyboard.press("Enter")

    assert press_twice(player, enter, enter, gap) == posts


def test_a_tap_that_just_misses_a_card_can_be_made_again_at_once(visit, phase):
    player = timed(visit, phase("trick"))
    box = player.page.locator(PLAYABLE).last.bounding_box()
    player.page.mouse.click(box["x"] + 30, box["y"] - 4)
    player.pause(300)
    player.page.mouse.click(box["x"] + 30, box["y"] + 8)
    assert player.page.evaluate("posts") == 1


def test_a_quick_deliberate_player_is_not_kept_waiting(visit, phase):
    player = timed(visit, phase("trick"))
    assert (
        press_twice(
            player,
            player.page.locator(PLAYABLE).first.tap,
            player.page.locator("[value=undo]").tap,
            50,
        )
        == 2
    )


def test_the_cards_stay_put_under_a_finger_and_its_tap_plays_nothing(visit, phase):
    player = visit(phase("first-lead"), size=(844, 390))
    page, held = player.page, []
    page.route("/", lambda route: held.append(route), times=1)
    page.locator(PLAYABLE).first.click()
    last = page.locator(".hand button").last
    place = last.bounding_box()
    page.mouse.move(*centre(player, ".hand button:last-of-type"))
    page.mouse.down()
    player.pause(50)
    with player.moving():
        held[0].continue_()
    assert last.bounding_box() == pytest.approx(place, abs=1)
    page.mouse.up()
    page.wait_for_timeout(300)
    assert last.bounding_box()["x"] < place["x"] - 8
    assert len(player.cards) == 12


def test_the_tap_that_closes_the_menu_plays_nothing_even_after_a_slow_reply(visit, phase):
    player = visit(phase("first-lead"), size=(1440, 900))
    page, held = player.page, []
    page.route("/", lambda route: held.append(route), times=1)
    page.locator(PLAYABLE).first.tap()
    page.tap("[aria-label=Menu]")
    with player.moving():
        held[0].continue_()
    player.pause()
    position = player.position
    page.touchscreen.tap(*centre(player, PLAYABLE))
    page.wait_for_selector("#play:not([inert])")
    page.reload()
    assert player.position == position


@pytest.mark.parametrize(
    ("sheet", "closer"),
    [(".open-menu", PLAYABLE), (".last", PLAYABLE), (".scoreboard", "#score-sheet header button")],
)
def test_a_double_tap_that_closes_a_sheet_presses_nothing_under_it(visit, phase, sheet, closer):
    player = timed(visit, phase("trick"), size=(1440, 900), reduced_motion="reduce")
    page = player.page
    page.tap(sheet)
    page.wait_for_selector("#play[inert]")
    page.wait_for_selector("#so-far:not(.htmx-request)", state="attached")
    spot, posts = centre(player, closer), page.evaluate("posts")
    # Whatever lies there now, let it be a card.
    page.locator(PLAYABLE).first.evaluate(
        """(card, [x, y]) => Object.assign(card.style,
            { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 30 })""",
        spot,
    )
    page.locator(".hand").evaluate("hand => hand.style.zIndex = 30")
    for pause, moves in [(700, 0), (300, 0), (700, 1)]:
        player.pause(pause)
        page.touchscreen.tap(*spot)
        page.wait_for_selector("#play:not([inert])")
        assert page.evaluate("posts") == posts + moves


def test_the_menu_behind_a_sheet_takes_no_tap_or_focus(visit, phase):
    page = visit(phase("trick")).page
    page.tap("[aria-label=Menu]")
    page.tap("#menu >> text=Settings")
    expect(page.locator("#menu a").first).to_be_hidden()
    for _ in range(8):
        page.keyboard.press("Shift+Tab")
        assert not page.evaluate("!!document.activeElement.closest('#menu')")
