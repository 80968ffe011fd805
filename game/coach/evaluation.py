"""The numbers behind one decision: forecast each move, compare two, and name the stake."""

from functools import cached_property

from game.bots import expert
from game.bots.expert.policy import move_scores
from game.bots.forecast import Forecast, forecasts
from game.bots.levels import weakness_of
from game.bots.playbook import Proposal
from game.bots.playbook.goals import Aim
from game.bots.playbook.situation import Situation
from game.engine.moves import Move
from game.engine.seat_view import SeatView

from .stakes import Harm, Stake, greatest_harm, stakes

CLOSE_CALL = 5  # points; anything cheaper is no mistake
A_LOGIT = 0.1  # points; the expert's network sees small gaps between cards that the judge misses


class Evaluation:
    def __init__(self, view: SeatView, level: str = "expert") -> None:
        """`level` is the opponents'."""
        self.view, self.level = view, level
        self.reading = Situation(view)
        self.move = expert.choose(view)

    @cached_property
    def proposal(self) -> Proposal | None:
        return expert.play_behind(self.reading, self.move)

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
        return by_value + A_LOGIT * (self._move_scores[move] - self._move_scores[other])

    @cached_property
    def _move_scores(self) -> dict[Move, float]:
        return move_scores(self.view)

    def cost(self, move: Move) -> float:
        return max(self.gap(self.move, move), 0)

    def chance_of(self, gamble: Move) -> float:
        """Give the chance of making a Nil, or a blind bid of either kind."""
        forecast = self.forecasts[gamble]
        if self.view.table.rules.bids_as_teams:
            return forecast.made[self.reading.side]
        return forecast.nils[self.view.seat]

    def stakes(self, move: Move) -> dict[str, Stake]:
        table = self.view.table
        after = table.after(move) if table.is_bidding else table
        return stakes(after, self.view.seat, self.forecasts[move])

    def harm(self, move: Move, other: Move) -> Harm:
        return greatest_harm(self.stakes(move), self.stakes(other))

    def aim(self, move: Move, other: Move) -> Aim:
        return Aim.BID if self.view.table.is_bidding else self.harm(move, other).better.aim
