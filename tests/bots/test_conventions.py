"""Sam's card. The chances are found from the four hands, with no help from the bots' code."""

from functools import cache

import pytest

from game.bots import expert, normal
from game.engine.cards import SPADES
from game.engine.hand import Hand
from game.engine.rules import STANDARD
from game.engine.seats import SEATS, Seat
from tests.playouts import turns
from tests.tables import view

SUIT, HEIGHT, BEATS = STANDARD.pack.suit, STANDARD.pack.height, STANDARD.pack.beats
TEN = HEIGHT["TH"]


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


def followed_with(table, seat, suit):
    tricks = (trick for trick in table.tricks if SUIT[trick.cards[0]] is suit)
    return [card for trick in tricks for who, card in trick.plays[1:] if who is seat]


def is_known_void(table, seat, suit):
    return any(SUIT[card] is not suit for card in followed_with(table, seat, suit))


def leads_for_a_ruff(hand, is_shown):
    table, seat = hand.table, hand.table.turn
    partner = STANDARD.partner_of(seat)
    out = [card for other in seat.clockwise[1:] for card in hand.held[other]]
    if table.trick.cards or is_known_void(table, partner, SPADES):
        return []
    return [
        card
        for card in hand.mover.legal
        if SUIT[card] is not SPADES and is_shown(followed_with(table, partner, SUIT[card]))
        if {SPADES, SUIT[card]} <= {SUIT[each] for each in out}
        if not any(is_known_void(table, each, SUIT[card]) for each in seat.clockwise[1::2])
    ]


def the_suit_being_trumped(hand):
    return leads_for_a_ruff(hand, lambda cards: cards and SUIT[cards[-1]] is SPADES)


def the_suit_signalled(hand):
    def is_high_low(cards):
        is_two = len(cards) == 2 and SUIT[cards[0]] is SUIT[cards[1]] is not SPADES
        return is_two and TEN >= HEIGHT[cards[0]] > HEIGHT[cards[1]]

    return [] if the_suit_being_trumped(hand) else leads_for_a_ruff(hand, is_high_low)


def losers(hand):
    trick, legal = hand.table.trick, hand.mover.legal
    follows = trick.cards and SUIT[legal[0]] is SUIT[trick.cards[0]]
    return legal if follows and len(legal) > 1 and not BEATS(legal[-1], trick.best) else ()


def the_higher_of_two(hand):
    table, cards, seat = hand.table, losers(hand), hand.table.turn
    if len(cards) != 2 or table.led is SPADES or HEIGHT[cards[1]] > TEN:
        return []
    is_first = all(SUIT[trick.cards[0]] is not table.led for trick in table.tricks)
    can_trump = any(SUIT[card] is SPADES for card in hand.held[seat])
    return cards[1:] if is_first and can_trump and table.trick.winner is seat.clockwise[2] else []


def the_lowest(hand):
    return [] if the_higher_of_two(hand) else losers(hand)[:1]


@pytest.mark.parametrize(
    "called_for", [the_suit_being_trumped, the_suit_signalled, the_higher_of_two, the_lowest]
)
def test_each_line_holds_in_nine_chances_of_ten(called_for):
    chances = [(hand, cards) for hand in hunting_turns() if (cards := called_for(hand))][:400]
    kept = [expert.choose(hand.mover) in cards for hand, cards in chances]
    assert len(kept) >= 20
    assert sum(kept) >= 0.9 * len(kept)


def test_a_nil_passes_the_ace_of_spades_and_not_the_king():
    position = view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H KS AS", "nil 3 4 3", pass_="two")
    assert expert.choose(position) == "AS"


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
