"""The player's own figures for one match, which the browser keeps as stats."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.playbook.goals import Aim
from game.coach.grading import Decision, costliest
from game.engine.moves import BLIND, NIL
from game.engine.seats import Seat
from game.engine.table import Table

WORST_KEPT = 3


class Tally(NamedTuple):
    hands: int = 0
    contracts: int = 0
    contracts_made: int = 0
    bags: int = 0
    nils: int = 0
    nils_made: int = 0
    blinds: int = 0
    blinds_made: int = 0

    def adding(self, table: Table, seat: Seat) -> "Tally":
        result = table.result(table.rules.side_of(seat))
        bid, clean = table.bids[seat], not table.won[seat]
        hand = Tally(
            hands=1,
            contracts=result.contract > 0,
            contracts_made=result.contract > 0 and result.made,
            bags=result.new_bags,
            nils=bid == NIL,
            nils_made=bid == NIL and clean,
            blinds=bid == BLIND,
            blinds_made=bid == BLIND and clean,
        )
        return Tally(*map(sum, zip(self, hand, strict=True)))


class CostlyMove(NamedTuple):
    cost: int
    hand: int  # its number in the match
    move: int  # how many came before it


class Losses(NamedTuple):
    """The points that the player's decisions cost."""

    graded: int = 0  # hands
    by_aim: tuple[int, ...] = (0,) * len(Aim)
    worst: tuple[CostlyMove, ...] = ()

    def adding(self, hand: int, decisions: Sequence[Decision]) -> "Losses":
        lost = dict(zip(Aim, self.by_aim, strict=True))
        for decision in decisions:
            if decision.cost:
                lost[decision.aim] += decision.cost
        costly = [CostlyMove(each.cost, hand, each.number) for each in costliest(decisions)]
        worst = sorted([*self.worst, *costly], reverse=True)[:WORST_KEPT]
        return Losses(self.graded + 1, tuple(lost.values()), tuple(worst))

    @property
    def points_a_hand(self) -> float | None:
        return sum(self.by_aim) / self.graded if self.graded else None

    @property
    def figures(self) -> dict[str, int]:
        lost = {f"lost_{aim}": points for aim, points in zip(Aim, self.by_aim, strict=True)}
        on_cards = sum(self.by_aim) - lost["lost_bid"]
        return {"graded": self.graded, **lost, "lost_cards": on_cards}
