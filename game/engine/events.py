"""The public events that moves give rise to, in order."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from .moves import Move
from .seats import Seat
from .table import Phase, Table


class Kind(StrEnum):
    BID = "bid"
    PASS = "pass"
    CARD = "card"
    SPADES_BROKEN = "broken"
    TRICK_WON = "trick"
    NIL_SUNK = "sunk"
    NIL_MADE = "nil"
    CONTRACT_MADE = "made"
    CONTRACT_SET = "set"
    HAND_SCORED = "scored"


MOVE_KINDS = {Phase.BIDDING: Kind.BID, Phase.PASSING: Kind.PASS, Phase.PLAYING: Kind.CARD}


class Event(NamedTuple):
    kind: Kind
    seat: Seat  # for a contract, one of its side
    table: Table  # just afterwards


def events(table: Table, moves: Iterable[Move]) -> Iterator[Event]:
    for move in moves:
        before, table = table, table.after(move)
        yield Event(MOVE_KINDS[before.phase], before.turn, table)
        side = table.rules.side_of(before.turn)
        if before.is_bidding and table.is_set(side) and not before.is_set(side):  # over 13
            yield Event(Kind.CONTRACT_SET, before.turn, table)
        if table.broken and not before.broken:
            yield Event(Kind.SPADES_BROKEN, before.turn, table)
        if len(table.tricks) > len(before.tricks):
            yield from _trick_events(before, table)


def _trick_events(before: Table, table: Table) -> Iterator[Event]:
    winner = table.tricks[-1].winner
    yield Event(Kind.TRICK_WON, winner, table)
    if before.on_nil(winner):
        yield Event(Kind.NIL_SUNK, winner, table)
    for side in table.rules.sides:
        if before.is_open(side) and not table.is_open(side):
            kind = Kind.CONTRACT_SET if table.is_set(side) else Kind.CONTRACT_MADE
            yield Event(kind, side.seats[0], table)
    if table.is_over:
        for seat in filter(table.on_nil, Seat):
            yield Event(Kind.NIL_MADE, seat, table)
        yield Event(Kind.HAND_SCORED, winner, table)
