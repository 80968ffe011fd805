"""Where the pips go on a card 100 wide and 140 high."""

from typing import NamedTuple

LEFT, MIDDLE, RIGHT = 35, 50, 65


class Pips(NamedTuple):
    paired: tuple[tuple[int, int], ...] = ()  # in the top half, and again upside down
    single: tuple[tuple[int, int], ...] = ()


def _across(y: int) -> tuple[tuple[int, int], ...]:
    return (LEFT, y), (RIGHT, y)


PIPS = {
    "2": Pips(((MIDDLE, 28),)),
    "3": Pips(((MIDDLE, 28),), ((MIDDLE, 70),)),
    "4": Pips(_across(26)),
    "5": Pips(_across(26), ((MIDDLE, 70),)),
    "6": Pips(_across(26), _across(70)),
    "7": Pips(_across(26), (*_across(70), (MIDDLE, 48))),
    "8": Pips((*_across(26), (MIDDLE, 48)), _across(70)),
    "9": Pips((*_across(19), *_across(52)), ((MIDDLE, 70),)),
    "T": Pips((*_across(19), (MIDDLE, 37), *_across(55))),
    **dict.fromkeys("JQKA", Pips()),
}
