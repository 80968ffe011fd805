"""Cards as the templates draw them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.engine.cards import CARD_NAMES, JOKERS, Card, Deck
from game.engine.table import Trick
from game.wording.names import Names

AT_REST: Mapping[Card, int] = {}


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


class Played(NamedTuple):
    face: Face
    seat: str
    player: str
    at: int
    wins: bool


def played(
    trick: Trick, pack: Deck, names: Names, beats: Mapping[Card, int] = AT_REST
) -> tuple[Played, ...]:
    winner = trick.winner if len(trick.cards) == 4 else None
    return tuple(
        Played(
            face=face(card, pack),
            seat=seat.name,
            player=names.title(seat),
            at=beats.get(card, 0),
            wins=seat is winner,
        )
        for seat, card in trick.plays
    )
