"""What the state of a match is worth, beyond the points of the hand in play."""

from itertools import product
from math import exp, prod, sqrt
from operator import add

from game.engine.moves import Move
from game.engine.rules import FLOOR, Rules
from game.engine.scoring import BAG_COST, forfeit
from game.engine.seat_view import SeatView
from game.engine.seats import Seat, Side
from game.engine.standing import Standing
from game.engine.table import Table

from .network.facts import TYPICAL_BID
from .prospect import Prospect

A_HAND = 60  # points that the leader gains, on average
LUCK_OF_A_HAND = 32  # points; the scale of a logistic curve
A_SET_IN_HAND = 7  # points for each hand still to play, where two sets lose
A_LAST_SET = 300  # points: about what the whole match is worth
A_BIG_HAND = 150  # points
BOSTON_IN_SIGHT = MOST_OVERTRICKS = 6  # tricks


def hands_left(standing: Standing, rules: Rules) -> float:
    to_target = (rules.winning_score - max(standing.score)) / A_HAND + 0.5
    to_limit = rules.most_hands - standing.played if rules.most_hands else to_target
    return max(min(to_target, to_limit), 1)


def points_to_certainty(standing: Standing, rules: Rules) -> float:
    """The points that a whole match is worth, at the rate that holds in an even one."""
    return 4 * LUCK_OF_A_HAND * sqrt(hands_left(standing, rules))


def win_chance(standing: Standing, rules: Rules, side: Side) -> float:
    """Between hands. In Solo it is the chance of staying ahead of the best rival."""
    if winner := standing.winner(rules):
        return float(winner is side)
    rival = max(rules.rivals_of(side), key=standing.score.__getitem__)
    a_set = A_SET_IN_HAND * hands_left(standing, rules)
    ours, theirs = (
        standing.score[each]
        - BAG_COST * standing.bags[each]
        - (a_set * standing.sets[each] if rules.two_sets_lose else 0)
        for each in (side, rival)
    )
    logit = 4 * (ours - theirs) / points_to_certainty(standing, rules)
    return 1 / (1 + exp(-min(max(logit, -30), 30)))


def may_end_now(table: Table) -> bool:
    """Whether a good hand, or a bad one, could end the match."""
    rules, score = table.rules, table.standing.score
    is_near = max(score) + A_BIG_HAND >= rules.winning_score
    is_near |= rules.has_floor and min(score) - A_BIG_HAND <= FLOOR
    return is_near or table.is_last_hand or any(map(table.is_on_its_last_set, rules.sides))


def match_chance(view: SeatView, move: Move, prospect: Prospect) -> float:
    """The mover's side's, taking each contract, Nil and bag penalty to fall on its own."""
    table, rules = view.table.after(move), view.table.rules
    before, total = table.standing, 0.0
    for fates in product(*(_fates(table, side, prospect) for side in rules.sides)):
        chances, score, bags, were_set = zip(*fates, strict=True)
        sets = tuple(map(add, before.sets, were_set)) if rules.two_sets_lose else before.sets
        after = Standing(score, bags, sets, before.played + rules.counts_hands)
        total += prod(chances) * win_chance(after, rules, rules.side_of(view.seat))
    return total


def _fates(table: Table, side: Side, prospect: Prospect) -> list[tuple[float, int, int, bool]]:
    """Each has its chance, the side's score and bags after it, and whether the side is set."""
    rules, made = table.rules, prospect.made[side]
    unbid = TYPICAL_BID * sum(table.bids[seat] is None for seat in side.seats)
    whole, part = divmod(min(prospect.overtricks[side] / max(made, 0.2), MOST_OVERTRICKS), 1)
    contracts = [
        (made * share, table.prize(side) + unbid, int(whole) + more, False)
        for more, share in enumerate((1 - part, part))
    ] + [(1 - made, -forfeit(table.contract(side)) - unbid, 0, True)]
    nils = [(1.0, 0)]
    for seat in filter(table.bid_nil, side.seats):
        chance, stake = prospect.nils[seat], rules.stake(table.bids[seat])
        ways = ((chance, stake), (1 - chance, -stake))
        nils = [(so_far * each, points + more) for so_far, points in nils for each, more in ways]
    fates = []
    for (chance, points, over, is_set), (nil_chance, nil_points) in product(contracts, nils):
        paid, bags = divmod(table.standing.bags[side] + over * table.bags_count, rules.bag_limit)
        points += nil_points + over * table.overtrick_value - paid * BAG_COST * rules.bag_limit
        if chance * nil_chance:
            fates.append((chance * nil_chance, table.standing.score[side] + points, bags, is_set))
    return fates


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
