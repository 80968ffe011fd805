"""What a side is trying to do now. A reason starts from this, as a teacher's would."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.cards import SPADES
from game.engine.projection import may_end_now
from game.engine.reading import Reading
from game.engine.seats import Seat, Side
from game.engine.table import Phase

from .race import a_set_stops, bags_stop, goes_out_ahead, room_for_bags
from .stakes import Aim

WORTH_A_FIGHT = 2  # tricks that the rivals can spare
NIL_AIMS = (Aim.STAY_ON_NIL, Aim.COVER_NIL, Aim.SINK_NIL)


class Plan(NamedTuple):
    aim: Aim
    subject: Seat  # whose Nil, contract or bags


def plans(reading: Reading) -> Iterator[Plan]:
    """Those that the table calls for at a glance, the most pressing first."""
    table, seat, partner = reading.table, reading.seat, reading.partner
    if reading.can_make_nil:
        yield Plan(Aim.STAY_ON_NIL, seat)
        return
    if partner is not None and table.on_nil(partner):
        yield Plan(Aim.COVER_NIL, partner)
    if table.phase is Phase.PASSING:
        return
    yield from (Plan(Aim.SINK_NIL, each) for each in filter(table.on_nil, reading.opponents))
    has_leisure = spare_tricks(reading) > WORTH_A_FIGHT or not reading.they_need
    is_at_ease = has_leisure and is_in_hand(reading) and not may_end_now(table)
    if table.bags_count and (is_at_ease or _only_bags_will_do(reading)):
        yield Plan(Aim.DODGE_BAGS, seat)
    if is_in_doubt(reading, reading.side):
        yield Plan(Aim.MAKE, seat)
    for rival in sorted(reading.rivals, key=lambda each: not a_set_stops(reading, each)):
        if is_worth_setting(reading, rival):
            yield Plan(Aim.SET, rival.seats[0])
    if not is_in_doubt(reading, reading.side) and not _only_a_set_will_do(reading):
        yield Plan(Aim.DODGE_BAGS, seat)


def makes_sense(reading: Reading, plan: Plan) -> bool:
    """A forecast may favour a stake that no player would name, such as bags while far from home."""
    table = reading.table
    if table.phase is Phase.PASSING or reading.can_make_nil or plan.aim is Aim.STAY_ON_NIL:
        return plan in plans(reading)
    if plan.aim is not Aim.DODGE_BAGS:
        return True
    if _only_a_set_will_do(reading):
        return False
    if not is_in_doubt(reading, reading.side) or _only_bags_will_do(reading):
        return True
    if goes_out_ahead(reading, reading.side) and not bags_stop(reading, reading.side):
        return is_in_hand(reading)
    is_partners = bool(reading.trick.cards) and reading.trick.winner is reading.partner
    has_time = 2 * (reading.needs - is_partners) < table.tricks_left or is_in_hand(reading)
    return table.bags_count and spare_tricks(reading) > 0 and has_time


def is_in_doubt(reading: Reading, side: Side) -> bool:
    """Whether the contract is open, and the trick in progress is not bound to settle it."""
    table, trick = reading.table, reading.trick
    if side is not reading.side and not reading.still_to_play and trick.winner is reading.partner:
        return table.is_open(side) and table.needs(side) < table.tricks_left
    is_theirs = bool(trick.cards) and trick.winner in reading.opponents
    is_lost = is_theirs and not reading.winners and not _partner_may_win(reading)
    if not is_lost or not table.rules.has_partners or table.bid_nil(trick.winner):
        return table.is_open(side)
    is_settled = table.needs(side) == (table.tricks_left if side is reading.side else 1)
    return table.is_open(side) and not is_settled


def _partner_may_win(reading: Reading) -> bool:
    best = reading.trick.best
    is_top_spade = reading.is_trump(best) and reading.is_boss(best)
    return reading.partner in reading.still_to_play and not is_top_spade


def is_worth_setting(reading: Reading, rival: Side) -> bool:
    table = reading.table
    is_near = table.tricks_left - table.needs(rival) <= WORTH_A_FIGHT
    is_worthwhile = is_near or not table.bags_count or a_set_stops(reading, rival)
    return is_in_doubt(reading, rival) and is_worthwhile


def _only_a_set_will_do(reading: Reading) -> bool:
    """To keep the match alive."""
    return any(
        is_in_doubt(reading, rival)
        and a_set_stops(reading, rival)
        and not bags_stop(reading, rival)
        for rival in reading.rivals
    )


def _only_bags_will_do(reading: Reading) -> bool:
    """To keep the match alive, though giving that many costs the seat's own contract."""
    table = reading.table
    return any(
        table.needs(rival) <= 0 and room_for_bags(table, rival) > spare_tricks(reading)
        for rival in reading.rivals
        if bags_stop(reading, rival)
    )


def spare_tricks(reading: Reading) -> int:
    """The tricks to come that no contract needs."""
    return reading.table.tricks_left - reading.needs - reading.they_need


def is_in_hand(reading: Reading) -> bool:
    """Whether the seat's own spades are sure to win what its contract lacks."""
    can_wait = reading.table.led is not SPADES and not all(map(reading.is_trump, reading.legal))
    sure = reading.sure_trumps if can_wait else reading.spades_in_hand
    return 0 < reading.needs <= sure and not reading.wins_only_bags


def has_ducked(reading: Reading, seat: Seat) -> bool:
    """Whether the seat is on Nil, and out of danger in the trick in progress."""
    has_played = seat is not reading.seat and seat not in reading.still_to_play
    return reading.table.on_nil(seat) and has_played and reading.trick.winner is not seat
