"""What the state of a match is worth, beyond the points of the hand in play."""

from math import exp, sqrt

from game.engine.rules import Rules
from game.engine.scoring import BAG_COST
from game.engine.seats import Seat, Side
from game.engine.standing import Standing
from game.engine.table import Table

A_HAND = 60  # points that the leader gains, on average
LUCK_OF_A_HAND = 32  # points; the scale of a logistic curve
A_SET_IN_HAND = 7  # points for each hand still to play, where two sets lose
A_LAST_SET = 300  # points: about what the whole match is worth
BOSTON_IN_SIGHT = 6  # tricks


def hands_left(standing: Standing, rules: Rules) -> float:
    to_target = (rules.winning_score - max(standing.score)) / A_HAND + 0.5
    to_limit = rules.most_hands - standing.played if rules.most_hands else to_target
    return max(min(to_target, to_limit), 1)


def points_to_certainty(standing: Standing, rules: Rules) -> float:
    """The points that a whole match is worth, at the rate that holds in an even one."""
    return 4 * LUCK_OF_A_HAND * sqrt(hands_left(standing, rules))


def win_chance(standing: Standing, rules: Rules, side: Side) -> float:
    """A partnership's, between hands."""
    if winner := standing.winner(rules):
        return float(winner is side)
    (rival,) = rules.rivals_of(side)
    a_set = A_SET_IN_HAND * hands_left(standing, rules)
    ours, theirs = (
        standing.score[each] - BAG_COST * standing.bags[each] - a_set * standing.sets[each]
        for each in (side, rival)
    )
    logit = 4 * (ours - theirs) / points_to_certainty(standing, rules)
    return 1 / (1 + exp(-min(max(logit, -30), 30)))


def cost_of_a_set(table: Table, side: Side) -> float:
    """In points, over and above those that it loses in the hand."""
    if table.is_on_its_last_set(side):
        return A_LAST_SET
    return table.rules.two_sets_lose * A_SET_IN_HAND * hands_left(table.standing, table.rules)


def bags_are_beside_the_point(table: Table, seat: Seat) -> bool:
    """Whether the match hangs on tricks: on a second set, or on a Boston."""
    rules = table.rules
    rivals = rules.rivals_of(rules.side_of(seat))
    if table.is_bidding:
        return False
    if any(table.is_on_its_last_set(side) and table.is_open(side) for side in rivals):
        return True
    is_one_sided = max(map(table.taken, rules.sides)) == len(table.tricks) >= BOSTON_IN_SIGHT
    return rules.boston_wins and is_one_sided
