"""Bids and cards in a player's words."""

import re
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, Card, Deck
from game.engine.moves import BLIND, COUNTS, LOOK, NIL, Bid, Count, Move
from game.engine.rules import STANDARD, Rules
from game.engine.table import Phase

BID_NAMES = {NIL: "Nil", BLIND: "blind Nil", LOOK: "seeing the cards first"}
SYMBOLS = {"D": "♦", "C": "♣", "H": "♥", "S": "♠"}
SHORT_NAMES = {
    card: name if card in JOKERS else card[0].replace("T", "10") + SYMBOLS[card[1]]
    for card, name in CARD_NAMES.items()
}
CARDS_BY_SHORT_NAME = {name: card for card, name in SHORT_NAMES.items()}
SHORT_NAME = re.compile("(?:10|[2-9JQKA])[♦♣♥♠]")


def move_name(move: Move, rules: Rules = STANDARD) -> str:
    if move in COUNTS:
        return count_name(COUNTS[move])
    if move == BLIND and rules.blind_contract:
        return f"blind {rules.blind_contract}"
    return CARD_NAMES.get(move) or BID_NAMES.get(move, move)


def count_name(count: Count) -> str:
    if not count.tricks:
        return "only a possible" if count.possible else "none"
    return f"{count.tricks} and a possible" if count.possible else str(count.tricks)


def card_name(card: Card, pack: Deck) -> str:
    is_high_deuce = card in pack.promoted and card not in JOKERS
    return f"high {SHORT_NAMES[card]}" if is_high_deuce else SHORT_NAMES[card]


def spoken(text: str) -> str:
    """The text with its cards spelt out, for a screen reader."""
    return SHORT_NAME.sub(lambda found: CARD_NAMES[CARDS_BY_SHORT_NAME[found[0]]], text)


def short_bid(bid: Bid) -> str:
    """As a score sheet has it."""
    return {NIL: "Nil", BLIND: "Blind"}.get(bid, bid.capitalize())


class MoveWords(NamedTuple):
    """How to speak of a move under these rules."""

    rules: Rules

    def card(self, card: Card) -> str:
        return card_name(card, self.rules.pack)

    def move(self, move: Move) -> str:
        if move in CARD_NAMES:
            return f"the {self.card(move)}"
        name = move_name(move, self.rules)
        return name if move in BID_NAMES else f"a {'count' if move in COUNTS else 'bid'} of {name}"

    def did(self, move: Move, phase: Phase) -> str:
        """The move in the past tense, with no subject."""
        if move == LOOK:
            return "looked at the cards"
        if phase is Phase.BIDDING:
            return f"{'counted' if move in COUNTS else 'bid'} {move_name(move, self.rules)}"
        return f"{'gave' if phase is Phase.PASSING else 'played'} {self.move(move)}"
