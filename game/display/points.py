"""A hand's points, itemised."""

from typing import NamedTuple

from game.engine.seats import TEAMS, Team
from game.engine.table import Table

from .words import number

OCCASIONAL = ("Nil", "Bag penalty")  # left out unless one team has something to show


class Item(NamedTuple):
    detail: str
    points: str


NOTHING = Item("", "0")


def itemised(table: Table) -> list[tuple[str, tuple[Item, Item]]]:
    """Each row's label, and both teams' items."""
    ours, theirs = (_items(table, team) for team in TEAMS)
    return [
        (label, (ours[label], theirs[label]))
        for label in ours
        if label not in OCCASIONAL or not ours[label] == theirs[label] == NOTHING
    ]


def _items(table: Table, team: Team) -> dict[str, Item]:
    result = table.result(team)
    took = f"{result.contract - table.needs(team)} of {result.contract}" if result.contract else ""
    nils = ["sunk" if table.won[seat] else "made" for seat in team.seats if table.bid_nil(seat)]
    rows = {
        "Contract": (took if result.made else f"{took}, set", result.contract_points),
        "Nil": (", ".join(nils), result.nil_points),
        "Bags" if table.rules.bags_count else "Overtricks": ("", result.overtricks),
        "Bag penalty": ("", result.penalty),
        "This hand": ("", result.points),
    }
    return {label: Item(detail, number(points, "+")) for label, (detail, points) in rows.items()}
