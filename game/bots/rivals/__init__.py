"""The ladder's pairs. Each is a data file over the three levels; docs/bots.md describes one."""

import tomllib
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game.bots import easy, expert, normal
from game.bots.counting import plain_count
from game.bots.manners import sensible_moves
from game.bots.normal.bidding import loses_the_match
from game.bots.turns import Bot
from game.engine.moves import COUNTS, NIL, TRICKS_BID, Move, Moves
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

from .tastes import preferred_move

FOLDER = Path(__file__).parent / "pairs"
BASES: dict[str, Bot] = {"easy": easy.choose, "normal": normal.choose, "expert": expert.choose}
FURTHEST = 2  # tricks that a habit may take a bid from a plain count
ONE_WEAKER = {"easy": "easy", "normal": "easy", "expert": "normal"}


class Pair(NamedTuple):
    level: str
    rung: int
    habit: str
    tip: str
    measure: str  # of the habit, in `habits.py`
    base: str
    lapses: float  # the share of decisions made as the next level down would
    tastes: Mapping[str, float]
    players: list[dict[str, Any]]  # West and East: each one's name, looks and lines

    @property
    def names(self) -> list[str]:
        return [player["name"] for player in self.players]

    def choose(self, view: SeatView) -> Move:
        base = ONE_WEAKER[self.base] if _chance_number(view) < self.lapses else self.base
        move = BASES[base](view)
        if view.face_down or move in COUNTS or len(view.legal) == 1:
            return move
        reading = Reading(view)
        sensible = sensible_moves(reading)
        if move not in sensible and base != "expert":  # which knows when manners must yield
            move = normal.choose(view)
        if view.table.is_bidding:
            sensible = _believable(reading, sensible, move)
            move = min(sensible, key=lambda bid: _distance(bid, move))
        return preferred_move(self.tastes, reading, move, sensible)


def _believable(reading: Reading, bids: Moves, usual: Move) -> Moves:
    """Keep the bids near a plain count, unless the match hangs on the usual one.

    A Nil is judged by more than the count, so one that the pair's base would bid always stays.
    """
    count = plain_count(reading)
    nearest = min(bids, key=lambda bid: _distance(bid, str(count)))
    near = {nearest, *(bid for bid in bids if abs(TRICKS_BID[bid] - count) <= FURTHEST)}
    if usual == NIL or (loses_the_match(reading, nearest) and not loses_the_match(reading, usual)):
        near.add(usual)
    return tuple(bid for bid in bids if bid in near)


def _distance(bid: Move, other: Move) -> tuple[bool, int]:
    return (bid == NIL) != (other == NIL), abs(TRICKS_BID[bid] - TRICKS_BID[other])


def _chance_number(view: SeatView) -> float:
    """From 0 to 1. It looks random, and depends on the view alone."""
    return crc32(repr((view.cards, view.table.moves)).encode()) / 2**32


def _read(path: Path) -> Pair:
    rung, _, level = path.stem.partition("-")
    return Pair(level, int(rung), **tomllib.loads(path.read_text(encoding="utf-8")))


def read_pairs(folder: Path) -> dict[str, Pair]:
    """Give each level's pair, from the lowest rung."""
    pairs = sorted(map(_read, folder.glob("*.toml")), key=attrgetter("rung"))
    return {pair.level: pair for pair in pairs}


PAIRS = read_pairs(FOLDER)
