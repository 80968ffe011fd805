"""The public events that moves give rise to, in order."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from .moves import Move
from .seats import TEAMS, Seat
from .table import Table


class Kind(StrEnum):
    BID = "bid"
    CARD = "card"
    SPADES_BROKEN = "broken"
    TRICK_WON = "trick"
    NIL_SUNK = "sunk"
    CONTRACT_MADE = "made"
    CONTRACT_SET = "set"
    HAND_SCORED = "scored"


class Event(NamedTuple):
    kind: Kind
    seat: Seat  # for a contract, one of its team
    table: Table  # just afterwards


def events(table: Table, moves: Iterable[Move]) -> Iterator[Event]:
    for move in moves:
        before, table = table, table.after(move)
        yield Event(Kind.BID if before.is_bidding else Kind.CARD, before.turn, table)
        if table.broken and not before.broken:
            yield Event(Kind.SPADES_BROKEN, before.turn, table)
        if len(table.tricks) > len(before.tricks):
            yield from _trick_events(before, table)


def _trick_events(before: Table, table: Table) -> Iterator[Event]:
    winner = table.tricks[-1].winner
    yield Event(Kind.TRICK_WON, winner, table)
    if before.on_nil(winner):
        yield Event(Kind.NIL_SUNK, winner, table)
    for team in TEAMS:
        if table.needs(team) <= 0 < before.needs(team):
            yield Event(Kind.CONTRACT_MADE, team.seats[0], table)
        elif table.is_set(team) and not before.is_set(team):
            yield Event(Kind.CONTRACT_SET, team.seats[0], table)
    if table.is_over:
        yield Event(Kind.HAND_SCORED, winner, table)
