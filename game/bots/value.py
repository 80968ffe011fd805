"""What a finished hand is worth. Every bot and every cost goes by this one measure."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from game.engine.projection import A_BIG_HAND, Projection
from game.engine.rules import Rules
from game.engine.scoring import BAG_COST, margin
from game.engine.seats import Side
from game.engine.standing import Standing

A_MATCH = 700  # points: the exchange rate, about that of the expert's training
A_HAND = 60  # points that the leader gains, on average
LUCK_OF_A_HAND = 40  # points; the scale of a logistic curve
A_SET_IN_HAND = 7  # points for each hand still to play, where two sets lose


class Value(NamedTuple):
    """The hand's points and the chance of winning the match, for one side."""

    points: float  # its margin, with a bag costing 10
    chance: float
    chance_a_point: float  # what one point adds to that chance, at the score before the hand

    @property
    def worth(self) -> float:
        """The two together, scaled so that a point of an ordinary hand counts for one."""
        return (self.points + A_MATCH * self.chance) / (1 + A_MATCH * self.chance_a_point)

    @classmethod
    def of(cls, finish: Projection, side: Side) -> "Value":
        """Value one finish.

        A win counts as a big hand at least, so that ordinary points never tempt a side to risk it.
        A loss counts as a big hand more than it cost, so that any hope is better than none.
        """
        rules, winners = finish.table.rules, finish.winners
        won, undecided = (winners.count(each) / len(winners) for each in (side, None))
        lost, points = 1 - won - undecided, margin(finish.results, side)
        return cls(
            won * max(points, A_BIG_HAND) + undecided * points + lost * (points - A_BIG_HAND),
            won + undecided * win_chance(finish.standing, rules, side),
            _chance_a_point(finish.table.standing, rules, side),
        )


def win_chance(standing: Standing, rules: Rules, side: Side) -> float:
    """Estimate the side's chance in a match that has yet to be decided."""
    hands = _hands_left(standing, rules)
    merits = [_merit(standing, rules, each, hands) / _luck(hands) for each in rules.sides]
    best = max(merits)
    odds = [exp(merit - best) for merit in merits]
    return odds[side] / sum(odds)


@lru_cache(maxsize=64)  # every finish of a hand asks
def _chance_a_point(standing: Standing, rules: Rules, side: Side) -> float:
    chance = win_chance(standing, rules, side)
    return chance * (1 - chance) / _luck(_hands_left(standing, rules))


def _hands_left(standing: Standing, rules: Rules) -> float:
    to_target = (rules.winning_score - max(standing.score)) / A_HAND + 0.5
    to_limit = rules.most_hands - standing.played if rules.most_hands else to_target
    return max(min(to_target, to_limit), 1)


def _luck(hands: float) -> float:
    return LUCK_OF_A_HAND * sqrt(hands)


def _merit(standing: Standing, rules: Rules, side: Side, hands: float) -> float:
    """Take from the score what its bags and sets are likely to cost before the match ends."""
    bags = standing.bags[side]
    chance_of_a_penalty = min(hands / (rules.bag_limit - bags), 1)
    for_sets = A_SET_IN_HAND * hands * standing.sets[side] if rules.two_sets_lose else 0
    return standing.score[side] - BAG_COST * bags * chance_of_a_penalty - for_sets
