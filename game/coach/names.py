"""Seats, bids, cards and chances in a player's words."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, SUIT_NAMES, Card, Deck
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


def percent(chance: float, step: int = 5) -> str:
    """Only a certainty is called 0% or 100%."""
    rounded = step * round(100 * chance / step)
    return f"{rounded if chance in (0, 1) else min(max(rounded, 1), 99)}%"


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

    def side(self, side: Side) -> str:
        return listed([self.name(seat) for seat in side.seats])

    def side_does(self, side: Side, verb: str) -> str:
        return (
            f"{self.side(side)} {verb}" if len(side.seats) > 1 else self.does(side.seats[0], verb)
        )

    def they_do(self, side: Side, verb: str) -> str:
        """With a pronoun for a partnership."""
        if len(side.seats) == 1:
            return self.does(side.seats[0], verb)
        return f"{'you' if self.reader in side.seats else 'they'} {verb}"

    def them(self, side: Side) -> str:
        return "them" if len(side.seats) > 1 and self.reader not in side.seats else self.side(side)

    def their(self, side: Side) -> str:
        if self.reader in side.seats:
            return "your"
        is_named = len(side.seats) == 1 or (self.reader is None and YOU in side.seats)
        return self.whose(side.seats[0]) if is_named else "their"


class Voice(NamedTuple):
    """How to speak of a decision by `mover`."""

    mover: Seat
    names: Names
    rules: Rules

    def name(self, seat: Seat) -> str:
        return self.names.name(seat)

    def whose(self, seat: Seat) -> str:
        return self.names.whose(seat)

    def does(self, seat: Seat, verb: str) -> str:
        return self.names.does(seat, verb)

    @property
    def my(self) -> str:
        return self.whose(self.mover)

    def card(self, card: Card) -> str:
        return card_name(card, self.rules.pack)

    def suit(self, card: Card) -> str:
        return SUIT_NAMES[self.rules.pack.suit[card]]

    def singular(self, card: Card) -> str:
        """Its suit's name, as in "a heart"."""
        return self.suit(card).removesuffix("s")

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
