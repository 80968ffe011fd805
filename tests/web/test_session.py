import json
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core import signing
from django.test import override_settings
from hypothesis import given
from hypothesis import strategies as st

from game.coach.names import YOU
from game.engine.rules import CHOICES, Rules
from game.engine.shorthand import to_log
from game.engine.standing import Standing
from game.engine.verify import verify
from game.sittings import session
from game.sittings.daily import Daily
from game.sittings.match_sitting import MatchSitting
from tests import scenes
from tests.junk import json_values, spoilt

from .visitor import Visitor

FIXTURES = Path(__file__).parent.parent / "fixtures"
FROZEN = json.loads((FIXTURES / "v1" / "session.json").read_text())
PATHS = ["/", "/scores/", "/review/3/", "/review/practice/", "/new/", FROZEN["deal_link"]]
LOST = "Your saved match could not be read"


def visitor_with(cookie, path="/"):
    visitor = Visitor(path="/healthz")
    visitor.client.cookies["spades-session"] = cookie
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
    assert visitor.session == FROZEN["session"]
    assert (
        scenes.packed(MatchSitting.of(session.load(request)))["match"] == FROZEN["session"]["match"]
    )
    visitor.play_out_hand()
    assert visitor.get("/review/practice/").status_code == 200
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


LONGEST_RULES = {name: max(values, key=len) for name, values in CHOICES.items()}
LONGEST_RULES |= {
    "target": "300",
    "deck": "deuce_high",
    "bidding": "suicide",
    "pass": "two",
    "nil_value": "50",
    "first_lead": "club",
    "bags": "five",
    "lead": "any",
    "ten_for_200": "on",
    "first_hand": "bid",  # a hand with no bids is shorter
    "hands": "12",
    "sets": "two",
    "boston": "on",
}


@pytest.mark.parametrize("teams", CHOICES["teams"])
def test_a_300_hand_match_and_every_other_sitting_fit_in_the_cookies(teams):
    rules = Rules.parse(LONGEST_RULES | {"teams": teams})
    last = scenes.at_hand(31, rules, match=1)
    last = replace(
        last,
        hand=last.hand._replace(
            table=last.table._replace(
                standing=Standing((900, *[0] * (len(rules.sides) - 1)), last.table.standing.bags)
            )
        ),
    )
    others = [
        scenes.finished(scenes.practice(rules, sha256(bytes([n])).digest())) for n in range(9)
    ]
    others += [scenes.finished(Daily.begin(date(2020, 1, 1 + n))) for n in range(8)]
    others = [
        replace(each, hand=each.hand.take_back(YOU), sent=to_log(each.hand)[::-1])
        for each in others
    ]
    for number in (2, 15, 300):
        match = scenes.at_hand(number, rules)
        visitor = Visitor(scenes.finished(last), match, *others)
        sizes = [len(f"{name}={value}; ") for name, value in visitor.cookies.items()]
        assert len(sizes) == 17
        assert max(sizes) < 3500
        assert sum(sizes) < 7000
        assert f"Hand {number}" in visitor.page.text
        assert visitor.get("/record.json?previous").json()["winner"]
    assert teams == "solo" or all(hand.passes for _, hand in match.match.finished_hands())


def test_a_version_1_daily_deal_opens_at_its_date():
    played = Daily.begin(date(2020, 1, 1)).move("4")
    kept = {"id": "2020-01-01", "level": "expert", "rules": {}, "dealer": "E", "down": False}
    kept |= {"logs": [to_log(played.hand)], "assisted": True}
    visitor = visitor_with(
        scenes.signed({"version": 1, "practice": kept}), "/daily/?day=2020-01-01"
    )
    assert visitor.position == played.position
    assert "assisted" in visitor.page.text


@pytest.mark.parametrize("release", ["v1.1", "v1.2"])
def test_the_cookies_of_each_release_open_whole(settings, release):
    frozen = json.loads((FIXTURES / release / "cookies.json").read_text())
    settings.SECRET_KEY, settings.SESSION_COOKIE_AGE = frozen["key"], 10**10
    visitor = Visitor(path="/healthz")
    visitor.client.cookies.load(frozen["cookies"])
    for address, cards in frozen["tables"].items():
        page = visitor.open(address)
        assert sorted(page.moves + page.dimmed) == cards
    for address, record in frozen["records"].items():
        assert visitor.get(address).json() == record
    saved = session.load(SimpleNamespace(session=visitor.session))
    assert saved.losses.figures == dict.fromkeys(saved.losses.figures, 0) | frozen["losses"]


def test_a_long_match_carries_totals_into_the_score_sheet_and_a_record_that_verifies(monkeypatch):
    monkeypatch.setattr("game.engine.match.HANDS_KEPT", 2)
    ended = scenes.finished(scenes.fresh())
    visitor = Visitor(ended, path="/scores/")
    folded = ended.match.number - 3
    assert f"From the totals after hand {folded}" in visitor.page.text
    assert verify(visitor.get("/record.json").content)["carried"]["hands"] == folded
    assert visitor.get("/review/1/").status_code == 404
