import json
from urllib.parse import urlencode

import pytest
from django.contrib.staticfiles import finders

from game.engine.verify import verify
from tests import scenes

from .visitor import Visitor


def test_healthz_needs_and_sets_no_cookie(client):
    response = client.get("/healthz")
    assert (response.status_code, response.cookies) == (200, {})


def test_the_hash_shows_from_the_first_deal_and_the_seed_only_at_the_end():
    start, *_, end = scenes.moments(scenes.fresh())
    early = Visitor(start, path="/fair/")
    record = early.get("/record.json").json()
    assert record["commitment"] in early.page.text
    assert (record["match_seed"], record["winner"], record["hands"]) == (None, None, [])
    late = Visitor(end, path="/fair/")
    final = verify(late.get("/record.json").content)
    assert final["commitment"] == record["commitment"]
    assert final["match_seed"] in late.page.text


def test_only_finished_hands_are_recorded_listed_and_reviewed():
    visitor = Visitor(scenes.find(lambda s: s.match.number == 3), path="/scores/")
    reviews = [link for link in visitor.page.links if "review" in link]
    assert reviews == ["/review/1/", "/review/2/", "/review/"]
    assert len(json.loads(visitor.get("/record.json").content)["hands"]) == 2
    statuses = [visitor.get(f"/review/{n}/").status_code for n in range(5)]
    assert statuses == [404, 200, 200, 404, 404]
    assert visitor.get("/review/1/?trick=14").status_code == 404


@pytest.mark.parametrize("start", [{"move": "new"}, None], ids=["table", "form"])
def test_a_finished_matchs_record_and_seed_outlast_a_new_match(start):
    visitor = Visitor(scenes.finished(scenes.fresh()), htmx=False)
    record = visitor.get("/record.json").json()
    if not start:
        visitor.open("/new/")
    visitor.post(**start or {})
    visitor.post(move="3")
    assert visitor.get("/record.json").json()["commitment"] != record["commitment"]
    assert record["match_seed"] in visitor.open("/fair/").text
    assert visitor.get(visitor.page.link("previous")).json() == record


def test_the_score_sheet_labels_every_figure():
    mode = scenes.find(lambda s: s.match.number == 2)
    ((_, hand),) = mode.match.finished_hands()
    (south, west, north, east), (ours, theirs) = hand.table.won, hand.table.standing_after.score
    text = Visitor(mode, path="/scores/").page.text.replace("−", "-")
    assert f"Won {south}+{north} {west}+{east} Points {ours:+} {theirs:+} Bags" in text
    assert f"Total {ours} {theirs}" in text


def test_a_match_that_ends_at_the_floor_says_so():
    ended = scenes.finished(scenes.fresh(), lambda view: view.legal[-1])
    for path in ("/", "/scores/"):
        page = Visitor(ended, path=path).page
        assert "You and Sam fell to −200, which ends a match." in page.text


def test_a_shared_link_has_a_title_a_description_and_a_picture(client):
    page = Visitor(path="/puzzles/2/").page
    told = {tag["property"]: tag["content"] for tag in page.find("meta") if "property" in tag}
    assert told["og:title"] == "Spades: Puzzle 2"
    assert "Play and learn Spades" in told["og:description"]
    assert told["og:image"].startswith("http://testserver/")
    assert finders.find(told["og:image"].partition("/static/")[2])


@pytest.mark.parametrize(
    "table",
    ["//elsewhere.example/", "https://elsewhere.example/", "javascript:1", "/\\elsewhere.example"],
)
def test_the_way_back_never_leaves_the_site(table):
    page = Visitor(path=f"/rules/?{urlencode({'table': table})}").page
    assert page.find("a", **{"class": "back"})[0]["href"] == "/"
