"""Sizes as the real server sends them: compressed, in bytes."""

import pytest

from game.engine.rules import PRESETS
from tests import scenes
from tests.web.page import Page

from .chromium import EXERCISES, PAGES

FETCHED = "performance.getEntriesByType('resource').map(entry => entry.name)"
GZIP = {"Accept-Encoding": "gzip"}
OVER_BUDGET = {"/stats/": 10_000}  # docs/performance.md says why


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
        assert size <= OVER_BUDGET.get(path, 6_000), path


@pytest.mark.parametrize("preset", ["standard", "solo", "nil_pass"])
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
