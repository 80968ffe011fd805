"""How a hand in play bears on the match: who is going out, and what could stop them."""

from collections.abc import Collection, Mapping

from game.bots.going_out import score_if_made
from game.engine.reading import Reading
from game.engine.scoring import BAG_COST
from game.engine.seats import Side
from game.engine.table import Table

NEAR_PENALTY = 3  # bags


def goes_out_ahead(reading: Reading, side: Side) -> bool:
    """If every contract and Nil that is still alive comes home, with no more bags."""
    return _winner(reading) is side


def a_set_stops(reading: Reading, side: Side) -> bool:
    is_open = reading.table.is_open(side)
    return is_open and goes_out_ahead(reading, side) and _winner(reading, [side]) is not side


def a_last_set_loses(reading: Reading, side: Side) -> bool:
    """It need not, if the other side has its second set too."""
    return reading.table.is_on_its_last_set(side) and _winner(reading, [side]) not in (side, None)


def sinking_stops(reading: Reading, side: Side) -> bool:
    table = reading.table
    stakes = [table.rules.stake(table.bids[seat]) for seat in side.seats if table.on_nil(seat)]
    loss = {side: 2 * max(stakes, default=0)}
    return goes_out_ahead(reading, side) and _winner(reading, losses=loss) is not side


def bags_stop(reading: Reading, side: Side) -> bool:
    """A distant penalty counts only against a side that is home, and so cannot be set."""
    table = reading.table
    room, needs = room_for_bags(table, side), max(table.needs(side), 0)
    left = table.tricks_left - needs - room  # for the others
    if not table.bags_count or room <= 0 or left < 0 or (needs and room > NEAR_PENALTY):
        return False
    starved = [each for each in table.rules.rivals_of(side) if table.needs(each) > left]
    loss = {side: bag_penalty(table) - room}
    return goes_out_ahead(reading, side) and _winner(reading, starved, loss) is not side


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


def _winner(
    reading: Reading, to_be_set: Collection[Side] = (), losses: Mapping[Side, int] | None = None
) -> Side | None:
    """Of the match, if the hand ends on course but for those sets and losses."""
    table, rules, standing = reading.table, reading.table.rules, reading.table.standing

    def score(side: Side) -> int:
        a_set = table.swing(side) if side in to_be_set and table.is_open(side) else 0
        return _on_course_for(reading, side) - a_set - (losses or {}).get(side, 0)

    def sets(side: Side) -> int:
        return standing.sets[side] + (side in to_be_set or table.is_set(side))

    return standing._replace(
        score=tuple(map(score, rules.sides)),
        sets=tuple(map(sets, rules.sides)) if rules.two_sets_lose else standing.sets,
        played=standing.played + 1,
    ).winner(rules)


def _on_course_for(reading: Reading, side: Side) -> int:
    table, seat = reading.table, reading.seat
    is_doomed = side is reading.side and table.on_nil(seat) and not reading.can_make_nil
    lost_nil = 2 * table.rules.stake(table.bids[seat]) if is_doomed else 0
    return score_if_made(table, side) + table.result(side).penalty - lost_nil
