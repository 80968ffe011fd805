"""The running totals of a match, and the ways in which they end it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from .rules import FLOOR, Rules
from .seats import Side

SETS_TO_LOSE = 2


class Way(Enum):
    BOSTON = auto()
    TWO_SETS = auto()
    TWO_SETS_EACH = auto()
    TARGET = auto()
    FLOOR = auto()
    LAST_HAND = auto()


class Verdict(NamedTuple):
    winner: Side
    way: Way


class Standing(NamedTuple):
    """By side. The last three are kept only under the rules that need them."""

    score: tuple[int, ...]
    bags: tuple[int, ...]
    sets: tuple[int, ...] = (0, 0)
    played: int = 0  # hands
    boston: Side | None = None

    @classmethod
    def at_start(cls, rules: Rules) -> "Standing":
        nothing = (0,) * len(rules.sides)
        return cls(nothing, nothing)

    def behind(self, side: Side) -> int:
        """How far the side trails its best rival; negative when it leads."""
        others = list(self.score)
        own = others.pop(side)
        return max(others) - own

    def verdict(self, rules: Rules) -> Verdict | None:
        for way, applies, decider in WAYS_TO_END:
            if applies(self, rules):
                merits = decider(self, rules)
                is_tied = merits.count(max(merits)) > 1
                return None if is_tied else Verdict(rules.sides[merits.index(max(merits))], way)
        return None

    def is_tied(self, rules: Rules) -> bool:
        """Whether the match would be over but for a tie."""
        is_due_to_end = any(each.applies(self, rules) for each in WAYS_TO_END)
        return is_due_to_end and self.verdict(rules) is None

    def winner(self, rules: Rules) -> Side | None:
        verdict = self.verdict(rules)
        return verdict.winner if verdict else None


class WayToEnd(NamedTuple):
    way: Way
    applies: Callable[[Standing, Rules], bool]
    decider: Callable[[Standing, Rules], Sequence[int]] = lambda now, rules: now.score


# The first that applies decides. The side highest by its decider wins, and a tie plays on.
WAYS_TO_END = (
    WayToEnd(
        Way.BOSTON,
        lambda now, rules: now.boston is not None,
        lambda now, rules: [side is now.boston for side in rules.sides],
    ),
    WayToEnd(
        Way.TWO_SETS,
        lambda now, rules: min(now.sets) < SETS_TO_LOSE <= max(now.sets),
        lambda now, rules: [-sets for sets in now.sets],
    ),
    WayToEnd(Way.TWO_SETS_EACH, lambda now, rules: min(now.sets) >= SETS_TO_LOSE),
    WayToEnd(Way.TARGET, lambda now, rules: max(now.score) >= rules.winning_score),
    WayToEnd(Way.FLOOR, lambda now, rules: rules.has_floor and min(now.score) <= FLOOR),
    WayToEnd(Way.LAST_HAND, lambda now, rules: 0 < (rules.most_hands or 0) <= now.played),
)
