"""Where the pips go on a card 100 wide and 140 high."""

from typing import NamedTuple

LEFT, MIDDLE, RIGHT = 37, 50, 63
TALLEST_PILE = 5


class Pips(NamedTuple):
    paired: tuple[tuple[int, int], ...] = ()  # in the top half, and again upside down
    single: tuple[tuple[int, int], ...] = ()


def _across(y: int) -> tuple[tuple[int, int], ...]:
    return (LEFT, y), (RIGHT, y)


PIPS = {
    "2": Pips(((MIDDLE, 34),)),
    "3": Pips(((MIDDLE, 34),), ((MIDDLE, 70),)),
    "4": Pips(_across(34)),
    "5": Pips(_across(34), ((MIDDLE, 70),)),
    "6": Pips(_across(32), _across(70)),
    "7": Pips(_across(32), (*_across(70), (MIDDLE, 51))),
    "8": Pips((*_across(32), (MIDDLE, 51)), _across(70)),
    "9": Pips((*_across(26), *_across(55)), ((MIDDLE, 70),)),
    "T": Pips((*_across(26), (MIDDLE, 41), *_across(56))),
    **dict.fromkeys("JQKA", Pips()),
}
