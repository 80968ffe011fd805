"""Cards as the templates draw them."""

from functools import cache
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, Card, Deck


class Face(NamedTuple):
    code: Card
    name: str
    ink: str  # the printed suit, or the joker
    promoted: bool

    @property
    def is_joker(self) -> bool:
        return self.code in JOKERS

    @property
    def is_high_deuce(self) -> bool:
        return self.promoted and not self.is_joker


@cache
def face(card: Card, pack: Deck) -> Face:
    promoted = card in pack.promoted
    name = CARD_NAMES[card] + (", a high spade" if promoted and card not in JOKERS else "")
    return Face(card, name, card if card in JOKERS else card[1], promoted)
