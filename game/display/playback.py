"""When each event of a response is shown. Time is counted in beats, which CSS turns into delays."""

from collections.abc import Callable
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from game.engine.events import Event, Kind, events
from game.engine.seats import Seat
from game.engine.table import Table
from game.sitting import YOU, Sitting

from .words import US, headline, say

T = TypeVar("T")

DEALING = 2  # beats, like the next
RESTING = 3  # from a trick's last card until it is swept up
MOMENTS = (Kind.SPADES_BROKEN, Kind.NIL_SUNK, Kind.CONTRACT_MADE, Kind.CONTRACT_SET)
SOUNDS = {  # when it happens to the player's team, and to the other
    Kind.BID: ("bid", "bid"),
    Kind.CARD: ("card", "card"),
    Kind.SPADES_BROKEN: ("broken", "broken"),
    Kind.TRICK_WON: ("ours", "theirs"),
    Kind.NIL_SUNK: ("bad", "good"),
    Kind.CONTRACT_MADE: ("good", ""),
    Kind.CONTRACT_SET: ("bad", "good"),
    Kind.HAND_SCORED: ("", ""),
}


class Spell(NamedTuple, Generic[T]):
    """A value, and the beats between which it shows. 0 means from the start, or for good."""

    value: T
    at: int = 0
    until: int = 0


class Cue(NamedTuple):
    at: int
    sound: str
    words: str


class Moment(NamedTuple):
    at: int
    words: str
    is_bad: bool


class Playback:
    def __init__(self, sitting: Sitting, before: Sitting | None) -> None:
        table = sitting.table
        self.is_new_deal = before is not None and before.table.is_over
        self.start, self.skipped = _starting_point(before.table, table) if before else (table, [])
        self.events: list[tuple[int, Event]] = []
        # The player may move as soon as the last bid or card before theirs shows.
        self.ready = DEALING * self.is_new_deal
        beat = DEALING - 1 if self.is_new_deal else -(self.start.turn is YOU)
        for event in events(self.start, table.moves[len(self.start.moves) :]):
            if event.kind is Kind.TRICK_WON:
                beat += RESTING
            elif event.kind is Kind.HAND_SCORED and self.events[-1][1].kind in MOMENTS:
                self.ready = beat = beat + RESTING  # time to read the banner
            elif event.kind in (Kind.BID, Kind.CARD, Kind.HAND_SCORED):
                self.ready = beat = beat + 1
            self.events.append((beat, event))
        self.end = max(beat, self.ready)
        self._tables = {0: self.start} | {
            beat: table
            for beat, (kind, _, table) in self.events
            if kind in (Kind.BID, Kind.TRICK_WON) or len(table.plays) == 1
        }

    def of_kind(self, *kinds: Kind) -> list[tuple[int, Event]]:
        return [(beat, event) for beat, event in self.events if event.kind in kinds]

    def spells(self, read: Callable[[Table], T]) -> tuple[Spell[T], ...]:
        """Something read off the bids and trick counts, changing in step with the playback."""
        return _spells({beat: read(table) for beat, table in self._tables.items()})

    def turns(self) -> tuple[Spell[Seat | None], ...]:
        """Whose turn it is. While a full trick rests, it is nobody's but the player's."""
        turns: dict[int, Seat | None] = {0: self.start.turn}
        for beat, (kind, _, table) in self.of_kind(Kind.BID, Kind.CARD, Kind.TRICK_WON):
            resting = kind is Kind.CARD and not table.trick.cards and table.turn is not YOU
            turns[beat] = None if resting or table.is_over else table.turn
        return _spells(turns if self.events or not self.start.is_over else {0: None})

    def broken(self) -> tuple[Spell[bool], ...]:
        breaking = {beat: True for beat, _ in self.of_kind(Kind.SPADES_BROKEN)}
        return _spells({0: self.start.broken} | breaking)

    def moments(self) -> list[Moment]:
        """Banners. Those that fall on one beat share one."""
        moments = []
        for beat, group in groupby(self.of_kind(*MOMENTS), key=lambda timed: timed[0]):
            happened = [event for _, event in group]
            is_bad = "bad" in map(_sound, happened)
            moments.append(Moment(beat, " · ".join(map(headline, happened)), is_bad))
        return moments

    def cues(self) -> list[Cue]:
        missed = [Cue(0, "", say(event)) for event in self.skipped if event.kind in MOMENTS]
        return missed + [Cue(beat, _sound(event), say(event)) for beat, event in self.events]


def _starting_point(before: Table, table: Table) -> tuple[Table, list[Event]]:
    """Where the playback starts, and the events that it skips to get there."""
    if before.is_over:
        return table.restart(), []
    if len(table.tricks) - len(before.tricks) <= 1:
        return before, []
    # A hand finished in one tap shows only its last trick.
    skipped = list(events(before, table.moves[len(before.moves) : -4]))
    return skipped[-1].table, skipped


def _spells(values: dict[int, T]) -> tuple[Spell[T], ...]:
    (_, shown), *later = values.items()
    spells, since = [], 0
    for beat, value in later:
        if value != shown:
            spells.append(Spell(shown, since, beat))
            shown, since = value, beat
    return (*spells, Spell(shown, since))


def _sound(event: Event) -> str:
    ours, theirs = SOUNDS[event.kind]
    return ours if event.seat.team is US else theirs
