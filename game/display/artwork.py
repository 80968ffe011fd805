"""Where the pips go on a card 100 wide and 140 high."""

from typing import NamedTuple

from game.engine.cards import SUITS, Suit

LEFT, MIDDLE, RIGHT = 40, 50, 60


class Pips(NamedTuple):
    paired: tuple[tuple[int, int], ...] = ()  # in the top half, and again upside down
    single: tuple[tuple[int, int], ...] = ()


def _across(y: int) -> tuple[tuple[int, int], ...]:
    return (LEFT, y), (RIGHT, y)


PIPS = {
    "2": Pips(((MIDDLE, 36),)),
    "3": Pips(((MIDDLE, 36),), ((MIDDLE, 70),)),
    "4": Pips(_across(36)),
    "5": Pips(_across(36), ((MIDDLE, 70),)),
    "6": Pips(_across(32), _across(70)),
    "7": Pips(_across(32), (*_across(70), (MIDDLE, 51))),
    "8": Pips((*_across(32), (MIDDLE, 51)), _across(70)),
    "9": Pips((*_across(24), *_across(54)), ((MIDDLE, 70),)),
    "T": Pips((*_across(24), (MIDDLE, 40), *_across(57))),
}


class Artwork(NamedTuple):
    suits: tuple[Suit, ...]
    pips: tuple[tuple[str, Pips], ...]


ARTWORK = Artwork(SUITS, tuple(PIPS.items()))
