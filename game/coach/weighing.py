"""The numbers behind one decision: forecast each move, compare two, and name the stake."""

from collections.abc import Sequence
from functools import cached_property

from game.bots import expert, normal
from game.bots.expert.policy import likings
from game.bots.forecast import Forecast, forecasts
from game.bots.levels import weakness_of
from game.bots.manners import presentable
from game.engine.moves import NUMBERS, Move
from game.engine.seat_view import SeatView

from .inferences import CloseReading
from .plans import Plan
from .stakes import Aim, Harm, Stake, greatest_harm, stakes

HARDLY_MATTERS = 2.5  # points
CLOSE_CALL = 5  # anything cheaper is no mistake
AS_GOOD = 0.03  # a chance
A_LOGIT = 0.1  # points; the expert's network sees small gaps between cards that the judge misses


class Weighing:
    def __init__(self, view: SeatView, level: str = "expert") -> None:
        """`level` is the opponents'."""
        self.view, self.level = view, level
        self.reading = CloseReading(view)
        self.move = expert.choose(view)

    @cached_property
    def forecasts(self) -> dict[Move, Forecast]:
        return forecasts(self.view, weakness=weakness_of(self.level))

    def are_equals(self, move: Move, other: Move) -> bool:
        return move == other or (
            not self.view.table.is_bidding and self.reading.touching(move, other)
        )

    def gap(self, move: Move, other: Move) -> float:
        """How many points better the first move is."""
        if self.are_equals(move, other):
            return 0
        by_value = self.forecasts[move].value.worth - self.forecasts[other].value.worth
        if self.view.table.is_bidding:
            return by_value
        return by_value + A_LOGIT * (self._likings[move] - self._likings[other])

    @cached_property
    def _likings(self) -> dict[Move, float]:
        return likings(self.view)

    def cost(self, move: Move) -> float:
        return max(self.gap(self.move, move), 0)

    def stakes(self, move: Move) -> dict[str, Stake]:
        table = self.view.table
        after = table.after(move) if table.is_bidding else table
        return stakes(after, self.view.seat, self.forecasts[move])

    def is_as_good_as_any(self, move: Move, plan: Plan) -> bool:
        """For a plan about a Nil or a set."""

        def chance(forecast: Forecast) -> float:
            if plan.aim is Aim.SET:
                return -forecast.made[self.view.table.rules.side_of(plan.subject)]
            return forecast.nils[plan.subject] * (-1 if plan.aim is Aim.SINK_NIL else 1)

        best = max(map(chance, self.forecasts.values()))
        return chance(self.forecasts[move]) >= best - AS_GOOD

    def harm(self, move: Move, other: Move) -> Harm:
        return greatest_harm(self.stakes(move), self.stakes(other))

    def aim(self, move: Move, other: Move) -> Aim:
        return Aim.BID if self.view.table.is_bidding else self.harm(move, other).better.aim

    def alternatives_to(self, move: Move) -> list[Move]:
        """What a player might try instead, likeliest first. Plain blunders come last."""
        others = [each for each in self.view.legal if not self.are_equals(move, each)]
        if self.view.table.is_team_bidding and move in NUMBERS:  # why not one more?
            return sorted(self.by_appeal(others), key=lambda each: int(each) != int(move) + 1)
        sensible = set(presentable(self.reading))
        if move in NUMBERS:
            sensible -= {each for each in NUMBERS if abs(int(each) - int(move)) > 1}
        if move in self.reading.losers:  # and so the question is whether to win at all
            sensible -= set(self.reading.winners[1:])
        return sorted(
            self.by_appeal(others),
            key=lambda each: (each not in sensible, self.gap(move, each) < HARDLY_MATTERS),
        )

    def by_appeal(self, moves: Sequence[Move]) -> list[Move]:
        if not moves:
            return []
        natural = normal.choose(self.view)
        return sorted(moves, key=lambda move: (move != natural, -self._likings[move]))
