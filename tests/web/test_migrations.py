"""The cookies that each release stored open whole."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.engine.log import to_log
from game.modes.daily import DailyMode
from game.modes.match import MatchMode
from game.modes.storage import session
from tests import scenes

from .visitor import Visitor

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def frozen(settings):
    def read(name):
        data = json.loads((FIXTURES / name).read_text(encoding="utf-8"))
        settings.SECRET_KEY = data["key"]
        settings.SESSION_COOKIE_AGE = 10**10  # it was signed long ago
        return data

    return read


def visitor_with(cookies):
    visitor = Visitor(path="/healthz")
    visitor.client.cookies.load(cookies)
    return visitor


def cards(page):
    return sorted(page.moves + page.dimmed)


def unfinished(page):
    return json.loads(
        page.html.partition('id="old-bookmarks" type="application/json">')[2].partition("<")[0]
    )


def test_a_version_1_session_and_deal_link_open_whole(frozen):
    old = frozen("v1/session.json")
    visitor = visitor_with({"sessionid": old["cookie"]})
    assert cards(visitor.open("/")) == old["cards"]
    assert visitor.get("/record.json").json() == old["record"]
    assert visitor.session == old["session"]
    saved = session.load(visitor.response.wsgi_request)
    assert scenes.packed(MatchMode.resume(saved))["match"] == old["session"]["match"]
    for _ in range(2):
        assert "You Bid 4" in visitor.open(old["deal_link"]).text
    assert "practice" not in visitor.session
    assert Visitor(path=old["deal_link"]).page.dimmed == old["deal_link_cards"]


def test_a_version_1_daily_deal_opens_at_its_date():
    played = DailyMode.begin(date(2020, 1, 1)).move("4")
    kept = {"id": "2020-01-01", "level": "expert", "rules": {}, "dealer": "E", "down": False}
    kept |= {"logs": [to_log(played.in_play.hand)], "assisted": True}
    visitor = visitor_with({"sessionid": scenes.signed({"version": 1, "practice": kept})})
    assert "used a hint" in visitor.open("/daily/2020-01-01/").text
    assert visitor.position == played.position_hash


@pytest.mark.parametrize("release", ["v1.1", "v1.2"])
def test_the_cookies_of_each_release_open_whole_and_give_way_to_todays(frozen, release):
    old = frozen(f"{release}/cookies.json")
    visitor = visitor_with(old["cookies"])
    listed = [each["address"] for each in unfinished(visitor.open("/"))]
    assert sorted(listed) == sorted(old["tables"].keys() - {"/"})
    for _ in range(2):
        assert {address: cards(visitor.open(address)) for address in old["tables"]} == old["tables"]
    assert not visitor.cookies.keys() & old["cookies"].keys()
    for address, record in old["records"].items():
        assert visitor.get(address).json() == record
    figures = session.load(visitor.response.wsgi_request).losses.figures
    assert figures == {name: old["losses"][name] for name in figures}


def test_a_move_in_an_old_hand_is_not_undone_by_its_old_cookie(frozen):
    old = frozen("v1.2/cookies.json")
    visitor = visitor_with(old["cookies"])
    moved = visitor.post(move=visitor.open("/daily/2026-12-01/").moves[0])
    visitor.client.cookies.load(old["cookies"])
    assert cards(visitor.open("/daily/2026-12-01/")) == cards(moved)
    assert "Your friend" in visitor.play_out_hand().text


def test_the_wrong_key_leaves_old_cookies_for_the_right_one(frozen, settings):
    old = frozen("v1.2/cookies.json")
    visitor = visitor_with(old["cookies"])
    settings.SECRET_KEY = "another key"
    for address in old["tables"]:
        visitor.open(address)
    settings.SECRET_KEY = old["key"]
    assert {address: cards(visitor.open(address)) for address in old["tables"]} == old["tables"]


def test_a_hand_begun_under_version_1_keeps_the_moves_made_under_1_2(frozen):
    old, address = frozen("v1.2/cookies.json"), "/daily/2026-12-01/"
    begun = {"id": "2026-12-01", "logs": ["2530"], "assisted": False}
    session = scenes.signed({"version": 1, "practice": begun})
    visitor = visitor_with(old["cookies"] | {"sessionid": session})
    assert [len(cards(visitor.open(address))) for _ in range(2)] == [11, 11]


def test_the_cookies_and_dated_links_of_version_1_3_open_whole(frozen):
    old, visitor = frozen("v1.3/cookies.json"), Visitor(path="/healthz")
    for cookie in old["cookies"]:
        visitor.client.hold(*cookie)
    assert {address: cards(visitor.open(address)) for address in old["tables"]} == old["tables"]
    for address, words in old["links"].items():
        assert words in visitor.open(address).text
    visitor.open("/")
    assert visitor.play_out_hand().progress[0]["id"] == old["match_entry"]


def test_a_session_that_was_dealt_by_our_rules_still_says_so(frozen):
    cookie = frozen("v1.3/session-with-our-rules.json")["session"]
    visitor = Visitor()
    visitor.client.cookies["spades-session"] = cookie
    assert "Our rules to 150" in visitor.open("/").text
