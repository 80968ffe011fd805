"""Each side's score, bags and progress toward its contract, above the felt."""

from functools import partial
from typing import NamedTuple

from game.engine.seats import Side
from game.engine.table import TRICKS_IN_A_HAND, Table
from game.wording.text import capitalised, counted

from .playback import Playback, Timeline

NEAR_PENALTY = 2  # bags
PARTNERSHIPS = {Side.NS: "Us", Side.EW: "Them"}


class Bags(NamedTuple):
    held: int
    limit: int

    @property
    def level(self) -> str:
        if self.held >= self.limit - NEAR_PENALTY:
            return "warning"
        return "some" if self.held else "none"


class Meter(NamedTuple):
    """Progress toward a contract: in words, and as a mark for each trick bid and each bag."""

    state: str
    taken: int
    to_take: int
    bags: int


class Score(NamedTuple):
    side: str
    name: str
    full_name: str
    points: Timeline[int]
    bags: Timeline[Bags]
    meters: Timeline[Meter | None]


def scores(playback: Playback) -> list[Score]:
    rules, names = playback.start.rules, playback.names
    return [
        Score(
            side=side.name,
            name=PARTNERSHIPS.get(side) or names.title(side.seats[0]),
            full_name=capitalised(names.side(side)),
            points=playback.timeline(partial(_points, side)),
            bags=playback.timeline(partial(_bags, side)) if rules.bags_count else (),
            meters=playback.timeline(partial(_meter, side)),
        )
        for side in rules.sides
    ]


def _points(side: Side, table: Table) -> int:
    return table.standing_after.score[side]


def _bags(side: Side, table: Table) -> Bags:
    held = table.standing_after.bags[side]
    if table.tricks and not table.is_over:
        held += table.result(side).new_bags
    return Bags(held, table.rules.bag_limit)


def _meter(side: Side, table: Table) -> Meter | None:
    if not table.has_bid(side):
        return None
    if table.bids_itself:
        return Meter(capitalised(counted(table.taken(side), "trick")), table.taken(side), 0, 0)
    contract, needs = table.contract(side), table.needs(side)
    taken = contract - max(needs, 0)
    return Meter(
        state=_state(side, table),
        taken=taken,
        to_take=min(contract, TRICKS_IN_A_HAND) - taken,
        bags=table.result(side).overtricks if table.tricks and table.bags_count else 0,
    )


def _state(side: Side, table: Table) -> str:
    if not table.contract(side):
        return "Bid Nil"
    if table.is_set(side):
        return f"Set on {table.contract(side)}"
    if table.is_open(side):
        return f"Need {counted(table.needs(side), 'trick')}"
    over = table.result(side).overtricks  # a failed Nil's tricks too
    made = f"Made {table.contract(side)}"
    return f"{made}, +{over}" if over > 0 and table.rules.has_partners else made
