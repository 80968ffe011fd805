"""A plan in words, with what it means for the match."""

from game.engine.cards import SPADES
from game.engine.reading import Reading
from game.engine.seats import Side
from game.engine.table import Phase

from . import race
from .names import Names, counted, listed
from .plans import Plan, is_in_doubt, is_in_hand, spare_tricks
from .stakes import Aim

A_LONG_SHOT = 5  # tricks that the rivals can spare
SPARE_TRUMPS = 3  # beyond the tricks needed


def in_words(reading: Reading, names: Names, plan: Plan) -> str:
    side = reading.table.rules.side_of(plan.subject)
    match plan.aim:
        case Aim.MAKE:
            parts = _making(reading, names), _threat(reading, names) or _rider(reading, names)
            return ", and ".join(filter(None, parts))
        case Aim.SET:
            return _setting(reading, names, side)
        case Aim.DODGE_BAGS:
            return _ducking(reading, names, side)
        case Aim.SINK_NIL:
            return _sinking(reading, names, plan)
    return _saving(reading, names, plan)


def _sinking(reading: Reading, names: Names, plan: Plan) -> str:
    table, partner = reading.table, reading.partner
    is_slipping = table.is_open(reading.side) and not is_in_doubt(reading, reading.side)
    words = f"the aim is to sink {names.whose(plan.subject)} Nil"
    if race.goes_out_ahead(reading, table.rules.side_of(plan.subject)):
        words += " before it wins the match"
    elif race.goes_out_ahead(reading, reading.side) and not is_slipping:
        return (
            f"{_going_out(reading, names)}, and {names.whose(plan.subject)} Nil is a second target"
        )
    if partner in reading.still_to_play and reading.partner_on_nil:
        words += ", even at some risk to the other Nil"
    return words


def _going_out(reading: Reading, names: Names) -> str:
    """What is left to do, for a side that is on course to win the match."""
    if reading.partner is not None and reading.partner_on_nil:
        return f"{names.whose(reading.partner)} Nil can win the match"
    if race.a_set_stops(reading, reading.side):
        return _making(reading, names)
    return f"{names.they_do(reading.side, 'are')} going out"


def _saving(reading: Reading, names: Names, plan: Plan) -> str:
    nil = f"{names.whose(plan.subject)} Nil"
    if plan.aim is Aim.STAY_ON_NIL and not reading.still_to_play and not reading.losers:
        return f"every card wins this trick, so {nil} is lost"
    if race.goes_out_ahead(reading, reading.side):
        return f"{nil} can win the match"
    threat = _threat(reading, names) if reading.table.phase is Phase.PLAYING else ""
    return f"{threat}, but this card can still help {nil}" if threat else f"{nil} comes first"


def _threat(reading: Reading, names: Names) -> str:
    """Empty unless a rival is going out, and can be stopped."""
    for rival in reading.rivals:
        if ways := _ways_to_stop(reading, names, rival):
            return f"{names.they_do(rival, 'go')} out unless {ways}"
    return ""


def _ways_to_stop(reading: Reading, names: Names, rival: Side) -> str:
    table = reading.table
    ways = []
    if race.a_set_stops(reading, rival) and is_in_doubt(reading, rival):
        ways.append("set")
    if race.bags_stop(reading, rival):
        ways.append(f"given {counted(race.room_for_bags(table, rival), 'bag')}")
    words = listed(ways, "or")
    if not race.sinking_stops(reading, rival):
        return words
    fails = f"{names.whose(next(filter(table.on_nil, rival.seats)))} Nil fails"
    return f"{words}, or unless {fails}" if words else fails


def _needs(reading: Reading, names: Names, side: Side) -> str:
    table, need = reading.table, names.they_do(side, "need")
    needs, left = table.needs(side), table.tricks_left
    if not table.tricks:
        return f"{need} {counted(needs, 'trick')}"
    return f"{need} every trick left" if needs == left else f"{need} {needs} of the last {left}"


def _making(reading: Reading, names: Names) -> str:
    ours = reading.side
    if reading.wins_only_bags and reading.partner is not None:
        needs = f"{names.does(reading.partner, 'need')} {reading.needs} more"
        return f"{needs}, toward which {names.whose(reading.seat)} tricks do not count"
    if is_in_hand(reading):
        wins = " and win the match" if race.goes_out_ahead(reading, ours) else ""
        return f"{names.whose(reading.seat)} top spades will make the contract{wins}"
    if race.a_last_set_loses(reading, ours):
        return f"{_needs(reading, names, ours)} or the match is lost"
    needs = _needs(reading, names, ours)
    return f"{needs} to go out" if race.a_set_stops(reading, ours) else needs


