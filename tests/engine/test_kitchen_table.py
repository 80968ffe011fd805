"""Team bidding, the hand that bids itself and the ways in which a match ends."""

import json
import random

import pytest
from hypothesis import given, settings

from game.bots import normal
from game.bots.turns import play_on
from game.engine.deals import MatchDeals
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.moves import IllegalMoveError
from game.engine.record import match_record
from game.engine.rules import PRESETS, Rules
from game.engine.seats import SEATS, Seat, Side
from game.engine.standing import Standing, Way
from game.engine.verify import verify
from tests.playouts import any_rules, seeds
from tests.tables import table

TEAM, BEHIND = {"bidding": "team"}, {"score": (0, 100)}


def callers(calls, **setup):
    before = [
        table(" ".join(calls.split()[:n]), **TEAM, **setup) for n in range(len(calls.split()))
    ]
    return "".join(each.turn.name for each in before)


def test_the_side_that_did_not_deal_bids_first_and_the_counter_before_the_namer():
    assert callers("c3 6 c2p 5") == callers("c3 6 c2p 5", dealer="W") == "NSWE"
    assert callers("c3 6 c2p 5", dealer="S") == "WENS"
    assert table("c3 6 c2p 5", dealer="W", **TEAM).turn is Seat.N


def test_the_namer_decides_on_a_blind_contract_at_the_sides_turn():
    blind = {"team_blind": "six", **BEHIND}
    assert callers("look c3 6 c2 5", **blind) == "SNSWE"
    assert callers("c2 5 blind", dealer="S", **blind) == "WES"
    assert callers("c3 6 c2 5", team_blind="six", score=(1, 100)) == "NSWE"


def test_neither_partner_sees_a_card_until_then_and_undo_never_offers_it_again():
    rules = Rules(bidding="team", team_blind="six")
    hand = Hand.start(bytes(32), rules, Seat.E, Standing((0, 100), (0, 0))).seen_by(Seat.S)
    assert [hand.view(seat).face_down for seat in SEATS] == [True, False, True, False]
    undone = hand.play("blind").take_back(Seat.S)
    assert (undone.moves, undone.view(Seat.S).face_down) == (("look",), False)
    with pytest.raises(IllegalMoveError, match="once you have seen your cards"):
        undone.play("c2").play("blind")
    with pytest.raises(IllegalMoveError, match="4 or more"):
        undone.play("c2").play("3")


@pytest.mark.parametrize(
    ("rules", "calls", "tricks", "points"),
    [
        ({"bags": "none"}, "c3 6 c2 4", 8, 60),
        ({"team_blind": "six"}, "blind c2 4", 7, 121),
        ({"team_blind": "six"}, "blind c2 4", 5, -60),
        ({"team_blind": "seven", "bags": "none"}, "blind c2 4", 11, 140),
        ({"first_hand": "itself"}, "", 8, 80),
        ({"first_hand": "itself", "ten_for_200": "on"}, "", 10, 100),
        ({"ten_for_200": "on"}, "c0 10 c2 4", 10, 200),
    ],
)
def test_scoring(rules, calls, tricks, points):
    end = table(calls, **TEAM, **BEHIND, **rules).finished_with((tricks, 13 - tricks, 0, 0))
    assert end.result(Side.NS).points == points
    assert end.standing_after.bags[Side.NS] == (points == 121)


@pytest.mark.parametrize(
    ("rules", "standing", "verdict"),
    [
        ({"sets": "two"}, {"score": (310, 90), "sets": (2, 1)}, (Side.EW, Way.TWO_SETS)),
        ({"sets": "two"}, {"score": (40, 90), "sets": (2, 2)}, (Side.EW, Way.TWO_SETS_EACH)),
        ({"sets": "two"}, {"score": (90, 90), "sets": (2, 2)}, None),
        ({"boston": "on"}, {"score": (120, 520), "boston": Side.NS}, (Side.NS, Way.BOSTON)),
        ({"hands": "4"}, {"score": (190, 180), "played": 3}, None),
        ({"hands": "4"}, {"score": (180, 180), "played": 4}, None),
        ({"hands": "4"}, {"score": (230, 240), "played": 5}, (Side.EW, Way.LAST_HAND)),
        ({"floor": "off"}, {"score": (-260, 300)}, None),
        ({}, {"score": (-260, 300)}, (Side.EW, Way.FLOOR)),
        ({"target": "1000"}, {"score": (999, 0)}, None),
        ({"target": "150"}, {"score": (150, 0)}, (Side.NS, Way.TARGET)),
    ],
)
def test_how_a_match_ends(rules, standing, verdict):
    assert Standing(bags=(0, 0), **standing).verdict(Rules(**rules)) == verdict


def test_a_boston_and_a_set_are_noted_but_a_sunk_nil_is_no_set():
    swept = table("nil 3 4 3", sets="two", boston="on").finished_with((1, 0, 12, 0)).standing_after
    assert (swept.sets, swept.boston) == ((0, 1), Side.NS)


def test_clashing_rules_give_way():
    assert Rules(bidding="team", pass_="two").changes == {"bidding": "team", "nil": "off"}
    assert Rules(team_blind="six").changes == {}
    solo = Rules(teams="solo", bidding="team", team_blind="six", sets="two", boston="on")
    assert solo.changes == {"teams": "solo", "boston": "on"}


def played_out(rules, seed):
    match = Match.start(MatchDeals(random.Random(seed).randbytes(32)), rules)
    while True:
        match = match._replace(hand=play_on(match.hand, dict.fromkeys(SEATS, normal.choose)))
        if match.is_over or match.number == 40:
            return match
        match = match.next_hand()


@settings(max_examples=25)
@given(any_rules, seeds)
def test_the_record_of_a_match_under_any_rules_is_verified(rules, seed):
    match = played_out(rules, seed)
    record = json.dumps(match_record(match)).encode()
    if match.is_over:
        assert verify(record)["winner"] == match.winner.name
    else:
        with pytest.raises(ValueError, match="no match_seed"):
            verify(record)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda hands: hands[1]["contracts"].update(NS="13"), "hand 2: contracts should be"),
        (lambda hands: hands[1]["sets"].update(NS=5), "hand 2: sets should be"),
        (lambda hands: hands[1]["bids"].pop(), "second side's contract"),
        (lambda hands: hands[0]["bids"].append("4"), "hand 1: there must be 0 bids"),
    ],
)
def test_a_kitchen_record_has_contracts_and_is_checked(change, error):
    record = match_record(played_out(PRESETS["kitchen"], 1))
    first, second, *_ = record["hands"]
    assert (first["bids"], "contracts" in first) == ([], False)
    assert set(second["contracts"]) == {"NS", "EW"}
    change(record["hands"])
    with pytest.raises(ValueError, match=error):
        verify(json.dumps(record).encode())
