"""When a side is about to win the match, only the goals that decide it are worth naming."""

from collections.abc import Iterator

from game.engine.seats import Side

from .goals import Aim, Goal
from .situation import Situation


def deciding_goals(now: Situation) -> set[Goal]:
    """Give nothing if the match goes on, or is won whatever happens. Any goal will then do."""
    winner, own_nil = now.about_to_win, Goal(Aim.STAY_ON_NIL, now.seat)
    if winner is None:
        return set()
    if winner is not now.side:
        return {own_nil, *_ways_to_stop(now, winner)}
    at_risk = set(_ways_to_hold_on(now))
    return {own_nil, *at_risk} if at_risk else set()


def _ways_to_stop(now: Situation, rival: Side) -> Iterator[Goal]:
    if now.a_set_would_stop(rival):
        yield Goal(Aim.SET, rival.seats[0])
        yield Goal(Aim.MAKE, now.seat)  # the same plays serve both
    if now.bags_would_stop(rival):
        yield Goal(Aim.DODGE_BAGS, rival.seats[0])
    for seat in filter(now.table.on_nil, rival.seats):
        if now.stops(now.course.if_nil_lost(seat)):
            yield Goal(Aim.SINK_NIL, seat)


def _ways_to_hold_on(now: Situation) -> Iterator[Goal]:
    fears_bags = now.is_near_the_penalty(now.side) and now.bags_would_stop(now.side)
    if fears_bags:
        yield Goal(Aim.DODGE_BAGS, now.seat)
    if now.a_set_would_stop(now.side) and not (fears_bags and now.spades_suffice):
        yield Goal(Aim.MAKE, now.seat)
    if now.partner is not None and now.partner_on_nil:
        yield Goal(Aim.COVER_NIL, now.partner)