def _rider(reading: Reading, names: Names) -> str:
    """What else hangs on the tricks that the side is trying to win."""
    table, ours = reading.table, reading.side
    if race.bags_stop(reading, ours):
        bags = counted(race.room_for_bags(table, ours), "more bag")
        return f"{bags} would cost {race.bag_penalty(table)} and the win"
    if race.goes_out_ahead(reading, ours):
        return ""
    if reading.wins_only_bags and race.is_near_the_penalty(table, ours):
        return _bags(reading, names, ours)
    on_the_brink = [rival for rival in reading.rivals if race.a_last_set_loses(reading, rival)]
    if on_the_brink and is_in_doubt(reading, on_the_brink[0]):
        return f"setting {names.them(on_the_brink[0])} wins the match"
    return ""


def _setting(reading: Reading, names: Names, rival: Side) -> str:
    table, ours, needs = reading.table, reading.side, _needs(reading, names, rival)
    if reading.needs <= 0 and race.goes_out_ahead(reading, ours):
        rider = _rider(reading, names) or "a set would widen the gap"
        return f"{names.they_do(ours, 'are')} home and going out, and {rider}"
    if race.a_last_set_loses(reading, rival):
        return f"{needs}, and a set wins the match"
    if race.a_set_stops(reading, rival):
        bags = counted(race.room_for_bags(table, rival), "bag")
        words = f"{needs} to go out, so play for the set"
        or_bags = f"{words}, or else give {names.them(rival)} {bags}"
        return or_bags if race.bags_stop(reading, rival) else words
    if table.is_open(ours) and not reading.wins_only_bags and not is_in_hand(reading):
        both = f"{_making(reading, names)} and {names.they_do(rival, 'need')} {table.needs(rival)}"
        return f"{both}, so every trick counts" if spare_tricks(reading) <= 1 else both
    if table.tricks_left - table.needs(rival) < A_LONG_SHOT:
        is_dear = table.bags_count and race.room_for_bags(table, ours) == 1
        words = f"{needs}, so play for the set"
        return f"{words}, which is worth the bag penalty" if is_dear else words
    if table.bags_count:
        return f"{needs}, but a set is still worth a try"
    return f"{needs}, and extra tricks cost nothing, so try for the set"


def _ducking(reading: Reading, names: Names, side: Side) -> str:
    table, ours = reading.table, reading.side
    if table.bids_itself:
        return "every trick scores 10"
    if not table.bags_count:
        return "extra tricks cost nothing"
    penalty = _penalty_in_reach(reading, names, side)
    if is_in_hand(reading):
        in_hand = _making(reading, names)
        return f"{in_hand}, and {penalty}, so duck" if penalty else f"{in_hand}, so duck the bags"
    if is_in_doubt(reading, ours) and spare_tricks(reading) > 0:
        duck = f"{_making(reading, names)}, {_why_duck_now(reading, names)}"
        return f"{duck}: {penalty}" if penalty else duck
    if penalty:
        return f"{penalty}, so duck"
    if table.is_set(ours):
        return f"{names.they_do(ours, 'are')} set, so give the others the bags"
    if table.is_open(ours) and not is_in_doubt(reading, ours):
        return f"losing this trick sets {names.them(ours)}, so give the others the bags"
    is_home = table.contract(ours) and not table.is_open(ours)
    return f"{names.they_do(ours, 'are')} home, so duck" if is_home else "duck the bags"


def _why_duck_now(reading: Reading, names: Names) -> str:
    if reading.wins_only_bags:
        return "so duck"
    if len(reading.held[SPADES]) >= reading.needs + SPARE_TRUMPS:
        return f"which {names.whose(reading.seat)} long spades should bring, so duck for now"
    spare = counted(spare_tricks(reading), "trick")
    return f"but the bids leave {spare} over, so there are bags to dodge"


def _bags(reading: Reading, names: Names, side: Side) -> str:
    table = reading.table
    has = f"{names.they_do(side, 'have')} {race.bags_held(table, side)} bags"
    return f"{has} and {table.rules.bag_limit} cost {race.bag_penalty(table)}"


def _penalty_in_reach(reading: Reading, names: Names, side: Side) -> str:
    """The nearest, unless a rival's would keep the match going. With it won, only one's own."""
    table, ours = reading.table, reading.side
    for rival in reading.rivals:
        if race.bags_stop(reading, rival):
            short = counted(race.room_for_bags(table, rival), "more bag")
            return f"it takes {short} to stop {names.them(rival)} going out"
    sure_bags = reading.spades_in_hand - max(reading.needs, 0)
    is_bound_to_come = sure_bags >= race.room_for_bags(table, ours)
    sides = [ours] if race.goes_out_ahead(reading, ours) else [side, ours, *reading.rivals]
    for each in sorted(sides, key=lambda each: race.room_for_bags(table, each)):
        if race.is_near_the_penalty(table, each) and not (each is ours and is_bound_to_come):
            return _bags(reading, names, each)
    return ""
