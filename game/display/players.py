"""The four seats: who sits there, whose turn it is, and their cards, bids and tricks."""

from functools import partial
from typing import Any

from game.coach.names import NAMES, YOU
from game.engine.seats import SEATS, Seat
from game.engine.table import Table

from .narration import SHORT_BIDS
from .playback import Playback

TALLEST_PILE = 5


def players(playback: Playback) -> list[dict[str, Any]]:
    turns, table = playback.turns(), playback.start
    return [
        {
            "seat": seat.name,
            "side": table.rules.side_of(seat).name,
            "name": NAMES[seat],
            "is_dealer": seat is table.dealer,
            "turns": [timing for whose, timing in turns if whose is seat],
            "fans": () if seat is YOU else playback.spells_by_move(partial(_held, seat)),
            "moods": () if seat is YOU else playback.spells(partial(_mood, seat)),
            "counts": [
                (*count, timing)
                for count, timing in playback.spells(partial(_count, seat))
                if count
            ],
        }
        for seat in SEATS
    ]


def _held(seat: Seat, table: Table) -> str:
    return str(table.cards_held(seat))


def _mood(seat: Seat, table: Table) -> str:
    side = table.rules.side_of(seat)
    if table.is_set(side) or (table.bid_nil(seat) and table.won[seat]):
        return "glum"
    if table.on_nil(seat):
        return "glad" if table.is_over else "tense"
    just_won = bool(table.tricks) and table.tricks[-1].winner is seat
    return "glad" if just_won and table.needs(side) >= 0 else "calm"


def _count(seat: Seat, table: Table) -> tuple[str, str, str, str] | None:
    """The bid, the tricks won once play has begun, how a Nil stands, and the height of the pile."""
    bid, won = table.bids[seat], table.won[seat]
    if bid is None:
        return None
    nil = ("sunk" if won else "nil") if table.bid_nil(seat) else ""
    shown = str(won) if table.plays and nil != "nil" else ""
    return SHORT_BIDS.get(bid, bid), shown, nil, str(min(won, TALLEST_PILE) or "")
