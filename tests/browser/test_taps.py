"""One press makes one move. Each tap here has a `detail` of 1, as on an iPhone."""

import pytest
from playwright.sync_api import expect

from game.coach.names import YOU
from tests import scenes

from .player import PLAYABLE

# The page's clock is ours, so that a busy machine cannot stretch the gap between two presses.
OWN_CLOCK = """() => {
    window.now = 10_000;
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return this.at ??= now } });
    Object.defineProperty(UIEvent.prototype, "detail", {
        get() { return this.pointerType ? 1 : 0 },
    });
    window.posts = 0;
    addEventListener("htmx:beforeRequest", () => posts++);
}"""


def timed(visit, sitting, **options):
    player = visit(sitting, **options)
    player.page.evaluate(OWN_CLOCK)
    return player


def centre(player, selector):
    box = player.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_twice(player, first, second, gap):
    """Gives how many requests that made."""
    with player.moving():
        first()
    player.page.evaluate(f"now += {gap}")
    second()
    return player.page.evaluate("posts")


def wins_its_lead(sitting):
    table = sitting.table
    return len(table.moves) == 4 and sitting.move(sitting.view.legal[0]).table.turn is YOU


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


@pytest.mark.parametrize(("gap", "posts"), [(180, 1), (450, 2)])
def test_enter_twice_leads_a_second_card_only_after_a_pause(visit, gap, posts):
    player = timed(visit, scenes.find(wins_its_lead))
    player.page.locator(PLAYABLE).first.focus()

    def enter():
        player.page.keyboard.press("Enter")

    assert press_twice(player, enter, enter, gap) == posts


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


def test_the_menu_behind_a_sheet_takes_no_tap_or_focus(visit, phase):
    page = visit(phase("trick")).page
    page.tap("[aria-label=Menu]")
    page.tap("#menu >> text=This hand so far")
    expect(page.locator("#menu a").first).to_be_hidden()
    for _ in range(8):
        page.keyboard.press("Shift+Tab")
        assert not page.evaluate("!!document.activeElement.closest('#menu')")
