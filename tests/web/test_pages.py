import json

import pytest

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
    assert [link for link in visitor.page.links if "review" in link] == ["/review/1/", "/review/2/"]
    assert len(json.loads(visitor.get("/record.json").content)["hands"]) == 2
    statuses = [visitor.get(f"/review/{n}/").status_code for n in range(5)]
    assert statuses == [404, 200, 200, 404, 404]
    assert visitor.get("/review/1/?trick=14").status_code == 404


@pytest.mark.parametrize("trick", [0, 1, 13])
def test_a_review_shows_all_four_hands_at_each_trick(trick):
    page = Visitor(scenes.find(lambda s: s.table.is_over), path=f"/review/1/?trick={trick}").page
    chips = [svg for svg in page.find("svg") if svg.get("class", "").startswith("chip")]
    assert len({chip["aria-label"] for chip in chips}) == 52 - 4 * trick


def test_a_review_puts_the_costliest_decision_first():
    visitor = Visitor(scenes.fresh())
    visitor.post(move="13")
    visitor.play_out_hand()
    assert "What cost the most Bidding about" in visitor.open("/review/1/").text
