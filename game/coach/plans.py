"""What a side is trying to do now. A reason starts from this, as a teacher's would."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.going_out import score_if_made
from game.bots.match_odds import may_end_now
from game.engine.reading import Reading
from game.engine.scoring import BAG_COST
from game.engine.seats import Seat, Side
from game.engine.table import Phase

from .names import Names, counted
from .stakes import Aim

NEAR_PENALTY = 3  # bags
WORTH_A_FIGHT = 2  # tricks that the rivals can spare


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
    has_leisure = table.bags_count and _spare(reading) > WORTH_A_FIGHT and not may_end_now(table)
    if has_leisure and _is_in_hand(reading):
        yield Plan(Aim.DODGE_BAGS, seat)
    if table.is_open(reading.side):
        yield Plan(Aim.MAKE, seat)
    for rival in filter(table.is_open, reading.rivals):
        is_near = table.tricks_left - table.needs(rival) <= WORTH_A_FIGHT
        if is_near or not table.bags_count or goes_out_ahead(reading, rival):
            yield Plan(Aim.SET, rival.seats[0])
    if not table.is_open(reading.side):
        yield Plan(Aim.DODGE_BAGS, seat)


def makes_sense(reading: Reading, plan: Plan) -> bool:
    """A forecast may favour a stake that no player would name, such as bags while far from home."""
    table = reading.table
    if table.phase is Phase.PASSING or reading.can_make_nil or plan.aim is Aim.STAY_ON_NIL:
        return plan in plans(reading)
    if plan.aim is not Aim.DODGE_BAGS or not table.is_open(reading.side):
        return True
    has_time = 2 * reading.needs < table.tricks_left or _is_in_hand(reading)
    return table.bags_count and _spare(reading) > 0 and has_time


def _spare(reading: Reading) -> int:
    """The tricks to come that no contract needs."""
    return reading.table.tricks_left - reading.needs - reading.they_need


def _is_in_hand(reading: Reading) -> bool:
    """Whether the seat's own spades are sure to win what its contract lacks."""
    return 0 < reading.needs <= reading.spades_in_hand and not reading.wins_only_bags


def in_words(reading: Reading, names: Names, plan: Plan) -> str:
    side = reading.table.rules.side_of(plan.subject)
    match plan.aim:
        case Aim.MAKE:
            return _making(reading, names)
        case Aim.SET:
            return _setting(reading, names, side)
        case Aim.DODGE_BAGS:
            return _ducking(reading, names, side)
        case Aim.SINK_NIL:
            why = " before it wins the match" if _is_decisive(reading, plan) else ""
            return f"the aim is to sink {names.whose(plan.subject)} Nil{why}"
    nil = f"{names.whose(plan.subject)} Nil"
    if plan.aim is Aim.STAY_ON_NIL and not reading.still_to_play and not reading.losers:
        return f"every card wins this trick, so {nil} is lost"
    return f"{nil} can win the match" if _is_decisive(reading, plan) else f"{nil} comes first"


def goes_out_ahead(reading: Reading, side: Side) -> bool:
    """If every contract and Nil that is still alive comes home, bags aside."""
    table, rules = reading.table, reading.table.rules
    score = score_if_made(table, side)
    is_enough = score >= rules.winning_score or table.is_last_hand
    return is_enough and all(score > score_if_made(table, each) for each in rules.rivals_of(side))


def _is_decisive(reading: Reading, plan: Plan) -> bool:
    return goes_out_ahead(reading, reading.table.rules.side_of(plan.subject))


def _needs(reading: Reading, names: Names, side: Side) -> str:
    table, need = reading.table, names.they_do(side, "need")
    needs, left = table.needs(side), table.tricks_left
    if not table.tricks:
        return f"{need} {counted(needs, 'trick')}"
    return f"{need} every trick left" if needs == left else f"{need} {needs} of the last {left}"


def _making(reading: Reading, names: Names) -> str:
    words = _needs(reading, names, reading.side)
    if reading.wins_only_bags and reading.partner is not None:
        needs = f"{names.does(reading.partner, 'need')} {reading.needs} more"
        return f"{needs}, and {names.whose(reading.seat)} tricks do not count toward it"
    if reading.table.is_on_its_last_set(reading.side):
        return f"{words}, or the match is lost"
    return f"{words} to go out" if goes_out_ahead(reading, reading.side) else words


def _setting(reading: Reading, names: Names, rival: Side) -> str:
    table, needs = reading.table, _needs(reading, names, rival)
    if table.is_on_its_last_set(rival):
        return f"{needs}, and a set wins the match"
    is_stopped = score_if_made(table, rival) - table.swing(rival) < table.rules.winning_score
    if is_stopped and goes_out_ahead(reading, rival):
        return f"{needs} to go out, so play for the set"
    if table.is_open(reading.side) and not reading.wins_only_bags:
        theirs = f"{names.they_do(rival, 'need')} {table.needs(rival)}"
        is_tight = _spare(reading) <= 1
        both = f"{_needs(reading, names, reading.side)} and {theirs}"
        return f"{both}, so every trick counts" if is_tight else both
    return f"{needs}, so play for the set"


def _ducking(reading: Reading, names: Names, side: Side) -> str:
    table, ours = reading.table, reading.side
    if table.bids_itself:
        return "every trick scores 10"
    if not table.bags_count:
        return "extra tricks cost nothing"
    limit = table.rules.bag_limit
    for each in (side, ours, *reading.rivals):
        bags = table.standing.bags[each] + max(-table.needs(each), 0)
        can_take_more = table.tricks_left > table.needs(each)
        if can_take_more and limit - NEAR_PENALTY <= bags < limit:
            has = names.they_do(each, "have")
            return f"{has} {bags} bags and {limit} cost {BAG_COST * limit}, so duck"
    if _is_in_hand(reading):
        return f"{names.whose(reading.seat)} top spades will make the contract, so duck the bags"
    if table.is_open(ours):
        spare = counted(_spare(reading), "trick")
        return f"{_needs(reading, names, ours)}, but with {spare} unbid there is time to duck bags"
    if table.is_set(ours):
        return f"{names.they_do(ours, 'are')} set, so give the others the bags"
    return (
        f"{names.they_do(ours, 'are')} home, so duck" if table.contract(ours) else "duck the bags"
    )
