"""What a seat may be playing for. Each function gives its goal, if the table calls for it."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.projection import Projection, bags_are_beside_the_point, may_end_now
from game.engine.seats import Seat, Side

from .situation import Situation

WITHIN_REACH = 1  # trick that the rivals can spare and still be worth trying to set
ROOMY_TABLE = 4  # tricks that nobody needs
NEAR_PENALTY = 3  # bags


class Aim(StrEnum):
    """The kinds of stake. Stats, lessons and puzzles are sorted by these."""

    BID = "bid"
    MAKE = "make"
    SET = "set"
    STAY_ON_NIL = "stay_on_nil"
    COVER_NIL = "cover_nil"
    SINK_NIL = "sink_nil"
    DODGE_BAGS = "dodge_bags"


class Goal(NamedTuple):
    aim: Aim
    seat: Seat  # whose Nil it is, or one of the side whose bid or bags


def own_nil(now: Situation) -> Goal | None:
    return Goal(Aim.STAY_ON_NIL, now.seat) if now.can_make_nil else None


def partners_nil(now: Situation) -> Goal | None:
    if now.partner is None or not now.partner_on_nil or now.can_make_nil:
        return None
    return Goal(Aim.COVER_NIL, now.partner)


def their_nil(now: Situation) -> Goal | None:
    if now.their_nil is None or now.can_make_nil:
        return None
    return Goal(Aim.SINK_NIL, now.their_nil)


def their_winning_nil(now: Situation) -> Goal | None:
    """Sink a Nil that would otherwise win the match."""
    if not (goal := their_nil(now)) or not may_end_now(now.table):
        return None
    rival = now.table.rules.side_of(goal.seat)
    return goal if _stops(now, now.course.if_nil_lost(goal.seat), rival) else None


def their_nil_before_ours(now: Situation) -> Goal | None:
    """Attack a Nil although the partner's has yet to get through this trick."""
    return their_nil(now) if now.partner_is_exposed else None


def own_bid(now: Situation) -> Goal | None:
    return Goal(Aim.MAKE, now.seat) if now.needs_tricks and not spades_suffice(now) else None


def free_tricks(now: Situation) -> Goal | None:
    """Win tricks wherever an extra one costs nothing."""
    is_free = not now.table.bags_count or bags_are_beside_the_point(now.table, now.seat)
    return Goal(Aim.MAKE, now.seat) if is_free else None


def a_set(now: Situation) -> Goal | None:
    targets = list(filter(now.table.is_open, now.rivals))
    can_spare = now.table.tricks_left - now.they_need - now.spades_in_hand
    brings_the_penalty = now.table.bags_count and can_spare + 1 >= bags_to_penalty(now, now.side)
    if not targets or can_spare > WITHIN_REACH or brings_the_penalty:
        return None
    return Goal(Aim.SET, max(targets, key=now.table.needs).seats[0])


def a_set_to_survive(now: Situation) -> Goal | None:
    """Set a side that would otherwise win the match, however long the odds."""
    if not may_end_now(now.table) or (now.needs_tricks and not now.spades_suffice):
        return None
    for rival in filter(now.table.is_open, now.rivals):
        if _stops(now, now.course.if_set(rival), rival):
            return Goal(Aim.SET, rival.seats[0])
    return None


def their_penalty(now: Situation) -> Goal | None:
    """Give tricks to a side that is near its penalty. Only the match outranks a bid or a set."""
    table = now.table
    for rival in now.rivals if table.bags_count else ():
        room, is_made = bags_to_penalty(now, rival), table.needs(rival) <= 0
        if room <= 0 or tricks_to_penalty(now, rival) > min(table.tricks_left, NEAR_PENALTY):
            continue
        if (is_made and not now.needs_tricks) or _stops(now, now.course.adding(rival, room), rival):
            return Goal(Aim.DODGE_BAGS, rival.seats[0])
    return None


def bid_made(now: Situation) -> Goal | None:
    return _own_bags(now) if now.needs <= 0 and not now.wins_only_bags else None


def failed_nil(now: Situation) -> Goal | None:
    return _own_bags(now) if now.wins_only_bags and now.table.won[now.seat] else None


def roomy_table(now: Situation) -> Goal | None:
    """Dodge bags from the start, when the bids leave many tricks that nobody needs."""
    return _own_bags(now) if now.spare_tricks >= ROOMY_TABLE and _can_afford_to_duck(now) else None


def spades_suffice(now: Situation) -> Goal | None:
    return _own_bags(now) if now.spades_suffice and not a_set(now) else None


def safe_bid(now: Situation) -> Goal | None:
    return _own_bags(now) if now.spare_tricks > 0 and _can_afford_to_duck(now) else None


def _own_bags(now: Situation) -> Goal | None:
    """Fear bags, unless they are free or a rival is about to win the match."""
    is_losing = may_end_now(now.table) and now.course.winner in now.rivals
    return None if is_losing or free_tricks(now) else Goal(Aim.DODGE_BAGS, now.seat)


def _can_afford_to_duck(now: Situation) -> bool:
    """A bid that wins the match is made first, unless the spare tricks could bring the penalty."""
    is_winning = may_end_now(now.table) and now.course.winner is now.side
    fears_the_penalty = now.spare_tricks >= bags_to_penalty(now, now.side)
    return now.needs_tricks and (fears_the_penalty or not is_winning)


def bags_to_penalty(now: Situation, side: Side) -> int:
    table = now.table
    return table.rules.bag_limit - table.standing.bags[side] - table.result(side).new_bags


def tricks_to_penalty(now: Situation, side: Side) -> int:
    return max(now.table.needs(side), 0) + bags_to_penalty(now, side)


def _stops(now: Situation, instead: Projection, side: Side) -> bool:
    """Say whether the side is on course to win the match, and would not with that finish."""
    return now.course.winner is side and instead.winner is not side
