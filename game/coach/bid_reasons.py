"""Why a bid suits the hand."""

from game.engine.cards import SPADES, SUIT_NAMES, SUITS
from game.engine.moves import BLIND, LOOK, NIL, Move
from game.engine.reading import Reading

from .words import counted, move_name, rank_name


def bid_reason(reading: Reading, bid: Move) -> str:
    if bid == LOOK:
        return "Blind Nil risks 200 points on cards you have not seen."
    if bid == BLIND:
        behind = reading.table.standing.behind(reading.seat.team)
        return f"You are {behind} behind, and a blind Nil could win back 200."
    if len(reading.legal) == 1:
        return f"{reading.view.offer.why}."
    return _nil_reason(reading) if bid == NIL else _count(reading)


def _count(reading: Reading) -> str:
    trumps = reading.held[SPADES]
    spades = f"You hold {counted(len(trumps), 'spade')}"
    if trumps:
        spades += f", headed by the {move_name(trumps[-1]).removesuffix(' of spades')}"
    side_cards = [card for card in reading.view.cards if not reading.is_trump(card)]
    aces, kings = (sum(card[0] == rank for card in side_cards) for rank in "AK")
    outside = f"Your other suits have {counted(aces, 'ace')} and {counted(kings, 'king')}"
    voids = [suit for suit in SUITS if not reading.held[suit]]
    if trumps and voids:
        outside += f", and you can trump {SUIT_NAMES[voids[0]]} at once"
    return f"{spades}. {outside}."


def _nil_reason(reading: Reading) -> str:
    trumps = reading.held[SPADES]
    spades = f"Your best spade is the {rank_name(trumps[-1])}" if trumps else "You have no spades"
    side_suits = [cards for suit, cards in reading.held.items() if cards and suit is not SPADES]
    if side_suits and all(cards[0][0] in "23456" for cards in side_suits):
        return f"{spades}, and each other suit that you hold has a low card to duck with."
    return f"{spades}."
