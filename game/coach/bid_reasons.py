"""Why a bid suits the hand."""

from game.engine.cards import SPADES, SUIT_NAMES, SUITS
from game.engine.moves import BLIND, LOOK, NIL, Move
from game.engine.reading import Reading

from .words import counted, move_name


def bid_reason(reading: Reading, bid: Move) -> str:
    if bid == LOOK:
        return "Blind Nil risks 200 points on cards you have not seen."
    if bid == BLIND:
        behind = reading.table.standing.behind(reading.seat.team)
        return f"You are {behind} behind, and a blind Nil could win back 200."
    if len(reading.legal) == 1:
        return f"{reading.view.offer.why}."
    trumps = reading.held[SPADES]
    if bid == NIL:
        return _nil_reason(reading)
    side_cards = [card for card in reading.view.cards if not reading.is_trump(card)]
    high_trumps = sum(card in reading.pack.suits[SPADES][-4:] for card in trumps)
    spades = counted(len(trumps), "spade")
    if high_trumps:
        spades += f" ({high_trumps} of the top four)"
    aces, kings = (sum(card[0] == rank for card in side_cards) for rank in "AK")
    holding = f"You hold {spades}, with {counted(aces, 'ace')} and {counted(kings, 'king')} outside"
    voids = [suit for suit in SUITS if not reading.held[suit]]
    return f"{holding}, and no {SUIT_NAMES[voids[0]]}." if trumps and voids else f"{holding}."


def _nil_reason(reading: Reading) -> str:
    trumps = reading.held[SPADES]
    spades = f"Your best spade is the {move_name(trumps[-1])}" if trumps else "You have no spades"
    low = sum(card[0] in "234567" and not reading.is_trump(card) for card in reading.view.cards)
    return f"{spades}, and you hold {counted(low, 'side card')} below an 8."
