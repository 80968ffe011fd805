"""Whether a player bids higher or lower than the coach."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import NUMBERS

from .grading import Decision


class Lean(NamedTuple):
    """Counts of the bids where both chose a number. One that costs little counts as right."""

    low: int = 0
    right: int = 0
    high: int = 0

    def adding(self, decisions: Sequence[Decision]) -> "Lean":
        ways = [
            int(each.move) - int(each.advice.move) if each.is_flagged else 0
            for each in decisions
            if each.move in NUMBERS and each.advice.move in NUMBERS
        ]
        return Lean(
            self.low + sum(way < 0 for way in ways),
            self.right + ways.count(0),
            self.high + sum(way > 0 for way in ways),
        )
