"""The four seats: who sits there, whose turn it is, and their bids and tricks."""

from functools import partial
from typing import NamedTuple

from game.coach.words import NAMES
from game.engine.seats import SEATS, Seat
from game.engine.table import Table

from .playback import Playback, Spell
from .words import SHORT_BIDS, SIDES


class Nameplate(NamedTuple):
    seat: str
    name: str
    is_dealer: bool
    turns: tuple[Spell[Seat | None], ...]


class Count(NamedTuple):
    bid: str
    won: int | None  # None until the first card


class Player(NamedTuple):
    classes: str
    nameplate: Nameplate
    counts: tuple[Spell[Count], ...]


def players(playback: Playback) -> list[Player]:
    turns, dealer = playback.turns(), playback.start.dealer
    return [
        Player(
            f"at-{seat.name} {SIDES[seat.team]}",
            Nameplate(seat.name, NAMES[seat], seat is dealer, _own(turns, seat)),
            playback.spells(partial(_count, seat)),
        )
        for seat in SEATS
    ]


def _own(turns: tuple[Spell[Seat | None], ...], seat: Seat) -> tuple[Spell[Seat | None], ...]:
    return tuple([turn for turn in turns if turn.value is seat])


def _count(seat: Seat, table: Table) -> Count:
    bid = table.bids[seat] or ""
    return Count(SHORT_BIDS.get(bid, bid), table.won[seat] if table.plays else None)
