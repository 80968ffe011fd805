"""How a hand in play bears on the match: who is going out, and what could stop them."""

from functools import reduce

from game.engine.projection import Projection
from game.engine.reading import Reading
from game.engine.scoring import BAG_COST
from game.engine.seats import Side
from game.engine.table import Table

NEAR_PENALTY = 3  # bags


def goes_out_ahead(reading: Reading, side: Side) -> bool:
    """If every contract and Nil that is still alive comes home, with no more bags."""
    return _course(reading).winner is side


def a_set_stops(reading: Reading, side: Side) -> bool:
    is_on_its_way = reading.table.is_open(side) and goes_out_ahead(reading, side)
    return is_on_its_way and _course(reading).if_set(side).winner is not side


def a_last_set_loses(reading: Reading, side: Side) -> bool:
    """It need not, if the other side has its second set too."""
    if not reading.table.is_on_its_last_set(side):
        return False
    return _course(reading).if_set(side).winner not in (side, None)


def sinking_stops(reading: Reading, side: Side) -> bool:
    nils = filter(reading.table.on_nil, side.seats)
    can_be_stopped = (_course(reading).if_nil_lost(seat).winner is not side for seat in nils)
    return goes_out_ahead(reading, side) and any(can_be_stopped)


def bags_stop(reading: Reading, side: Side) -> bool:
    """A distant penalty counts only against a side that is home, and so cannot be set."""
    table = reading.table
    room, needs = room_for_bags(table, side), max(table.needs(side), 0)
    left = table.tricks_left - needs - room  # for the others
    if not table.bags_count or room <= 0 or left < 0 or (needs and room > NEAR_PENALTY):
        return False
    starved = [each for each in table.rules.rivals_of(side) if table.needs(each) > left]
    bagged = reduce(Projection.if_set, starved, _course(reading).adding(side, room))
    return goes_out_ahead(reading, side) and bagged.winner is not side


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


def _course(reading: Reading) -> Projection:
    """Project the hand on course, but for a Nil of the seat's own that its spades must sink."""
    course = Projection.on_course(reading.table)
    is_doomed = reading.table.on_nil(reading.seat) and not reading.can_make_nil
    return course.if_nil_lost(reading.seat) if is_doomed else course
