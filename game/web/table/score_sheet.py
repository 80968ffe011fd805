"""What a tap on the score opens, beside the score pad: the rules and the hand so far."""

from itertools import groupby
from typing import NamedTuple

from django.urls import reverse

from game.engine.events import Event, Kind, events
from game.engine.seat_view import SeatView
from game.engine.table import Table
from game.modes.base import Mode
from game.modes.daily import DailyMode
from game.modes.match import MatchMode
from game.web.cards import Played, played
from game.wording.house_rules import in_force
from game.wording.levels import LEVEL_NAMES
from game.wording.names import Names
from game.wording.narration import say
from game.wording.text import counted, listed, sentence

from .scores import bags_held


class Round(NamedTuple):
    title: str
    lines: list[str]
    cards: tuple[Played, ...]


class ScoreSheet(NamedTuple):
    bags: str
    game: str
    opponents: str
    in_force: list[tuple[str, str, bool]]
    fair: str | None  # the address of the page that checks the deal
    assisted: bool
    rounds: list[Round]


def score_sheet(mode: Mode) -> ScoreSheet:
    rules, in_play, fair = mode.table.rules, mode.in_play, None
    if isinstance(mode, MatchMode):
        fair = reverse("fair")
    elif isinstance(mode, DailyMode):
        fair = reverse("daily-fair", args=[mode.day])
    return ScoreSheet(
        bags=_bags(mode.table, in_play.names) if rules.bags_count else "",
        game=mode.game,
        opponents=LEVEL_NAMES[in_play.level],
        in_force=in_force(rules),
        fair=fair,
        assisted=in_play.assisted,
        rounds=_rounds(mode.view, in_play.names),
    )


def _bags(table: Table, names: Names) -> str:
    held = [
        f"{names.they_do(side, 'have')} {counted(bags_held(side, table), 'bag')}"
        for side in table.rules.sides
    ]
    return sentence(listed(held))


def _rounds(view: SeatView, names: Names) -> list[Round]:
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
