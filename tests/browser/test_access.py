import pytest
from axe_playwright_python.sync_playwright import Axe

from game.display.links import table_url
from tests import scenes

from .chromium import PAGES

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (rule["id"], node["html"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]


@pytest.mark.parametrize("name", scenes.PHASES)
def test_every_phase_meets_wcag(visit, phase, name):
    assert violations(visit(phase(name)).page) == []


def test_a_hint_and_a_practice_result_meet_wcag(visit, phase):
    player = visit(phase("bidding"))
    player.tap("[value=hint]")
    assert violations(player.page) == []
    *_, practised = scenes.moments(scenes.practice())
    assert violations(visit(practised, table_url(practised)).page) == []


@pytest.mark.parametrize("path", [*PAGES.values(), "/new/?deck=tarot"])
def test_every_page_meets_wcag(visit, phase, path):
    assert violations(visit(phase("won"), path, expect=["404"]).page) == []


def test_every_sheet_meets_wcag(visit, phase):
    page = visit(phase("trick"), reduced_motion="reduce").page
    for sheet in ("menu", "settings", "keys", "log"):
        page.locator(f"#{sheet}").evaluate("sheet => sheet.showPopover()")
        page.wait_for_selector("#moves[inert]")
        assert violations(page) == []


def test_cards_keep_their_paper_and_ink_in_forced_colours(visit, phase):
    page = visit(phase("first-lead"), forced_colors="active", color_scheme="dark").page
    card = page.locator(".hand :not([aria-disabled]) > :is(.ink-H, .ink-D)").first
    colours = card.evaluate("c => [getComputedStyle(c).color, getComputedStyle(c).backgroundColor]")
    assert colours == ["rgb(197, 32, 47)", "rgb(255, 253, 247)"]
