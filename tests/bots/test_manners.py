"""What Sam never does, whatever the network likes."""

from functools import cache

import pytest

from game.bots import expert, normal
from game.bots.manners import sensible_moves
from game.engine.cards import SPADES
from game.engine.hand import Hand
from game.engine.reading import Reading
from game.engine.rules import STANDARD
from game.engine.seats import SEATS, Seat
from tests.playouts import turns
from tests.tables import south, view

SUIT = STANDARD.pack.suit


@cache
def hunting_turns():
    """Any seat's, while its side needs tricks and nobody has bid Nil."""
    hands = (hand for seed in range(700) for hand in turns(STANDARD, seed, normal.choose, 0.08))
    return [
        hand
        for hand in hands
        if not hand.table.is_bidding and not any(map(hand.table.bid_nil, SEATS))
        if hand.table.is_open(STANDARD.side_of(hand.table.turn))
    ]


def test_a_partners_ace_is_not_trumped_to_keep_low_spades_for_their_nil():
    position = south("2D 7D 9D JD 3C 6C 8C TC QC 2S 4S 9S KS", "AH 2H", "3 nil 4 3")
    assert set(sensible_moves(Reading(position))) == set(position.cards[:9])


@pytest.mark.parametrize(
    ("bids", "allowed"), [("3 2 2 2", "4H 9H"), ("2 2 2 2", "4H 9H QH"), ("3 nil 2 2", "4H 9H QH")]
)
def test_a_queen_is_not_dropped_under_a_king_while_the_bid_is_far_off(bids, allowed):
    position = south("3D 8D KD 5C 7C QC 4H 9H QH 5S 9S JS QS", "KH", bids)
    assert sensible_moves(Reading(position)) == tuple(allowed.split())


def test_a_nil_passes_the_ace_of_spades_and_not_the_king():
    position = view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H KS AS", "nil 3 4 3", pass_="two")
    assert expert.choose(position) == "AS"


@pytest.mark.slow
def test_no_ace_is_thrown_while_the_contract_is_short():
    discards = [
        hand
        for hand in hunting_turns()
        if hand.table.led not in (None, *map(SUIT.get, hand.mover.legal))
        if {card[0] == "A" for card in hand.mover.legal if SUIT[card] is not SPADES}
        == {True, False}
    ]
    assert len(discards) > 100
    assert {expert.choose(hand.mover) for hand in discards}.isdisjoint({"AH", "AD", "AC"})


@pytest.mark.slow
def test_a_number_bid_is_never_below_the_hands_aces():
    for seed in range(400):
        position = Hand.start(seed.to_bytes(32), STANDARD, Seat.E).seen_by(Seat.S).mover
        bid = expert.choose(position)
        assert bid == "nil" or int(bid) >= sum(card[0] == "A" for card in position.cards)


@pytest.mark.parametrize("score", [(62, 144), (100, 290)])
def test_blind_nil_waits_until_the_match_calls_for_it(score):
    hand = Hand.start(bytes(32), STANDARD, Seat.E)
    table = hand.table._replace(standing=hand.table.standing._replace(score=score))
    assert expert.choose(hand._replace(table=table).mover) == "look"
