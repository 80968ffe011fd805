"""What differs between browsers, each with a stand-in."""

import pytest
from playwright.sync_api import expect

from tests import scenes

from .chromium import give_cookies

SHARE_SHEET = """navigator.share = async shared => {
    window.shared = shared;
    if (window.refusal) throw new DOMException("", refusal);
}"""


def test_sending_a_deal_opens_the_share_sheet_and_the_link_opens_the_table(visit):
    ended = scenes.finished(scenes.practice())
    page = visit(ended, ended.address, permissions=["clipboard-read", "clipboard-write"]).page
    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    for refusal, label in [("AbortError", "Share"), ("NotAllowedError", "Link copied")]:
        page.evaluate(f"refusal = '{refusal}'; now += 700")
        page.tap("[data-share]")
        expect(page.locator("[data-share]")).to_have_text(label)
    shared = page.evaluate("shared")
    assert "Can you do better" in shared["text"]
    friend = visit(path=shared["url"])
    assert friend.cards == list(scenes.practice().view.cards)


def test_a_tap_outside_closes_a_sheet_where_the_browser_does_not(visit):
    page = visit().page
    page.locator("#menu").evaluate("sheet => { sheet.popover = 'manual'; sheet.showPopover() }")
    page.touchscreen.tap(3, 320)
    expect(page.locator("#menu")).to_be_hidden()


@pytest.mark.parametrize(("brand", "is_offered"), [("Firefox", False), ("Chrome", True)])
def test_buzz_is_offered_only_where_it_works(visit, brand, is_offered):
    page = visit(user_agent=f"Mozilla/5.0 (Android 15; Mobile) {brand}/140.0").page
    assert page.locator("#buzz").evaluate("label => !label.hidden") == is_offered


@pytest.mark.parametrize("scripts", [True, False])
def test_back_returns_to_a_refused_new_match_form(visit, phase, url, scripts):
    page = visit(path="/new/", java_script_enabled=scripts).page
    give_cookies(page.context, url, phase("trick"))
    page.click(".deal .primary")
    expect(page.locator(".caution")).to_contain_text("Nothing has been dealt yet")
    page.click(".masthead .back")
    page.wait_for_selector("#moves")
    page.go_back()
    expect(page.locator(".caution")).to_contain_text("Dealing a new one ends it")
