"""Sizes as the real server sends them: compressed, in bytes."""

from tests import scenes
from tests.web.page import Page

GZIP = {"Accept-Encoding": "gzip"}


def sent(page, address):
    return int(page.request.get(address, headers=GZIP).headers["content-length"])


def test_the_first_load_and_the_scripts_are_light(visit):
    page = visit().page
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    linked = page.eval_on_selector_all("link[href]", "links => links.map(link => link.href)")
    sizes = {address: sent(page, address) for address in {"/", *fetched, *linked}}
    scripts = {address: size for address, size in sizes.items() if "/static/js/" in address}
    print(f"first load {sum(sizes.values())}, scripts {sum(scripts.values())}: {scripts}")
    assert sum(sizes.values()) <= 50_000
    assert len(scripts) == 8
    assert sum(scripts.values()) <= 7_000
    assert [size <= 2_000 for address, size in scripts.items() if "stats" in address] == [True]


def test_every_move_of_a_match_is_light(visit):
    sitting = scenes.fresh()
    page = visit(sitting).page
    fields, sizes = Page(page.content()).hidden, []
    for moment in list(scenes.moments(sitting))[:-1]:
        fields |= {"position": moment.position, "move": scenes.next_move(moment)}
        reply = page.request.post("/", form=fields, headers=GZIP | {"HX-Request": "true"})
        sizes.append(int(reply.headers["content-length"]))
    assert 'value="new"' in reply.text()
    print(f"largest of {len(sizes)} moves {max(sizes)}")
    assert max(sizes) <= 3_000
