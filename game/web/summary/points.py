"""A hand's points, itemised."""

from typing import NamedTuple

from game.engine.seats import Side
from game.engine.table import Table
from game.wording.text import signed

GLUE = "\N{NO-BREAK SPACE}"
ALWAYS = ("This hand",)  # the rest are left out unless a side has something to show


class Item(NamedTuple):
    detail: str
    points: str


NOTHING = Item("", "0")


def itemised(table: Table) -> list[tuple[str, list[Item]]]:
    """Each row's label, and every side's item."""
    by_side = [_items(table, side) for side in table.rules.sides]
    rows = [(label, [items[label] for items in by_side]) for label in by_side[0]]
    return [(label, row) for label, row in rows if label in ALWAYS or set(row) != {NOTHING}]


def _items(table: Table, side: Side) -> dict[str, Item]:
    result = table.result(side)
    won = result.contract - table.needs(side)
    took = f"bid{GLUE}{result.contract}, won{GLUE}{won}" if result.contract else ""
    nils = [
        f"sunk, won{GLUE}{table.won[seat]}" if table.won[seat] else "made"
        for seat in side.seats
        if table.bid_nil(seat)
    ]
    over = str(result.overtricks) if table.bids_itself else ""
    if result.new_bags and result.bags_after > result.new_bags:
        over = f"{result.new_bags}{GLUE}new, {result.bags_after}{GLUE}in{GLUE}all"
    extras = "Bags" if table.bags_count else "Tricks won" if table.bids_itself else "Extra tricks"
    rows = {
        "Tricks": (took, result.contract_points),
        "Nil": ("; ".join(nils), result.nil_points),
        extras: (over, result.overtricks * table.overtrick_value),
        "Bag penalty": ("", result.penalty),
        "This hand": ("", result.points),
    }
    return {label: Item(detail, signed(points)) for label, (detail, points) in rows.items()}
