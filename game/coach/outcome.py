"""A finished hand, and how well the player played it."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.hand import Hand
from game.engine.seats import YOU, Side
from game.engine.table import Table
from game.wording.names import Names

from .grading import Decision, points_lost, review


@dataclass(frozen=True)
class Outcome:
    """The result and the decisions. Each is worked out once, when it is first asked for."""

    hand: Hand
    names: Names
    moves_before: int = 0  # how many had been made when the player sat down
    level: str = "expert"  # the opponents'

    @property
    def table(self) -> Table:
        return self.hand.table

    @property
    def side(self) -> Side:
        return self.table.rules.side_of(YOU)

    @property
    def margin(self) -> int:
        return round(self.table.margin(self.side))

    @cached_property
    def decisions(self) -> list[Decision]:
        return review(self.hand, YOU, self.moves_before, self.names, self.level)

    @cached_property
    def points_lost(self) -> int:
        return points_lost(self.decisions)
