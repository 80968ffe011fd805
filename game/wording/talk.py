"""Table talk: at most one remark during a hand, and one when it is over.

Both follow from the `Table` alone, so they give away nothing that the whole table does not know.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zlib import crc32

from game.engine.cards import SPADES
from game.engine.moves import NILS, TRICKS_BID
from game.engine.seats import SEATS, YOU, Seat
from game.engine.table import Table, Trick

Lines: TypeAlias = Mapping[str, list[str]]  # by occasion

VOICES = Path(__file__).parent / "voices"
BIG_BID, GOOD_HAND = 6, 70
OF_A_PARTNERSHIP = re.compile(r"\b(we|us|our|partner|you two)\b", re.IGNORECASE)


class Occasion(NamedTuple):
    name: str  # as its speaker sees it
    speaker: Seat
    moves: int = 0  # how many had been made


class Remark(NamedTuple):
    speaker: Seat
    words: str
    moves: int


@cache
def voice(name: str) -> Lines:
    return tomllib.loads((VOICES / f"{name}.toml").read_text(encoding="utf-8"))


def during(table: Table, voices: Mapping[Seat, Lines]) -> Remark | None:
    """The hand's first remark, if it has come yet. Half of the occasions pass in silence."""
    for occasion in (*_bids(table), *_tricks(table)):
        is_taken = "nil" in occasion.name or _chance_number(table, occasion) % 2
        if is_taken and (remark := _remark(table, occasion, voices)):
            return remark
    return None


def afterwards(table: Table, voices: Mapping[Seat, Lines]) -> Remark | None:
    occasions = (each._replace(moves=len(table.moves)) for each in _results(table))
    return next(filter(None, (_remark(table, each, voices) for each in occasions)), None)


def _chance_number(table: Table, occasion: Occasion) -> int:
    """A number that looks random, and is the same each time that this moment is shown."""
    return crc32(repr((table.moves[: occasion.moves], table.standing, occasion.name)).encode())


def _remark(table: Table, occasion: Occasion, voices: Mapping[Seat, Lines]) -> Remark | None:
    lines = voices.get(occasion.speaker, {}).get(occasion.name, [])
    if not table.rules.has_partners:
        lines = [line for line in lines if not OF_A_PARTNERSHIP.search(line)]
    if not lines:
        return None
    return Remark(
        occasion.speaker, lines[_chance_number(table, occasion) // 2 % len(lines)], occasion.moves
    )


def _about(table: Table, seat: Seat, what: str, moves: int = 0) -> Iterator[Occasion]:
    """A bot speaks for itself. Of the player, the partner speaks, or else a rival."""
    if seat is not YOU:
        yield Occasion(f"own_{what}", seat, moves)
    elif partner := table.rules.partner_of(YOU):
        yield Occasion(f"partners_{what}", partner, moves)
    else:
        yield Occasion(f"rivals_{what}", _a_rival(table), moves)


def _a_rival(table: Table) -> Seat:
    """They take it in turns, as the deal goes round."""
    rivals = [seat for seat in SEATS if seat not in table.rules.side_of(YOU).seats]
    return rivals[table.dealer % len(rivals)]


def _bids(table: Table) -> Iterator[Occasion]:
    if table.rules.bids_as_teams:  # which is talk enough
        return
    for moves, seat in enumerate(table.dealer.left.clockwise, 1):
        if (bid := table.bids[seat]) in NILS:
            yield from _about(table, seat, "nil_bid", moves)
        elif bid and TRICKS_BID[bid] >= BIG_BID:
            yield from _about(table, seat, "big_bid", moves)


def _tricks(table: Table) -> Iterator[Occasion]:
    for number, trick in enumerate(table.tricks[:-1] if table.is_over else table.tricks, 1):
        moves = len(table.moves) - len(table.plays) + 4 * number
        if not table.bid_nil(trick.winner) and _is_an_ace_trumped(table, trick):
            yield from _about(table, trick.winner, "ruff", moves)
            yield Occasion("ace_lost", trick.leader, moves)


def _is_an_ace_trumped(table: Table, trick: Trick) -> bool:
    """An ace that an opponent led, that is."""
    rules, led = table.rules, trick.cards[0]
    is_ruffed = led[0] == "A" and rules.pack.suit[led] is not SPADES and trick.top > 0
    return is_ruffed and rules.side_of(trick.winner) is not rules.side_of(trick.leader)


def _results(table: Table) -> Iterator[Occasion]:
    """The most notable first."""
    rules, rival = table.rules, _a_rival(table)
    ours, partner = rules.side_of(YOU), rules.partner_of(YOU)
    theirs = rules.side_of(rival)
    if winner := table.standing_after.winner(rules):
        speaker = partner if partner and table.dealer < Seat.N else rival
        yield Occasion("match_won" if speaker in winner.seats else "match_lost", speaker)
    for seat in filter(table.bid_nil, SEATS):
        yield from _about(table, seat, "nil_made" if table.on_nil(seat) else "nil_sunk")
    if not table.result(theirs).made:
        yield Occasion("was_set", rival)
    if partner and not table.result(ours).made:
        yield Occasion("was_set", partner)
    if table.result(theirs).penalty:
        yield Occasion("bagged", rival)
    if partner and table.result(ours).penalty:
        yield Occasion("bagged", partner)
    good = GOOD_HAND if partner else GOOD_HAND // 2
    if partner and table.result(ours).points >= good:
        yield Occasion("good_hand", partner)
    elif table.result(ours).points >= good:
        yield Occasion("rivals_good_hand", rival)
    if table.result(theirs).points >= good:
        yield Occasion("good_hand", rival)
