"""Forced cards, talk, grades, banners and sound."""

import pytest
from playwright.sync_api import expect

from game.engine.table import Phase
from game.web.table.playback import SOUNDS, Playback
from game.wording.names import Names
from tests import scenes

from .player import PLAYABLE


def leads_to_a_forced_card(mode):
    if mode.table.phase is not Phase.PLAYING or len(mode.view.cards) < 6:
        return False
    after = mode.move(mode.view.legal[0])
    return len(after.view.legal) == 1 and len(after.move(after.view.legal[0]).view.legal) > 1


@pytest.mark.parametrize("is_on", [True, False])
def test_a_forced_card_plays_itself_by_a_setting_and_undo_still_works(visit, is_on):
    mode = scenes.find(leads_to_a_forced_card)
    player, held = visit(mode, settings={"autoPlay": is_on}), len(mode.view.cards)
    player.tap(PLAYABLE)
    if is_on:
        expect(player.page.locator(".hand button")).to_have_count(held - 2)
        player.tap("[value=undo]")
    player.page.wait_for_timeout(500)
    assert len(player.cards) == held - 1


@pytest.mark.parametrize("cards", [1, 5])
def test_a_forced_card_plays_itself_after_a_reload(visit, cards):
    mode = scenes.find(lambda s: len(s.view.cards) == cards and len(s.view.legal) == 1)
    page = visit(mode, settings={"autoPlay": True}, plays_forced_card=True).page
    expect(page.locator("[name=position]")).not_to_have_value(mode.position_hash)


def test_the_last_card_plays_itself_and_a_tap_meant_for_it_skips_nothing(visit):
    player = visit(scenes.find(lambda s: len(s.view.cards) == 2))
    player.tap(PLAYABLE)
    player.page.tap("[value=next]")
    player.page.wait_for_timeout(200)
    expect(player.page.locator("#summary")).to_be_visible()
    player.tap("[value=next]")
    assert len(player.cards) == 13


@pytest.mark.parametrize("changed", [False, True])
def test_a_summary_has_talk_but_no_grade_until_the_settings_say_otherwise(visit, phase, changed):
    last = scenes.find(lambda s: len(s.view.cards) == 1 and s.table.on_nil(0))
    player = visit(last, settings={"talk": not changed, "grades": changed, "faceDown": changed})
    player.tap(PLAYABLE)
    assert player.page.is_visible(".last-word") != changed
    assert any(line.startswith("Sam: ") for line in player.heard) != changed
    assert ("lost" in player.page.inner_text(".summary")) == changed


def test_news_comes_one_line_at_a_time_and_outlasts_any_move_but_undo(visit):
    def news(mode):
        after = mode.move(mode.view.legal[0])
        cues = Playback(after.table, mode.table, Names()).cues(after.view)
        return [cue.news.words for cue in cues if cue.news]

    mode = scenes.find(lambda s: s.table.plays and len(s.view.cards) > 3 and len(news(s)) > 1)
    player = visit(mode, settings={"talk": False})
    page = player.page
    page.evaluate("document.querySelector('#news').style.setProperty('--shown', '1000s')")
    player.tap(PLAYABLE)
    player.tap(PLAYABLE)
    for line in news(mode):
        showing = page.locator("#news > :visible")
        expect(showing).to_have_text([line])
        box, middle = showing.bounding_box(), page.locator(".middle").bounding_box()
        assert 0 <= box["y"] <= middle["y"] - box["height"]
        showing.evaluate("each => each.getAnimations()[0].finish()")
    player.tap("[value=undo]")
    player.tap("[value=undo]")
    player.tap(PLAYABLE)
    assert player.sees("#news > *")
    player.tap("[value=undo]")
    assert not player.sees("#news > *")


@pytest.mark.parametrize(("motion", "pieces"), [("no-preference", 12), ("reduce", 0)])
def test_a_win_gets_confetti_unless_motion_is_reduced(visit, phase, motion, pieces):
    page = visit(phase("won"), reduced_motion=motion).page
    falling = "all => all.filter(each => getComputedStyle(each).animationName === 'fall').length"
    assert page.locator(".celebration i").evaluate_all(falling) == pieces


LOUDEST = """async ([name, times]) => {
    const { sound } = await import([...performance.getEntriesByType("resource")]
        .find(entry => entry.name.includes("/sound.")).name + `?${name}${times}`);
    const recording = new OfflineAudioContext(1, 66_150, 44_100);
    recording.resume = () => {};
    window.AudioContext = function () { return recording };
    window.OscillatorNode = undefined;
    document.querySelector("h1").click();
    while (times--) sound(name);
    const samples = (await recording.startRendering()).getChannelData(0);
    return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}"""


@pytest.mark.parametrize("at_once", [1, 30])
def test_every_sound_can_be_heard_and_none_clips(visit, at_once):
    page = visit().page
    names = {name for pair in SOUNDS.values() for name in pair if name}
    names |= {"shuffle", "nil", "set", "won"}
    peaks = {name: page.evaluate(LOUDEST, [name, at_once]) for name in sorted(names)}
    assert {name: peak for name, peak in peaks.items() if not 0.04 < peak < 0.9} == {}


def test_sound_comes_back_after_the_browser_closes_its_audio_context(visit, phase):
    player = visit(phase("first-lead"))
    player.page.evaluate(
        """() => {
            window.made = [];
            AudioContext = class extends AudioContext { constructor() { made.push(super()) } };
        }"""
    )
    player.tap(PLAYABLE)
    player.page.evaluate("made[0].close()")
    player.tap(PLAYABLE)
    assert player.page.evaluate("made.map(each => each.state === 'closed')") == [True, False]
