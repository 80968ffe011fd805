import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error, sync_playwright

from tests import scenes, steady

from .chromium import give_cookies, launch
from .player import HOLD_THE_FORCED_CARD, OWN_CLOCK, Player


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except Error as error:
            pytest.fail(f"Chromium is needed: put it on PATH, or run `make test`.\n{error}")
        yield chromium


@pytest.fixture(scope="session")
def phase():
    return lambda name: scenes.PHASES[name]()


@pytest.fixture
def visit(browser, url):
    """Opens a page on a phone. A console error, CSP report or outside request fails the test."""
    contexts, problems = [], []

    def open_page(mode=None, path="/", *, size=(360, 640), settings=None, expect=(), **options):
        options.setdefault("timezone_id", "UTC")
        is_new = options.pop("is_new", False)
        is_held = not options.pop("plays_forced_card", False)
        context = browser.new_context(
            base_url=url, viewport={"width": size[0], "height": size[1]}, has_touch=True, **options
        )
        context.set_default_timeout(15_000)
        contexts.append(context)
        if mode:
            give_cookies(context, url, mode, is_new=is_new)
        saved = json.dumps({"version": 1, "speed": "instant"} | (settings or {}))
        context.add_init_script(
            f"try {{ localStorage['spades.settings'] ??= {saved!r} }} catch {{}}"
        )
        context.add_init_script(OWN_CLOCK + HOLD_THE_FORCED_CARD * is_held)
        context.add_init_script(steady.in_the_browser())

        def heard(message):
            if message.type == "error" and not any(word in message.text for word in expect):
                problems.append(message.text)

        context.on("console", heard)
        context.on(
            "weberror", lambda error: heard(SimpleNamespace(type="error", text=str(error.error)))
        )
        context.on("request", lambda r: r.url.startswith(url) or problems.append(r.url))
        page = context.new_page()
        page.goto(path)
        return Player(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
