"""Seats, bids, cards and chances in a player's words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, Card, Deck
from game.engine.moves import BLIND, COUNTS, LOOK, NIL, Count, Move
from game.engine.rules import STANDARD, Rules
from game.engine.seats import Seat, Side
from game.engine.table import Phase

YOU = Seat.S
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


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def listed(things: Sequence[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capitalised(words)}."


def percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    rounded = round(100 * chance)
    return f"{rounded if chance in (0, 1) else min(max(rounded, 1), 99)}%"


def how_often(chance: float) -> str:
    """Only a certainty is called never or every time."""
    if chance in (0, 1):
        return "every time" if chance else "never"
    tenths = round(10 * chance)
    return {0: "almost never", 10: "almost always"}.get(tenths, f"{counted(tenths, 'time')} in 10")


class Names(NamedTuple):
    """What the seats are called. The reader is "you", and an onlooker has no seat."""

    west: str = "Riley"
    east: str = "Jordan"
    reader: Seat | None = YOU

    def name(self, seat: Seat) -> str:
        return "you" if seat is self.reader else ("South", self.west, "Sam", self.east)[seat]

    def title(self, seat: Seat) -> str:
        return capitalised(self.name(seat))

    def whose(self, seat: Seat) -> str:
        return "your" if seat is self.reader else f"{self.name(seat)}’s"

    def does(self, seat: Seat, verb: str) -> str:
        third_person = {"are": "is", "have": "has", "go": "goes"}.get(verb, f"{verb}s")
        return f"{self.name(seat)} {verb if seat is self.reader else third_person}"

    def should(self, seat: Seat, verb: str) -> str:
        """Tell the reader to do it, or say that another seat should."""
        return verb if seat is self.reader else f"{self.name(seat)} should {verb}"

    def side(self, side: Side) -> str:
        return listed([self.name(seat) for seat in side.seats])

    def side_does(self, side: Side, verb: str) -> str:
        return (
            f"{self.side(side)} {verb}" if len(side.seats) > 1 else self.does(side.seats[0], verb)
        )

    def they_do(self, side: Side, verb: str) -> str:
        """Use a pronoun for a partnership, unless the reader is an onlooker."""
        if self._goes_by_name(side):
            return self.side_does(side, verb)
        return f"{'you' if self.reader in side.seats else 'they'} {verb}"

    def them(self, side: Side) -> str:
        return self.side(side) if self._goes_by_name(side) or self.reader in side.seats else "them"

    def their(self, side: Side) -> str:
        if self.reader in side.seats:
            return "your"
        return f"{self.side(side)}’s" if self._goes_by_name(side) else "their"

    def _goes_by_name(self, side: Side) -> bool:
        return len(side.seats) == 1 or self.reader is None


class Voice(NamedTuple):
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
