import pytest

from game.engine.rules import CHOICES, Rules
from game.engine.standing import Standing
from game.engine.verify import verify
from tests import scenes

from .visitor import Visitor

UNREADABLE = "We couldn’t open your saved match"
PAGES = ["/", "/scores/", "/fair/", "/review/1/", "/record.json"]


def test_a_start_with_the_wrong_key_says_so_and_replaces_nothing(settings):
    visitor = Visitor(scenes.PHASES["trick"]())
    key, position, cookie = settings.SECRET_KEY, visitor.position, visitor.cookie
    settings.SECRET_KEY = "another key"
    visitor.post(move=visitor.page.moves[0])
    assert visitor.response["HX-Refresh"] == "true"
    assert [path for path in PAGES if UNREADABLE not in visitor.open(path).text] == []
    for path in ("/new/", "/stats/", "/daily/", "/daily/calendar/"):
        visitor.open(path)
    assert visitor.cookie == cookie
    settings.SECRET_KEY = key
    assert visitor.open("/").hidden["position"] == position


def test_asking_for_a_new_match_replaces_one_that_cannot_be_read():
    visitor = Visitor(htmx=False)
    visitor.client.cookies["spades-session"] = visitor.cookie[:-2] + "xx"
    visitor.open(visitor.open("/").labelled("Start a new match")["href"])
    assert "Dealing replaces the saved match" in visitor.page.text
    assert len(visitor.post().dimmed) == 13


def test_a_first_visit_after_practice_is_no_lost_match():
    assert "Sam is your partner" in Visitor(path="/daily/").open("/").text


def test_the_hands_after_a_reset_are_counted_apart():
    second = scenes.find(lambda s: s.match.number == 2 and s.table.is_over)
    visitor = Visitor(second)
    visitor.client.cookies["spades-reset"] = "500"
    summary = visitor.post(position="stale")
    assert (summary.progress[0]["hands"], summary.for_scripts("last-reset")) == (2, 0)
    for hands in (1, 2):
        visitor.post(move="next")
        entry = visitor.play_out_hand().progress[0]
        assert (entry["id"], entry["hands"]) == (f"{second.loaded.id}-from-3", hands)
        assert visitor.open("/").for_scripts("last-reset") == 500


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
def test_a_300_hand_match_fits_in_its_cookie(teams):
    rules = Rules.parse(LONGEST_RULES | {"teams": teams})
    last = scenes.at_hand(31, rules, match=1)
    last = scenes.with_hand(
        last,
        hand=last.in_play.hand._replace(
            table=last.table._replace(
                standing=Standing((900, *[0] * (len(rules.sides) - 1)), last.table.standing.bags)
            )
        ),
    )
    for number in (2, 15, 300):
        match = scenes.at_hand(number, rules)
        visitor = Visitor(scenes.finished(last), match)
        assert len(visitor.cookie) < 3500
        assert f"Hand {number}" in visitor.page.text
        assert visitor.get("/record.json?previous").json()["winner"]
    assert teams == "solo" or all(hand.passes for _, hand in match.match.finished_hands())


def test_a_long_match_carries_totals_into_the_score_sheet_and_a_record_that_verifies(monkeypatch):
    monkeypatch.setattr("game.engine.match.HANDS_KEPT", 2)
    ended = scenes.finished(scenes.fresh())
    visitor = Visitor(ended, path="/scores/")
    folded = ended.match.number - 3
    assert f"To hand {folded}" in visitor.page.text
    assert verify(visitor.get("/record.json").content)["carried"]["hands"] == folded
    assert visitor.get("/review/1/").status_code == 404
