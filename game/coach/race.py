"""How a hand in play bears on the match: who is going out, and what could stop them."""

from game.bots.going_out import score_if_made
from game.engine.scoring import BAG_COST
from game.engine.seats import Side
from game.engine.table import Table

NEAR_PENALTY = 3  # bags


def goes_out_ahead(table: Table, side: Side) -> bool:
    """If every contract and Nil that is still alive comes home, with no more bags."""
    score = _finish(table, side)
    is_enough = score >= table.rules.winning_score or table.is_last_hand
    return is_enough and all(score > _finish(table, each) for each in table.rules.rivals_of(side))


def a_set_stops(table: Table, side: Side) -> bool:
    return table.is_open(side) and _is_stopped(table, side, table.swing(side))


def sinking_stops(table: Table, side: Side) -> bool:
    stakes = [table.rules.stake(table.bids[seat]) for seat in side.seats if table.on_nil(seat)]
    return bool(stakes) and _is_stopped(table, side, 2 * max(stakes))


def bags_stop(table: Table, side: Side) -> bool:
    loss = bag_penalty(table) - room_for_bags(table, side)
    is_home = table.needs(side) <= 0  # and so a long way to the penalty is the only way
    is_in_reach = (
        table.bags_count and is_home and 0 < room_for_bags(table, side) <= table.tricks_left
    )
    given = max(table.needs(side), 0) + room_for_bags(table, side)
    is_possible = is_in_reach or is_near_the_penalty(table, side)
    return is_possible and _is_stopped(table, side, loss, given)


def bags_held(table: Table, side: Side) -> int:
    """With those of this hand, a failed Nil's among them."""
    return table.standing.bags[side] + table.result(side).new_bags


def room_for_bags(table: Table, side: Side) -> int:
    """How many more bring the penalty."""
    return table.rules.bag_limit - bags_held(table, side)


def bag_penalty(table: Table) -> int:
    return BAG_COST * table.rules.bag_limit


def is_near_the_penalty(table: Table, side: Side) -> bool:
    """Whether a few more bags would bring it, and this hand has that many to give."""
    most = min(NEAR_PENALTY, table.tricks_left - max(table.needs(side), 0))
    return table.bags_count and 0 < room_for_bags(table, side) <= most


def _finish(table: Table, side: Side) -> int:
    return score_if_made(table, side) + table.result(side).penalty


def _is_stopped(table: Table, side: Side, loss: int, tricks: int = 0) -> bool:
    """Whether the side is going out, and would not be after a loss for which it takes `tricks`."""
    left = _finish(table, side) - loss
    is_short = left < table.rules.winning_score and not table.is_last_hand
    is_caught = any(
        left <= _finish(table, each) and table.needs(each) <= table.tricks_left - tricks
        for each in table.rules.rivals_of(side)
    )
    return goes_out_ahead(table, side) and (is_short or is_caught)
