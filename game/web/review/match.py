"""A match so far: how the chance of winning went, and the decisions that cost most."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.bots.value import win_chance
from game.coach.evaluation import CLOSE_CALL
from game.coach.grading import grade, review, turns
from game.engine.hand import Hand
from game.engine.seats import YOU
from game.engine.standing import Standing
from game.modes.storage.session import SavedMatch
from game.modes.storage.tally import CostlyMove, Losses
from game.wording.names import Names
from game.wording.narration import columns

from .chart import Point, chart
from .hand import Comment


class Mistake(NamedTuple):
    hand: int  # its number in the match
    cost: int
    comment: Comment | None = None  # unless the hand is too old to have been kept


@dataclass(frozen=True)
class MatchReview:
    saved: SavedMatch
    names: Names

    @cached_property
    def hands(self) -> dict[int, Hand]:
        return dict(self.saved.match.finished_hands())

    @property
    def sides(self) -> list[tuple[str, str]]:
        return columns(self.saved.match.rules, self.names)

    @cached_property
    def chances(self) -> dict[int, float]:
        """Give the chance of winning after each hand, from the one before the first kept."""
        match = self.saved.match
        standings = {number: hand.table.standing_after for number, hand in self.hands.items()}
        in_order = {match.hands_folded: match.carried, **standings}
        return {number: self._chance(standing) for number, standing in in_order.items()}

    def _chance(self, standing: Standing) -> float:
        rules = self.saved.match.rules
        side, winner = rules.side_of(YOU), standing.winner(rules)
        return win_chance(standing, rules, side) if winner is None else float(winner is side)

    @property
    def chart(self) -> list[Point]:
        return chart(self.chances)

    @cached_property
    def losses(self) -> Losses:
        """A hand is graded as it ends, but version 1's cookie has hands that never were."""
        saved, losses = self.saved, self.saved.losses
        for number in range(saved.counted_from, max(self.hands) - saved.losses.graded + 1):
            if hand := self.hands.get(number):
                losses = losses.adding(number, review(hand, YOU, level=saved.level))
        return losses

    @cached_property
    def costliest(self) -> list[Mistake]:
        """Give the worst decisions as they are graded today, which a stored cost may not be."""
        graded = map(self._regraded, self.losses.worst)
        mistakes = [each for each in graded if each.cost >= CLOSE_CALL]
        return sorted(mistakes, key=lambda each: -each.cost)

    def _regraded(self, stored: CostlyMove) -> Mistake:
        if stored.hand not in self.hands:
            return Mistake(stored.hand, stored.cost)
        before, move = list(turns(self.hands[stored.hand]))[stored.move]
        decision = grade(before.mover, move, self.names, self.saved.level)
        return Mistake(stored.hand, decision.cost, Comment(decision))
