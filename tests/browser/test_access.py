import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests import scenes
from tests.slow import slow, slow_but_for

from .chromium import EXERCISES, PAGES

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def violations(page):
    options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (rule["id"], node["html"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]


@pytest.mark.parametrize("name", slow_but_for(scenes.PHASES, "bidding", "trick", "summary", "won"))
def test_every_phase_meets_wcag(visit, phase, name):
    assert violations(visit(phase(name)).page) == []


def test_a_hint_and_a_practice_result_meet_wcag(visit, phase):
    player = visit(phase("bidding"))
    player.tap("[value=hint]")
    player.page.tap("text=More")
    assert violations(player.page) == []
    *_, practised = scenes.moments(scenes.practice())
    assert violations(visit(practised, practised.address).page) == []


@pytest.mark.parametrize("path", [*PAGES.values(), *EXERCISES.values(), "/new/?deck=tarot"])
def test_every_page_meets_wcag(visit, phase, path):
    assert violations(visit(phase("won"), path, expect=["404"]).page) == []


def test_every_sheet_meets_wcag(visit, phase):
    page = visit(phase("trick"), reduced_motion="reduce").page
    for sheet in ("menu", "settings", "keys", "score-sheet", "last-trick"):
        page.locator(f"#{sheet}").evaluate("sheet => sheet.showPopover()")
        page.wait_for_selector("#play[inert]")
        assert violations(page) == []


def test_cards_keep_their_paper_and_ink_in_forced_colours(visit, phase):
    page = visit(phase("first-lead"), forced_colors="active", color_scheme="dark").page
    card = page.locator(".hand :not([aria-disabled]) > :is(.ink-H, .ink-D)").first
    colours = card.evaluate("c => [getComputedStyle(c).color, getComputedStyle(c).backgroundColor]")
    assert colours == ["rgb(197, 32, 47)", "rgb(255, 253, 247)"]


@pytest.mark.slow
@pytest.mark.parametrize("felt", ["blue", "wine", "linen"])
def test_every_table_colour_meets_wcag(visit, phase, felt):
    page = visit(phase("solo-over"), settings={"felt": felt}).page
    for path in ("/", PAGES["review"], PAGES["puzzles"], EXERCISES["lesson-bid"]):
        page.goto(path)
        assert violations(page) == [], path


def luminance(colour):
    channels = [int(each) / 255 for each in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("large_text", [True, slow(False)])
@pytest.mark.parametrize("four_colour", [True, False])
def test_a_card_that_cannot_be_played_stays_readable_and_in_its_color(
    visit, four_colour, large_text
):
    looks = """all => all.map(card => [card.classList[1], getComputedStyle(card)])
        .map(([suit, s]) => [suit, s.color, s.backgroundColor, s.filter, s.opacity])"""
    page = visit(settings={"fourColour": four_colour, "largeText": large_text}).page
    inks = {suit: ink for suit, ink, *_ in page.locator(".hand .card").evaluate_all(looks)}
    seen = set()
    for path in ("/learn/tricks/", "/learn/contract/?tries=AH,KH,next"):
        page.goto(path)
        seen |= set(map(tuple, page.locator(".hand [aria-disabled] .card").evaluate_all(looks)))
    assert len(seen) == 4
    for suit, ink, paper, *effects in seen:
        assert (ink, effects) == (inks[suit], ["none", "1"])
        assert 0.75 > luminance(paper) >= 3 * (luminance(ink) + 0.05) - 0.05
