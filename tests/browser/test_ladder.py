"""The ladder, the feats and the history of matches, as the browser keeps them."""

import json

from playwright.sync_api import expect

from game.engine.rules import PRESETS
from game.engine.seats import YOU
from tests import scenes

from .progress import reset


def last_card(level, is_won, assisted=False):
    """A match, one card from its end."""
    for number in range(50):
        *_, before, end = scenes.moments(scenes.fresh(number, PRESETS["quick"], level))
        if (YOU in end.match.winner.seats) == is_won:
            return scenes.with_hand(before, assisted=assisted)
    raise LookupError(level)


def finish(visit, mode):
    player = visit(mode)
    player.tap(f"[value={json.dumps(mode.view.legal[0])}]")
    player.page.wait_for_selector("#summary")
    return player.page


def test_an_unassisted_win_earns_the_rung_and_offers_the_next_pair(visit):
    page = finish(visit, last_card("grabbers", is_won=True))
    expect(page.locator("#summary")).to_contain_text("Rung 1 is yours")
    expect(page.get_by_role("link", name="Try Duke & Lola")).to_be_visible()
    page.goto("/rivals/")
    expect(page.locator(".earned")).to_have_id("grabbers")
    expect(page.locator("#grabbers .record")).to_have_text("Won 1, lost 0")
    expect(page.locator("#dreamers .record")).to_have_text("Up next")
    expect(page.locator(".tip:visible")).to_have_count(0)


def test_a_win_with_help_does_not(visit):
    page = finish(visit, last_card("grabbers", is_won=True, assisted=True))
    page.goto("/rivals/")
    expect(page.locator("#grabbers .record")).to_contain_text("with help")
    expect(page.locator(".earned")).to_have_count(0)


def test_a_loss_brings_a_tip_and_the_match_stays_in_the_history(visit):
    page = finish(visit, last_card("hammers", is_won=False))
    page.tap("text=How to beat them")
    expect(page.locator(".tip:visible")).to_contain_text("small spades")
    page.goto("/stats/")
    page.tap("text=Lost against Rocco and Nadia")
    page.tap("#past a")
    expect(page.locator("#step")).to_contain_text("Rocco")


def test_a_feat_is_announced_once_and_survives_export_reset_and_import(visit, tmp_path):
    def covers(mode):
        is_last = len(mode.view.cards) == 1
        return is_last and "cover" in mode.move(mode.view.legal[0]).feats

    page = finish(visit, scenes.find(covers))
    expect(page.locator(".new-feats")).to_contain_text("Bodyguard")
    page.reload()
    expect(page.locator(".new-feats")).to_be_hidden()
    page.goto("/stats/")
    earned = page.locator("#earned [data-feat=cover]")
    expect(earned).to_be_visible()
    with page.expect_download() as download:
        page.tap("#export")
    download.value.save_as(tmp_path / "export.json")
    reset(page)
    expect(earned).to_have_count(0)
    expect(page.locator("#history")).to_be_hidden()
    page.set_input_files("[type=file]", tmp_path / "export.json")
    expect(earned).to_be_visible()
    expect(page.locator("#past details")).to_have_count(1)
