"""Cards as the templates draw them."""

from functools import cache
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, Card, Deck


class Face(NamedTuple):
    code: Card
    name: str
    classes: str
    drawing: str  # this and the next two are ids in the artwork
    rank: str
    pip: str


@cache
def face(card: Card, pack: Deck) -> Face:
    name, rank, suit = CARD_NAMES[card], card[0], card[1]
    if card in JOKERS:
        return Face(card, name, f"ink-{card} promoted", f"c{card}", f"r{card}", "S")
    if card in pack.promoted:
        return Face(
            card, f"{name}, a high spade", f"ink-{suit} promoted", f"high{card}", "r2", suit
        )
    return Face(card, name, f"ink-{suit}", f"c{card}", f"r{rank}", suit)
