import pytest
from playwright.sync_api import expect

from game.engine.seats import YOU
from tests import scenes

from .player import PLAYABLE

NORMAL = {"speed": "normal"}
# Holds every animation at a chosen time, so that no test depends on the machine's speed.
FREEZE = """addEventListener("htmx:afterSwap", () => {
    window.held = document.getAnimations();
    held.forEach(animation => animation.pause());
})"""
SEEK = "time => held.forEach(animation => animation.currentTime = time)"


def lead_that(wins):
    def wanted(mode):
        if len(mode.table.moves) != 4:
            return False
        return (mode.move(mode.view.legal[0]).table.tricks[0].winner is YOU) == wins

    return scenes.find(wanted, start=16 if wins else 0)


def frozen_after_a_card(visit, mode, **options):
    player = visit(mode, settings=NORMAL, **options)
    player.page.evaluate(FREEZE)
    player.tap(PLAYABLE, watch=False)
    return player


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_come_one_at_a_time_and_the_count_waits_for_the_sweep(visit, motion):
    page = frozen_after_a_card(visit, lead_that(wins=False), reduced_motion=motion).page
    for time, showing in [(450, 1), (550, 2), (1030, 3), (1500, 4), (2700, 4), (3300, 0)]:
        page.evaluate(SEEK, time)
        assert page.locator(".finished .played:visible").count() == showing
        assert page.is_visible(".taker") == (time == 2700)
        won = page.locator(".count b:visible").all_text_contents()
        assert sorted(won) == ["0", "0", "0", "0" if showing else "1"]


def test_the_summary_waits_for_the_last_trick(visit):
    mode = scenes.find(lambda s: len(s.view.cards) == 1 and not s.table.trick.cards)
    player = frozen_after_a_card(visit, mode)
    player.page.evaluate(SEEK, 1500)
    expect(player.page.locator(".summary")).to_be_hidden()
    assert not any("total" in line for line in player.heard)
    player.page.evaluate(SEEK, 5000)
    expect(player.page.locator(".summary")).to_be_visible()


def test_an_early_tap_skips_ahead_and_only_raises_the_card(visit):
    player = frozen_after_a_card(visit, lead_that(wins=False))
    player.pause()
    player.page.locator(PLAYABLE).last.tap()
    assert player.sees(".raised")
    assert not player.sees(".sent, .cues i")
    player.tap(".raised", watch=False)
    assert len(player.cards) == 11


def test_an_early_key_skips_ahead_without_playing(visit):
    player = frozen_after_a_card(visit, lead_that(wins=False))
    player.page.keyboard.press("Enter")
    assert not player.sees(".sent, .cues i")
    assert len(player.cards) == 12


def test_the_focus_does_not_show_before_the_players_turn(visit):
    player = visit(lead_that(wins=False), settings=NORMAL)
    player.page.evaluate(FREEZE)
    player.page.keyboard.press("ArrowRight")
    player.page.locator(PLAYABLE).first.focus()
    with player.moving(watch=False):
        player.page.keyboard.press("Enter")
    card = player.page.locator(".hand :focus-visible .card")
    for time, colour in [(300, "rgba(0, 0, 0, 0)"), (5000, "rgb(63, 167, 255)")]:
        player.page.evaluate(SEEK, time)
        expect(card).to_have_css("outline-color", colour)


def test_the_winner_may_lead_while_the_trick_still_rests(visit):
    player = frozen_after_a_card(visit, lead_that(wins=True))
    player.page.evaluate(SEEK, 1500)
    player.tap(PLAYABLE, watch=False)
    assert len(player.cards) == 11


def test_each_event_is_announced_once_and_in_order(visit):
    player = visit(lead_that(wins=True), settings={"speed": "fast"})
    player.tap(PLAYABLE)
    starts = [" ".join(line.split()[:2]) for line in player.heard if "broken" not in line]
    assert starts == [
        "You play",
        "Riley plays",
        "Sam plays",
        "Jordan plays",
        "You win",
        "Your lead.",
    ]


def test_with_no_playback_the_finished_trick_stays_in_sight(visit):
    player = visit(lead_that(wins=True))
    player.tap(PLAYABLE)
    assert player.page.locator(".finished .played:visible").count() == 4


@pytest.mark.parametrize(("motion", "travels"), [("no-preference", True), ("reduce", False)])
def test_nothing_travels_if_motion_is_reduced(visit, motion, travels):
    page = frozen_after_a_card(visit, lead_that(wins=False), reduced_motion=motion).page
    moving = """held.some(each => each.effect.getTiming().duration > 1
        && each.effect.getKeyframes().some(frame => frame.transform || frame.scale))"""
    assert page.evaluate(moving) == travels


def test_the_cards_are_dealt_on_arrival_but_not_in_the_middle_of_a_hand(visit, phase):
    page = visit(phase("trick"), settings=NORMAL).page
    assert page.locator(".dealt").count() == 0
    page.add_init_script(
        "addEventListener('DOMContentLoaded', () => held = document.getAnimations())"
    )
    page.context.clear_cookies()
    page.reload()
    page.evaluate("held.forEach(animation => animation.pause())")
    for time, is_dealt in [(200, False), (3500, True)]:
        page.evaluate(SEEK, time)
        assert bool(page.locator(".dealt:visible").count()) != is_dealt
        assert page.is_visible(".bidding") == is_dealt


def test_one_tap_finishes_a_hand_with_no_choice_left(visit, phase):
    player = visit(phase("finish"))
    player.tap("[value=finish]")
    expect(player.page.locator(".summary")).to_be_visible()
