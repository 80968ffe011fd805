"""What a worse move puts at risk, in one sentence."""

from game.bots.playbook.goals import Aim
from game.engine.moves import COUNTS, LOOK, NIL, NILS, NUMBERS, Move
from game.engine.projection import may_end_now
from game.wording.moves import MoveWords
from game.wording.names import Names
from game.wording.text import counted, how_often, percent, sentence

from .bid_changes import winner_on_course
from .evaluation import Evaluation
from .stakes import Harm, Stake

A_TENTH, EVEN = 0.1, 0.5  # chances
A_WHOLE_TRICK = 0.7  # on average


def risk(evaluation: Evaluation, names: Names, better: Move, worse: Move) -> str:
    table = evaluation.view.table
    words = MoveWords(table.rules)
    ours, theirs = words.move(better), words.move(worse)
    if table.is_bidding and (fault := _of_a_bid(evaluation, names, better, worse)):
        return sentence(f"{theirs} {fault}")
    harm = evaluation.harm(better, worse)
    if not harm.is_telling:
        loss = "wins the match less often" if may_end_now(table) else "scores less on average"
        return sentence(f"{theirs} {loss}")
    if harm.better.is_a_count:
        return sentence(f"{theirs} {_in_tricks(evaluation, names, harm)}")
    first, second = _odds(harm)
    event = _event(evaluation, names, harm.better)
    return sentence(f"{event} {first} with {ours}, but {second} with {theirs}")


def _odds(harm: Harm) -> list[str]:
    """Round the two chances no further than keeps them apart."""
    is_sinking = harm.better.aim is Aim.SINK_NIL
    chances = [1 - each.forecast if is_sinking else each.forecast for each in harm]
    if chances[0] - chances[1] > A_TENTH:
        return list(map(how_often, chances))
    return [f"{percent(chance)} of the time" for chance in chances]


def _of_a_bid(evaluation: Evaluation, names: Names, better: Move, worse: Move) -> str:
    """Say what is wrong with the bid, unless it is a number that is too high."""
    table, side = evaluation.view.table, evaluation.reading.side
    if worse == LOOK:
        return "gives up the chance of a double score"
    if worse in NILS:
        return f"would be sunk {how_often(1 - evaluation.chance_of(worse))}"
    if worse in COUNTS or (better in NUMBERS and int(worse) > int(better)):
        return ""
    if evaluation.forecasts[worse].made[side] < EVEN:
        return "would probably be set"
    wins, would_win = (winner_on_course(evaluation.reading, bid) is side for bid in (better, worse))
    if wins and not would_win:
        return f"would leave {names.them(side)} short of winning the match"
    if better == NIL:
        return f"gives up the chance of {table.rules.nil_bonus(NIL)} points"
    return "scores less" + (", and turns the other tricks into bags" if table.bags_count else "")


def _event(evaluation: Evaluation, names: Names, stake: Stake) -> str:
    side = evaluation.view.table.rules.side_of(stake.seat)
    match stake.aim:
        case Aim.MAKE:
            return f"{names.their(side)} bid is made"
        case Aim.SET:
            return f"{names.they_do(side, 'are')} set"
        case Aim.SINK_NIL:
            return f"{names.whose(stake.seat)} Nil is sunk"
    return f"{names.whose(stake.seat)} Nil is made"


def _in_tricks(evaluation: Evaluation, names: Names, harm: Harm) -> str:
    table, side = evaluation.view.table, evaluation.reading.side
    gap = abs(harm.better.forecast - harm.worse.forecast)
    verb = "is likely to" if gap >= A_WHOLE_TRICK else "may"
    tricks = max(round(gap), 1)
    if not table.bags_count:
        return f"{verb} cost {names.them(side)} {counted(tricks, 'trick')}"
    if harm.better.name == "bags":
        return f"{verb} give {names.them(side)} {counted(tricks, 'more bag')}"
    rivals = evaluation.reading.rivals
    whom = names.them(rivals[0]) if len(rivals) == 1 else "the others"
    return f"{verb} save {whom} {counted(tricks, 'bag')}"
