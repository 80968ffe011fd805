"""What a worse move puts at risk, in one sentence."""

from game.bots.playbook.goals import Aim
from game.engine.moves import COUNTS, LOOK, NIL, NILS, NUMBERS, Move
from game.engine.projection import may_end_now

from .bid_changes import winner_on_course
from .names import Names, Voice, counted, how_often, percent, sentence
from .stakes import Harm, Stake
from .weighing import Weighing

A_TENTH, EVEN = 0.1, 0.5  # chances
A_WHOLE_TRICK = 0.7  # on average


def risk(weighing: Weighing, names: Names, better: Move, worse: Move) -> str:
    table = weighing.view.table
    voice = Voice(table.rules)
    ours, theirs = voice.move(better), voice.move(worse)
    if table.is_bidding and (words := _of_a_bid(weighing, names, better, worse)):
        return sentence(f"{theirs} {words}")
    harm = weighing.harm(better, worse)
    if not harm.is_telling:
        loss = "wins the match less often" if may_end_now(table) else "scores less on average"
        return sentence(f"{theirs} {loss}")
    if harm.better.is_a_count:
        return sentence(f"{theirs} {_in_tricks(weighing, names, harm)}")
    first, second = _odds(harm)
    event = _event(weighing, names, harm.better)
    return sentence(f"{event} {first} with {ours}, but {second} with {theirs}")


def _odds(harm: Harm) -> list[str]:
    """Round the two chances no further than keeps them apart."""
    is_sinking = harm.better.aim is Aim.SINK_NIL
    chances = [1 - each.forecast if is_sinking else each.forecast for each in harm]
    if chances[0] - chances[1] > A_TENTH:
        return list(map(how_often, chances))
    return [f"{percent(chance)} of the time" for chance in chances]


def _of_a_bid(weighing: Weighing, names: Names, better: Move, worse: Move) -> str:
    """Say what is wrong with the bid, unless it is a number that is too high."""
    table, side = weighing.view.table, weighing.reading.side
    if worse == LOOK:
        return "gives up the chance of a double score"
    if worse in NILS:
        return f"would fail {how_often(1 - weighing.chance_of(worse))}"
    if worse in COUNTS or (better in NUMBERS and int(worse) > int(better)):
        return ""
    if weighing.forecasts[worse].made[side] < EVEN:
        return "would probably be set"
    wins, would_win = (winner_on_course(weighing.reading, bid) is side for bid in (better, worse))
    if wins and not would_win:
        return f"would leave {names.them(side)} short of winning the match"
    if better == NIL:
        return f"gives up the chance of {table.rules.stake(NIL)} points"
    return "scores less" + (", and turns the other tricks into bags" if table.bags_count else "")


def _event(weighing: Weighing, names: Names, stake: Stake) -> str:
    side = weighing.view.table.rules.side_of(stake.seat)
    match stake.aim:
        case Aim.MAKE:
            return f"{names.their(side)} bid is made"
        case Aim.SET:
            return f"{names.they_do(side, 'are')} set"
        case Aim.SINK_NIL:
            return f"{names.whose(stake.seat)} Nil is sunk"
    return f"{names.whose(stake.seat)} Nil is made"


def _in_tricks(weighing: Weighing, names: Names, harm: Harm) -> str:
    table, side = weighing.view.table, weighing.reading.side
    gap = abs(harm.better.forecast - harm.worse.forecast)
    verb = "is likely to" if gap >= A_WHOLE_TRICK else "may"
    tricks = max(round(gap), 1)
    if not table.bags_count:
        return f"{verb} cost {names.them(side)} {counted(tricks, 'trick')}"
    if harm.better.name == "bags":
        return f"{verb} give {names.them(side)} {counted(tricks, 'more bag')}"
    rivals = weighing.reading.rivals
    whom = names.them(rivals[0]) if len(rivals) == 1 else "the others"
    return f"{verb} spare {whom} {counted(tricks, 'bag')}"
