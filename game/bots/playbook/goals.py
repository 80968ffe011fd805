"""What a seat may be playing for. Each function gives its goal, if the table calls for it."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.projection import bags_are_beside_the_point
from game.engine.seats import Seat

from .outlook import NEAR_PENALTY
from .situation import Situation

WITHIN_REACH = 1  # trick that the rivals can spare and still be worth trying to set
ROOMY_TABLE = 4  # tricks that nobody needs


class Aim(StrEnum):
    """What a decision is about. Stats, lessons and puzzles call it the theme."""

    BID = "bid"
    MAKE = "make"
    SET = "set"
    STAY_ON_NIL = "stay_on_nil"
    COVER_NIL = "cover_nil"
    SINK_NIL = "sink_nil"
    DODGE_BAGS = "dodge_bags"  # or hand them to a rival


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
    return None if now.partner_is_exposed else _sinking(now)


def their_nil_before_ours(now: Situation) -> Goal | None:
    return _sinking(now) if now.partner_is_exposed else None


def _sinking(now: Situation) -> Goal | None:
    if now.their_nil is None or now.can_make_nil:
        return None
    return Goal(Aim.SINK_NIL, now.their_nil)


def own_bid(now: Situation) -> Goal | None:
    return Goal(Aim.MAKE, now.seat) if now.needs_tricks else None


def free_tricks(now: Situation) -> Goal | None:
    """Win tricks wherever an extra one costs nothing."""
    is_free = not now.table.bags_count or bags_are_beside_the_point(now.table, now.seat)
    return Goal(Aim.MAKE, now.seat) if is_free else None


def a_set(now: Situation) -> Goal | None:
    """Set a side that has few tricks to spare, unless it takes enough bags for the penalty."""
    targets = list(filter(now.table.is_open, now.contenders))
    can_spare = now.table.tricks_left - now.they_need - now.spades_in_hand
    brings_the_penalty = now.table.bags_count and can_spare + 1 >= now.bags_to_penalty(now.side)
    if not targets or can_spare > WITHIN_REACH or brings_the_penalty:
        return None
    return Goal(Aim.SET, max(targets, key=now.table.needs).seats[0])


def a_set_to_survive(now: Situation) -> Goal | None:
    rival = next(filter(now.a_set_would_stop, now.contenders), None)
    return None if rival is None else Goal(Aim.SET, rival.seats[0])


def their_penalty(now: Situation) -> Goal | None:
    """Give bags to a side that has made its bid. Only the match outranks the seat's own."""
    for rival in now.contenders:
        if now.table.needs(rival) > 0:
            is_worth_it = (
                now.bags_would_stop(rival) and now.tricks_to_penalty(rival) <= NEAR_PENALTY
            )
        else:
            is_idle = not now.needs_tricks and now.is_near_the_penalty(rival)
            is_worth_it = is_idle or now.bags_would_stop(rival)
        if is_worth_it:
            return Goal(Aim.DODGE_BAGS, rival.seats[0])
    return None


def own_penalty(now: Situation) -> Goal | None:
    if not now.is_near_the_penalty(now.side):
        return None
    return _own_bags(now) if now.bags_to_penalty(now.side) <= now.spare_tricks else None


def roomy_table(now: Situation) -> Goal | None:
    return _own_bags(now) if now.needs_tricks and now.spare_tricks >= ROOMY_TABLE else None


def spades_suffice(now: Situation) -> Goal | None:
    return _own_bags(now) if now.spades_suffice and not a_set(now) else None


def winners_suffice(now: Situation) -> Goal | None:
    in_hand = now.spades_in_hand + sum(map(now.is_likely_to_cash, now.view.cards))
    winners = in_hand + now.partner_is_ahead
    return _own_bags(now) if now.needs_tricks and now.needs <= winners else None


def bid_made(now: Situation) -> Goal | None:
    return _own_bags(now) if now.needs <= 0 and not now.wins_only_bags else None


def failed_nil(now: Situation) -> Goal | None:
    return _own_bags(now) if now.wins_only_bags and now.table.won[now.seat] else None


def _own_bags(now: Situation) -> Goal | None:
    return None if free_tricks(now) else Goal(Aim.DODGE_BAGS, now.seat)
