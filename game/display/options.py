"""The table behind a hint's More: every move, with its cost and its forecasts."""

from typing import NamedTuple

from game.coach.advice import Advice
from game.coach.names import Names, capitalised, move_name, percent, sentence
from game.coach.stakes import Aim, Stake, harms
from game.engine.moves import Move
from game.engine.table import Table


class Options(NamedTuple):
    columns: list[str]
    rows: list[tuple[str, int, list[str]]]  # a move, its cost and its forecasts
    footnote: str


def options(advice: Advice) -> Options | None:
    table, legal = advice.view.table, advice.view.legal
    if len(legal) == 1:
        return None
    moves = sorted(legal, key=lambda move: (move != advice.move, advice.cost(move)))
    stakes = {move: advice.stakes(move) for move in moves}
    columns = {
        name: _label(table, advice.voice.names, each)
        for found in stakes.values()
        for name, each in found.items()
    }
    del columns["their_bags"]
    if table.bids_itself:
        columns = {"bags": "Your tricks"}
    rows = [
        (
            capitalised(move_name(move, table.rules))
            if table.is_bidding
            else advice.voice.card(move),
            round(advice.cost(move)),
            [_forecast(stakes[move].get(name)) for name in columns],
        )
        for move in moves
    ]
    return Options(list(columns.values()), rows, _footnote(advice, moves[1:], list(columns)))


def _footnote(advice: Advice, others: list[Move], columns: list[str]) -> str:
    """Why the advice is the advice, if another move looks no worse in any column."""
    best = advice.move

    def looks_as_good(move: Move) -> bool:
        shown = [
            h for h in harms(advice.stakes(best), advice.stakes(move)) if h.better.name in columns
        ]
        return not any(h.points > 0 and _forecast(h.better) != _forecast(h.worse) for h in shown)

    unlike = (move for move in others if not advice.are_equals(best, move))
    if not (other := next(filter(looks_as_good, unlike), None)):
        return ""
    ours, theirs = (advice.forecasts[move].value for move in (best, other))
    if advice.cost(other) >= 1 and ours.points <= theirs.points:
        why = "it does less to win the match"
    elif advice.view.table.is_bidding and advice.cost(other) >= 1:
        why = "it scores less, on average"
    elif (
        advice.harm(best, other).better.name == "their_bags" and advice.harm(best, other).is_telling
    ):
        why = "it gives the others fewer bags"
    else:
        why = "gaps this small are within the error of these odds, so the expert’s habit decides"
    return sentence(f"{advice.voice.move(other)} looks as good here, but {why}")


def _label(table: Table, names: Names, stake: Stake) -> str:
    if stake.aim is Aim.SET:
        return "They’re set" if table.rules.has_partners else f"{names.name(stake.seat)} set"
    own = {Aim.MAKE: "You make", Aim.DODGE_BAGS: "Your bags" if table.bags_count else "Overtricks"}
    return own.get(stake.aim, capitalised(f"{names.whose(stake.seat)} Nil"))


def _forecast(stake: Stake | None) -> str:
    if stake is None:
        return "–"
    return f"{stake.forecast:.1f}" if stake.aim is Aim.DODGE_BAGS else percent(stake.forecast, 1)
