"""Sizes as the real server sends them: compressed, in bytes."""

import re

import pytest

from game.engine.rules import PRESETS
from tests import scenes
from tests.server import ROOT
from tests.slow import slow
from tests.web.page import Page

from .chromium import EXERCISES, PAGES

FETCHED = "performance.getEntriesByType('resource').map(entry => entry.name)"
# A preloaded module counts, because the script that blocks the paint imports it.
BLOCKING = """performance.getEntriesByType("resource").filter(entry =>
    entry.renderBlockingStatus === "blocking"
    || document.querySelector(`[rel=modulepreload][href="${new URL(entry.name).pathname}"]`))"""
LAYOUT = """[...document.querySelectorAll("main *")]
    .map(each => [each.getBoundingClientRect().toJSON(), getComputedStyle(each).color])"""
GZIP = {"Accept-Encoding": "gzip"}
SHOW_PROGRESS = ("/stats/", "/learn/", "/puzzles/")  # these need the whole of their budget


def sent(page, address):
    return int(page.request.get(address, headers=GZIP).headers["content-length"])


def test_the_first_load_and_the_scripts_are_light(visit):
    page = visit(expect=["404"]).page
    fetched = page.evaluate(FETCHED)
    linked = page.eval_on_selector_all("link[href]", "links => links.map(link => link.href)")
    sizes = {address: sent(page, address) for address in {"/", *fetched, *linked}}
    scripts = {address: size for address, size in sizes.items() if "/static/js/" in address}
    print(f"first load {sum(sizes.values())}, scripts {sum(scripts.values())}: {scripts}")
    assert sum(sizes.values()) <= 70_000
    assert any("input" in address for address in scripts)
    assert sum(scripts.values()) <= 14_000
    for path in (*PAGES.values(), *EXERCISES.values()):
        page.goto(path)
        own = {each for each in page.evaluate(FETCHED) if "/static/js/" in each} - scripts.keys()
        size = sum(sent(page, address) for address in own)
        print(f"{path}: {size}")
        assert size <= (8_000 if path in SHOW_PROGRESS else 6_000), path


@pytest.mark.parametrize("path", ["/", "/rules/"])
def test_the_first_paint_waits_for_six_requests_at_most(visit, path):
    requests = 1 + len(visit(path=path).page.evaluate(BLOCKING))
    print(f"{path}: the first paint waits for {requests} requests")
    assert 3 <= requests <= 6


def test_joining_the_stylesheets_changes_nothing_on_the_table(visit, phase):
    """The development server leaves the imports to the browser."""

    def unjoined(route):
        name = re.search(r"css/[\w/]+", route.request.url)[0]
        route.fulfill(path=ROOT / "static" / f"{name}.css")

    page = visit(phase("trick"), size=(568, 320), reduced_motion="reduce").page
    joined = page.evaluate(LAYOUT)
    page.route("**/static/css/**", unjoined)
    page.reload()
    assert any("layouts/landscape" in address for address in page.evaluate(FETCHED))
    assert page.evaluate(LAYOUT) == joined


@pytest.mark.parametrize("preset", ["standard", slow("solo"), slow("nil_pass")])
def test_every_move_of_a_match_is_light(visit, preset):
    mode = scenes.fresh(rules=PRESETS[preset])
    page = visit(mode).page
    fields, plain, fuller = Page(page.content()).hidden, [], []

    def post(**sent):
        reply = page.request.post("/", form=fields | sent, headers=GZIP | {"HX-Request": "true"})
        is_fuller = "More" in reply.text() or 'id="summary"' in reply.text()
        (fuller if is_fuller else plain).append(int(reply.headers["content-length"]))
        return reply.text()

    for moment in list(scenes.moments(mode))[:-1]:
        post(position=moment.position_hash, command="hint")
        last = post(position=moment.position_hash, move=scenes.next_move(moment))
    assert 'value="new"' in last
    print(f"{preset}: the largest move {max(plain)}, and with a hint or a summary {max(fuller)}")
    assert max(plain) <= 3_500
    assert max(fuller) <= 5_000
