"""The chance of winning, hand by hand, as coordinates in a box 100 square."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

MOST_LABELS = 10


class Point(NamedTuple):
    x: int
    y: int
    label: str


def chart(chances: Mapping[int, float]) -> list[Point]:
    """`chances` has the chance after each hand by its number, and 0 for the start."""
    gaps, every = len(chances) - 1, ceil(len(chances) / MOST_LABELS)
    return [
        Point(
            x=round(100 * place / gaps),
            y=round(100 * (1 - chance)),
            label=str(hand) if hand and (gaps - place) % every == 0 else "",
        )
        for place, (hand, chance) in enumerate(chances.items())
    ]
