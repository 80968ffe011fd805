"""The bots understand the house rules, and do not merely obey them."""

import json
import random
from statistics import fmean

import pytest

from game.bots import expert, normal
from game.bots.protocol import read_position, write_position
from game.bots.turns import play_on
from game.engine.hand import Hand
from game.engine.moves import COUNTS
from game.engine.projection import bags_are_beside_the_point
from game.engine.rules import PRESETS, Rules
from game.engine.seats import SEATS, Seat, Side
from game.engine.standing import Standing
from tests.playouts import turns
from tests.tables import table, view

sound_players = pytest.mark.parametrize(
    "bot", [normal.choose, expert.choose], ids=["normal", "expert"]
)


def deals(count, rules, score=(0, 0), **standing):
    rng = random.Random(0)
    start = Standing(score, (0, 0), **standing)
    return [Hand.start(rng.randbytes(32), rules, Seat.S, start) for _ in range(count)]


def bid_out(hand, bot):
    while hand.table.is_bidding:
        hand = hand.play(bot(hand.mover))
    return hand.table


def mean_contract(bot, rules, **standing):
    return fmean(bid_out(each, bot).contract(Side.NS) for each in deals(60, rules, **standing))


@pytest.mark.slow
def test_sams_count_is_honest():
    everyone = dict.fromkeys(SEATS, expert.choose)
    ends = [play_on(each, everyone).table for each in deals(60, PRESETS["kitchen"], played=1)]
    over = [end.won[seat] - COUNTS[end.bids[seat]].tricks for end in ends for seat in SEATS[1:3]]
    assert fmean(each >= 0 for each in over) >= 0.8
    assert 0 < fmean(over) < 1


@pytest.mark.parametrize("bidding", ["standard", "team"])
def test_normal_bids_less_with_one_set_against_it(bidding):
    rules, bot = Rules(bidding=bidding, sets="two", nil="off"), normal.choose
    assert mean_contract(bot, rules, sets=(1, 0)) < mean_contract(bot, rules) - 0.25


@pytest.mark.slow
@pytest.mark.parametrize("bidding", ["standard", "team"])
def test_the_expert_bids_less_with_one_set_against_it(bidding):
    rules, bot = Rules(bidding=bidding, sets="two", nil="off"), expert.choose
    assert mean_contract(bot, rules, sets=(1, 0)) < mean_contract(bot, rules) - 0.1


@sound_players
def test_a_side_that_trails_in_the_last_hand_bids_more(bot):
    rules = Rules(bidding="team", hands="4")
    last, early = (mean_contract(bot, rules, score=(150, 180), played=n) for n in (3, 1))
    assert last > early + 0.25


@sound_players
@pytest.mark.parametrize(
    ("moves", "rules"),
    [("", {"first_hand": "itself"}), ("1 1 1 1", {"bags": "none"})],
    ids=["bids itself", "no bags"],
)
def test_the_last_seat_takes_a_trick_that_costs_nothing(bot, moves, rules):
    cards = "3D 8D KD 5C 7C QC 4H 6H QH 5S 9S JS AS"
    assert bot(view(cards, f"{moves} 2H 3H TH", **rules)) == "QH"


def test_bags_stop_mattering_while_a_second_set_would_win_the_match():
    for sets_held, is_beside_the_point in [((0, 1), True), ((1, 0), False)]:
        playing = table("3 3 3 3", sets="two", sets_held=sets_held)
        assert bags_are_beside_the_point(playing, Seat.S) is is_beside_the_point


@pytest.mark.parametrize(
    ("theirs", "standing", "call"),
    [
        ("c2 4", {"score": (100, 200), "played": 3}, "blind"),
        ("c4 8", {"score": (0, 100), "played": 1}, "look"),
        ("c3 6", {"score": (0, 100), "played": 1, "sets_held": (1, 0)}, "look"),
    ],
)
def test_the_expert_goes_blind_only_when_it_helps(theirs, standing, call):
    rules = {"bidding": "team", "team_blind": "six", "sets": "two", "first_hand": "itself"}
    south = view("", theirs, dealer="S", target="350", **rules, **standing)
    assert expert.choose(south._replace(face_down=True)) == call


@pytest.mark.parametrize("seed", range(6))
def test_the_protocol_carries_counts_sets_and_the_hands_number(seed):
    for hand in turns(PRESETS["kitchen"], seed):
        assert read_position(json.loads(json.dumps(write_position(hand.mover)))) == hand.mover


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"bids": ["7"]}, "'7' is not a bid that W can make"),
        ({"bids": ["c3"], "number": 1}, "bids itself"),
        ({"number": 0}, "number must be a whole number"),
        ({"sets": {"NS": -1, "EW": 0}}, "sets.NS must be"),
    ],
)
def test_the_protocol_names_what_is_wrong(change, error):
    (hand,) = deals(1, PRESETS["kitchen"], played=1)
    with pytest.raises(ValueError, match=error):
        read_position(write_position(hand.mover) | change)
