"""A player would wonder at a plan that ignores a Nil or a set, so the coach says why it does."""

from game.engine.moves import Move
from game.engine.seats import Seat

from .names import Voice
from .plans import NIL_AIMS, Plan, has_ducked, is_in_doubt, is_worth_setting
from .stakes import Aim
from .weighing import Weighing

SAFE = 0.8  # the chance of a Nil or a contract
ROOM_TO_DUCK = 3  # unseen cards under the one that is winning, for each above it


def aside(weighing: Weighing, voice: Voice, plan: Plan, move: Move) -> str:
    """Empty if the plan leaves nothing out."""
    reading, table = weighing.reading, weighing.reading.table
    if table.on_nil(reading.seat):
        return "" if reading.can_make_nil else f"a top spade must sink {voice.my} Nil"
    if plan.aim in NIL_AIMS:
        return ""
    if nils := list(filter(table.on_nil, reading.seat.clockwise)):
        seat = next((each for each in nils if each is reading.partner), nils[0])
        return _about_a_nil(weighing, voice, seat, move)
    if plan.aim is Aim.DODGE_BAGS and not is_in_doubt(reading, reading.side):
        return _about_a_set(weighing, move)
    return ""


def _about_a_nil(weighing: Weighing, voice: Voice, seat: Seat, move: Move) -> str:
    reading, nil = weighing.reading, f"{voice.whose(seat)} Nil"
    trick, is_ours = reading.trick, seat is reading.partner
    if has_ducked(reading, seat):
        return f"{nil} has ducked this trick"
    is_behind = bool(trick.cards) and trick.winner is not seat
    if is_ours and trick.cards and not is_behind and not reading.winners:
        return f"no card can cover {voice.whose(seat)} {voice.card(trick.best)}"
    if is_behind and reading.above(trick.best) * ROOM_TO_DUCK <= reading.below(trick.best):
        return f"{nil} should be safe under the {voice.card(trick.best)}"
    if weighing.forecasts[move].nils[seat] >= SAFE:
        return f"{nil} looks {'fairly safe' if is_ours else 'hard to sink'}"
    if weighing.is_as_good_as_any(move, Plan(Aim.COVER_NIL if is_ours else Aim.SINK_NIL, seat)):
        return f"no other card does much more {'for' if is_ours else 'against'} {nil}"
    return f"{nil} is not all that is at stake"


def _about_a_set(weighing: Weighing, move: Move) -> str:
    reading = weighing.reading
    targets = [rival for rival in reading.rivals if is_worth_setting(reading, rival)]
    if not targets:
        return ""
    if all(weighing.forecasts[move].made[rival] >= SAFE for rival in targets):
        return "a set is unlikely"
    sets = (Plan(Aim.SET, rival.seats[0]) for rival in targets)
    if all(weighing.is_as_good_as_any(move, each) for each in sets):
        return "no other card does much more for a set"
    return "the bags are worth more here than the chance of a set"
