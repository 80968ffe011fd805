"""A hand's margin beside the expert's, in words. The gap is made of choices and luck."""

from typing import NamedTuple

from game.coach.outcome import Outcome

from .narration import signed
from .steps import step_of


class BesidePar(NamedTuple):
    outcome: Outcome

    @property
    def gap(self) -> int:
        return self.outcome.margin - self.outcome.par

    @property
    def title(self) -> str:
        if not self.gap:
            return "Level with par"
        return f"{abs(self.gap)} {'better than' if self.gap > 0 else 'short of'} par"

    @property
    def margins(self) -> str:
        outcome = self.outcome
        bags = ", with a bag costing 10," if outcome.table.rules.bags_count else ""
        trick = step_of(outcome.table, outcome.opening)
        start = f" from trick {trick}" if trick else ""
        return (
            f"Your margin{bags} is {signed(outcome.margin)}. "
            f"Par, the expert’s{start}, is {signed(outcome.par)}."
        )

    @property
    def causes(self) -> str:
        lost = self.outcome.points_lost
        choices, luck = f"Your choices cost {lost or 'nothing'}", self.gap + lost
        if not luck:
            return f"{choices}." if lost else ""
        better = "better" if luck > 0 else "worse"
        return f"{choices}, and your luck was {abs(luck)} {better} than the expert’s."
