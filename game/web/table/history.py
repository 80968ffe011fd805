"""The hand so far, to look back over."""

from itertools import groupby
from typing import NamedTuple

from game.engine.events import Event, Kind, events
from game.engine.seat_view import SeatView
from game.web.cards import Played, played
from game.wording.names import Names
from game.wording.narration import say


class Round(NamedTuple):
    title: str
    lines: list[str]
    cards: tuple[Played, ...]


def history(view: SeatView, names: Names) -> list[Round]:
    """The bidding, any pass, and then each trick."""
    table = view.table
    tricks = {f"Trick {n}": trick for n, trick in enumerate((*table.tricks, table.trick), 1)}
    return [
        Round(
            title,
            [say(event, view, names) for event in group],
            played(tricks[title], table.rules.pack, names) if title in tricks else (),
        )
        for title, group in groupby(events(table.rewound(), table.moves), key=_round)
    ]


def _round(event: Event) -> str:
    if plays := len(event.table.plays):
        return f"Trick {(plays + 3) // 4}"
    return "The pass" if event.kind is Kind.PASS else "Bidding"
