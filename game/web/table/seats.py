"""The four seats: who sits there, whose turn it is, and their bids and tricks."""

from functools import partial
from typing import NamedTuple

from game.engine.moves import COUNTS, NUMBERS, SILENT
from game.engine.seats import SEATS, YOU, Seat
from game.engine.table import Table
from game.wording.moves import short_bid

from .playback import Playback, Timeline


class TrickCount(NamedTuple):
    bid: str
    won: int | None  # until play begins, and while a Nil lives, the bid stands alone
    nil: str  # "nil" while it lives, and then "sunk"
    verb: str = ""


class Player(NamedTuple):
    seat: str
    side: str
    name: str
    is_dealer: bool
    turns: Timeline[Seat | None]  # those that are this seat's
    moods: Timeline[str]
    counts: Timeline[TrickCount | None]


def players(playback: Playback, *, shows_bids: bool) -> list[Player]:
    turns, table = playback.turns(), playback.start
    return [
        Player(
            seat=seat.name,
            side=table.rules.side_of(seat).name,
            name=playback.names.title(seat),
            is_dealer=seat is table.dealer,
            turns=() if seat is YOU else tuple(turn for turn in turns if turn.value is seat),
            moods=() if seat is YOU else playback.timeline(partial(_mood, seat)),
            counts=playback.timeline(partial(_count if shows_bids else _won, seat)),
        )
        for seat in SEATS
    ]


def _mood(seat: Seat, table: Table) -> str:
    side = table.rules.side_of(seat)
    if table.is_set(side) or (table.bid_nil(seat) and table.won[seat]):
        return "glum"
    if table.on_nil(seat):
        return "glad" if table.is_over else "tense"
    just_won = bool(table.tricks) and table.tricks[-1].winner is seat
    return "glad" if just_won and (table.needs(side) >= 0 or not table.bags_count) else "calm"


def _won(seat: Seat, table: Table) -> TrickCount | None:
    return TrickCount("", table.won[seat], "")


def _count(seat: Seat, table: Table) -> TrickCount | None:
    bid, won = table.bids[seat], table.won[seat]
    if bid is None:
        return None
    if bid == SILENT or (table.plays and table.rules.bids_as_teams):  # no bid of its own
        return _won(seat, table)
    if count := COUNTS.get(bid):
        return TrickCount(f"{count.tricks}{'+' if count.possible else ''}", None, "", "Says")
    nil = ""
    if table.bid_nil(seat):
        nil = "sunk" if won else "nil"
    verb = "Bid" if bid in NUMBERS else ""
    shown = won if table.plays and nil != "nil" else None
    return TrickCount(short_bid(bid), shown, nil, verb)
