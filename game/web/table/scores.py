"""The scoreboard: each side's score, and how it stands with its bid."""

from functools import partial
from typing import NamedTuple

from game.engine.seats import Side
from game.engine.table import Table
from game.wording.text import counted

from .playback import Playback, Timeline

NEAR_PENALTY = 2  # bags
PARTNERSHIPS = {Side.NS: "Us", Side.EW: "Them"}


class Status(NamedTuple):
    words: str
    bags: int  # or 0 until they matter
    warning: str


class Score(NamedTuple):
    side: str
    name: str
    points: Timeline[int]
    statuses: Timeline[Status]


def scores(playback: Playback) -> list[Score]:
    return [
        Score(
            side=side.name,
            name=PARTNERSHIPS.get(side) or playback.names.title(side.seats[0]),
            points=playback.timeline(partial(_points, side)),
            statuses=playback.timeline(partial(_status, side)),
        )
        for side in playback.start.rules.sides
    ]


def _points(side: Side, table: Table) -> int:
    return table.standing_after.score[side]


def bags_held(side: Side, table: Table) -> int:
    is_under_way = table.tricks and not table.is_over
    return table.standing_after.bags[side] + (table.result(side).new_bags if is_under_way else 0)


def _status(side: Side, table: Table) -> Status:
    """Show the bags when they matter: before the bid, once it is made, and near a penalty."""
    rules, bags = table.rules, bags_held(side, table)
    is_near = rules.bags_count and bags >= rules.bag_limit - NEAR_PENALTY
    needs_tricks = table.has_bid(side) and table.needs(side) > 0
    shown = bags if is_near or not needs_tricks else 0
    # In Solo, the seat's own plate says it all.
    words = _progress(side, table, is_brief=bool(shown)) if rules.has_partners else ""
    warning = "a penalty" if bags >= rules.bag_limit else "near a penalty"
    return Status(words, shown, warning if is_near else "")


def _progress(side: Side, table: Table, *, is_brief: bool) -> str:
    if not table.has_bid(side):
        return ""
    if table.bids_itself:
        return f"Won {counted(table.taken(side), 'trick')}"
    if not table.contract(side):
        return "Bid Nil"
    if table.is_set(side):
        return "Set"
    if table.is_open(side) and table.rules.bids_as_teams and not is_brief:  # no plate has the bid
        return f"Need {table.needs(side)} of {table.contract(side)}"
    if table.is_open(side):
        return f"Need {table.needs(side) if is_brief else counted(table.needs(side), 'trick')}"
    return "Made" if is_brief else "Bid made"
