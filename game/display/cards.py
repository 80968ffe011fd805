"""Cards as the templates draw them."""

from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, SUITS, Card, Cards, Deck

LONGEST_ROW = 7  # any more, and a card is narrower than a fingertip on a small phone


class Face(NamedTuple):
    card: Card
    name: str
    ink: str  # the printed suit, or the joker
    promoted: bool

    @property
    def is_joker(self) -> bool:
        return self.card in JOKERS


class Slot(NamedTuple):
    """A card's place in the hand, with ranks ascending and descending. It keeps it all hand."""

    up: int
    down: int


@cache
def face(card: Card, pack: Deck) -> Face:
    promoted = card in pack.promoted
    name = CARD_NAMES[card] + (", a high spade" if promoted and card not in JOKERS else "")
    return Face(card, name, card if card in JOKERS else card[1], promoted)


def slots(dealt: Cards, pack: Deck) -> dict[Card, Slot]:
    descending = [card for suit in SUITS for card in reversed(pack.of_suit(dealt, suit))]
    return {card: Slot(up, descending.index(card)) for up, card in enumerate(dealt)}


def first_row(dealt: Cards, pack: Deck) -> int:
    """How many cards go in the back row of two, so as to break between suits where that fits."""
    breaks = set(accumulate(len(pack.of_suit(dealt, suit)) for suit in SUITS))
    return LONGEST_ROW if LONGEST_ROW in breaks else len(dealt) - LONGEST_ROW
