"""The table behind a hint's More: every move, with its cost and its forecasts."""

from typing import NamedTuple

from game.bots.playbook.goals import Aim
from game.engine.table import Table
from game.wording.moves import move_name
from game.wording.names import Names
from game.wording.plays import PlayWords
from game.wording.text import capitalised, percent

from .advice import Advice
from .stakes import Stake


class Options(NamedTuple):
    columns: list[str]
    rows: list[tuple[str, int, list[str]]]  # a move, its cost and its forecasts
    play: PlayWords | None


def options(advice: Advice) -> Options | None:
    table, legal = advice.view.table, advice.view.legal
    if len(legal) == 1:
        return None
    moves = sorted(legal, key=lambda move: (move != advice.move, advice.cost(move)))
    stakes = {move: advice.stakes(move) for move in moves}
    columns = {
        name: _label(table, advice.names, each)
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
            else advice.words.card(move),
            round(advice.cost(move)),
            [_forecast(stakes[move].get(name)) for name in columns],
        )
        for move in moves
    ]
    return Options(list(columns.values()), rows, advice.play)


def _label(table: Table, names: Names, stake: Stake) -> str:
    if stake.aim is Aim.SET:
        return "They’re set" if table.rules.has_partners else f"{names.name(stake.seat)} set"
    if stake.is_a_count:
        return "Likely bags" if table.bags_count else "Extra tricks"
    if stake.aim is Aim.MAKE:
        return "Team bid made" if table.rules.has_partners else "Bid made"
    return capitalised(f"{names.whose(stake.seat)} Nil made")


def _forecast(stake: Stake | None) -> str:
    if stake is None:
        return "–"
    return f"{stake.forecast:.1f}" if stake.is_a_count else percent(stake.forecast)
