"""Each side's score, bags and progress toward its contract, above the felt."""

from functools import partial
from typing import Any, NamedTuple

from game.coach.names import counted
from game.engine.seats import Side
from game.engine.table import TRICKS_IN_A_HAND, Table

from .narration import SHORT_NAMES, SIDE_NAMES, number
from .playback import Playback

NEAR_PENALTY = 2  # bags


class Bags(NamedTuple):
    words: str
    is_near_penalty: bool


class Progress(NamedTuple):
    """Toward a contract: in words, and as a meter with a mark for each trick bid and each bag."""

    bid: int
    state: str
    taken: range
    to_take: range
    bags: range


def sides(playback: Playback) -> list[dict[str, Any]]:
    rules = playback.start.rules
    return [
        {
            "side": side.name,
            "name": SHORT_NAMES[side],
            "full_name": SIDE_NAMES[side],
            "scores": playback.spells(partial(_score, side)),
            "bags": playback.spells(partial(_bags, side)) if rules.bags_count else (),
            "aims": playback.spells(partial(_progress, side)),
        }
        for side in rules.sides
    ]


def _score(side: Side, table: Table) -> str:
    return number(table.standing_after.score[side])


def _bags(side: Side, table: Table) -> Bags:
    held = table.standing_after.bags[side]
    if table.tricks and not table.is_over:
        held += table.result(side).new_bags
    words = counted(held, "bag").replace("no", "0")
    return Bags(words, held >= table.rules.bag_limit - NEAR_PENALTY)


def _progress(side: Side, table: Table) -> Progress | None:
    if any(table.bids[seat] is None for seat in side.seats):
        return None
    contract, needs = table.contract(side), table.needs(side)
    bags = 0 if table.is_bidding else table.result(side).overtricks
    state = "set" if table.is_set(side) else f"need {needs}" if needs > 0 else "made"
    taken = contract - max(needs, 0)
    to_take = min(contract, TRICKS_IN_A_HAND) - taken
    return Progress(
        contract, state if contract else "Nil", range(taken), range(to_take), range(bags)
    )
