"""The hand so far, to look back over."""

from itertools import groupby
from typing import NamedTuple

from game.engine.events import events
from game.engine.table import Table

from .trick import Played, played
from .words import say


class Round(NamedTuple):
    lines: list[str]
    cards: list[Played]


def log(table: Table) -> list[Round]:
    """The bidding, and then each trick."""
    tricks = (*table.tricks, table.trick)
    happened = events(table.restart(), table.moves)
    return [
        Round(list(map(say, group)), played(tricks[n - 1], table.rules.pack, {}) if n else [])
        for n, group in groupby(happened, key=lambda event: (len(event.table.moves) - 1) // 4)
    ]
