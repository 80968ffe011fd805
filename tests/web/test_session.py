import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core import signing
from django.test import override_settings
from hypothesis import given
from hypothesis import strategies as st

from game import session
from game.engine.rules import Rules
from game.engine.verify import verify
from tests import scenes
from tests.junk import json_values, spoilt

from .visitor import Visitor

FROZEN = json.loads((Path(__file__).parent.parent / "fixtures/v1/session.json").read_text())
PATHS = ["/", "/scores/", "/review/3/", "/review/practice/", "/new/", FROZEN["deal_link"]]
LOST = "Your saved match could not be read"


def visitor_with(cookie, path="/"):
    visitor = Visitor(path="/healthz")
    visitor.client.cookies["sessionid"] = cookie
    visitor.open(path)
    return visitor


def test_a_version_1_cookie_and_deal_link_open_whole(settings):
    settings.SECRET_KEY = FROZEN["key"]
    settings.SESSION_COOKIE_AGE = 10**10  # the fixture was signed long ago
    visitor = visitor_with(FROZEN["cookie"])
    assert sorted(visitor.page.moves + visitor.page.dimmed) == FROZEN["cards"]
    assert visitor.get("/record.json").json() == FROZEN["record"]
    assert "You Bid 4" in visitor.open(FROZEN["deal_link"]).text
    request = SimpleNamespace(session=visitor.session)
    opened = [session.load(request, slot) for slot in ("match", "practice")]
    assert scenes.packed(*opened) == FROZEN["session"]
    assert Visitor(path=FROZEN["deal_link"]).page.dimmed == FROZEN["deal_link_cards"]


@pytest.mark.parametrize("first", ["/", "/scores/", "/daily/"])
def test_a_tampered_cookie_starts_a_new_match_and_says_so(first):
    visitor = visitor_with(scenes.cookie(scenes.fresh())[:-2] + "xx", first)
    assert LOST in (visitor.open("/") if first == "/daily/" else visitor.page).text
    assert LOST not in visitor.open("/").text


def test_a_first_visit_after_practice_is_no_lost_match():
    assert LOST not in Visitor(path="/daily/").open("/").text


def test_a_new_key_ends_the_match(settings):
    visitor = Visitor()
    settings.SECRET_KEY = "another key"
    assert LOST in visitor.open("/").text


def test_damage_to_an_earlier_hand_is_found_when_it_is_replayed():
    data = scenes.packed(scenes.find(lambda s: s.match.number == 2))
    data["match"]["logs"][0] = "1111"
    assert LOST in visitor_with(scenes.signed(data), "/scores/").page.text


@given(spoilt(FROZEN["session"]) | json_values, st.sampled_from(PATHS))
@override_settings(SECRET_KEY=FROZEN["key"])
def test_a_signed_but_malformed_session_still_gets_a_table(data, path):
    salt = "django.contrib.sessions.backends.signed_cookies"
    visitor = visitor_with(signing.dumps(data, salt=salt), path)
    assert visitor.response.status_code in (200, 404)
    assert visitor.post(move=visitor.open("/").moves[0]).moves


def test_a_300_hand_match_fits_in_its_cookies_and_folds_its_oldest_hands():
    longest_rules = Rules("300", "deuce_high", "board", "behind", "any", "helps", "free", "on")
    *_, practice = scenes.moments(scenes.practice(longest_rules))
    visitor = Visitor(scenes.at_hand(300, longest_rules), practice)
    assert sum(len(morsel.output()) for morsel in visitor.client.cookies.values()) < 3500
    assert "Hand 300" in visitor.page.text


def test_a_long_match_carries_totals_into_the_score_sheet_and_a_record_that_verifies(monkeypatch):
    monkeypatch.setattr("game.engine.match.HANDS_KEPT", 2)
    ended = scenes.find(lambda s: s.match.is_over and s.match.number > 5)
    visitor = Visitor(ended, path="/scores/")
    folded = ended.match.number - 3
    assert f"From the totals after hand {folded}" in visitor.page.text
    assert verify(visitor.get("/record.json").content)["carried"]["hands"] == folded
    assert visitor.get("/review/1/").status_code == 404
