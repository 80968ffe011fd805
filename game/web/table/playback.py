"""When each event of a response is shown. Time is counted in beats, which CSS turns into delays."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from game.engine.events import MOVE_KINDS, Event, Kind, events
from game.engine.seat_view import SeatView
from game.engine.seats import YOU, Seat
from game.engine.table import Table
from game.wording.names import Names
from game.wording.narration import headline, is_ours, say

T = TypeVar("T")

DEALING = 3  # beats, like the next two
RESTING = 3  # from a trick's last card until it is swept up
LAST_BEAT = 12  # numbers.css counts no further, so anything later shares this one
MOVES = tuple(MOVE_KINDS.values())
MOMENTS = (Kind.SPADES_BROKEN, Kind.NIL_SUNK, Kind.NIL_MADE, Kind.CONTRACT_MADE, Kind.CONTRACT_SET)
SOUNDS = {  # when it happens to the player's side, and to another
    Kind.BID: ("bid", "bid"),
    Kind.PASS: ("card", "card"),
    Kind.CARD: ("card", "card"),
    Kind.SPADES_BROKEN: ("broken", "broken"),
    Kind.TRICK_WON: ("ours", "theirs"),
    Kind.NIL_SUNK: ("bad", "good"),
    Kind.NIL_MADE: ("good", "bad"),
    Kind.CONTRACT_MADE: ("good", ""),
    Kind.CONTRACT_SET: ("bad", "good"),
    Kind.HAND_SCORED: ("", ""),
}


class Timed(NamedTuple, Generic[T]):
    """A value, shown between two beats. 0 is from the start, or for good."""

    value: T
    at: int = 0
    until: int = 0


Timeline: TypeAlias = tuple[Timed[T], ...]


class News(NamedTuple):
    """A banner, or with a speaker a line of table talk. The page shows one at a time."""

    words: str
    tone: str = ""  # "good" or "bad" for the player's side, or neither
    seat: str = ""
    speaker: str = ""


class Cue(NamedTuple):
    at: int
    sound: str
    words: str  # for a screen reader
    news: News | None = None


class Playback:
    def __init__(
        self, table: Table, seen: Table, names: Names, *, is_new_deal: bool = False
    ) -> None:
        """Of the moves since the table that the player has already `seen`."""
        self.names, self.is_new_deal = names, is_new_deal
        self.start, self.skipped = _starting_point(table, seen)
        self.events: list[tuple[int, Event]] = []
        # The player may move as soon as the last bid or card before theirs shows.
        self.ready = DEALING if is_new_deal else 0
        beat = self._beat_before_the_first()
        for event in events(self.start, table.moves[len(self.start.moves) :]):
            beat = min(beat + self._wait_before(event), LAST_BEAT)
            if event.kind in (*MOVES, Kind.HAND_SCORED):
                self.ready = beat
            self.events.append((beat, event))
        self.end = max(beat, self.ready)
        self._tables_by_beat = {0: self.start} | {
            beat: event.table for beat, event in self.events if _changes_the_counts(event)
        }

    def _beat_before_the_first(self) -> int:
        if self.is_new_deal:
            return DEALING - 1
        return -1 if self.start.turn is YOU else 0  # the player's own move shows at once

    def _wait_before(self, event: Event) -> int:
        last = self.events[-1][1] if self.events else None
        if event.kind is Kind.TRICK_WON:
            return RESTING
        if event.kind is Kind.HAND_SCORED:
            return 1
        if event.kind is Kind.PASS and last and last[:2] == event[:2]:
            return 0  # one seat's cards travel together
        return 1 if event.kind in MOVES else 0

    def of_kind(self, *kinds: Kind) -> list[tuple[int, Event]]:
        return [(beat, event) for beat, event in self.events if event.kind in kinds]

    def timeline(self, read: Callable[[Table], T]) -> Timeline[T]:
        """Something read off the bids and trick counts, changing in step with the playback."""
        return timeline({beat: read(table) for beat, table in self._tables_by_beat.items()})

    def turns(self) -> Timeline[Seat | None]:
        """Whose turn it is. While a full trick rests, it is nobody's but the player's."""
        turns = {0: None if self.start.is_over else self.start.turn}
        for beat, (kind, _, table) in self.of_kind(*MOVES, Kind.TRICK_WON):
            resting = kind is Kind.CARD and not table.trick.cards and table.turn is not YOU
            turns[beat] = None if resting or table.is_over else table.turn
        return timeline(turns)

    def beat_of(self, moves: int) -> int | None:
        """When the table that has had so many moves is shown, if it is in this playback."""
        return next((at for at, event in self.events if len(event.table.moves) == moves), None)

    def cues(self, view: SeatView) -> list[Cue]:
        missed = [event for event in self.skipped if event.kind in MOMENTS]
        return [
            *([Cue(0, "shuffle", "")] if self.is_new_deal else []),
            *(Cue(0, "", say(event, view, self.names)) for event in missed),
            *(self._cue(at, event, view) for at, event in self.events),
        ]

    def _cue(self, at: int, event: Event, view: SeatView) -> Cue:
        sound, words = _sound(event), say(event, view, self.names)
        if event.kind not in MOMENTS or not sound:
            return Cue(at, sound, words)
        if event.table.is_over:  # the summary tells of the last trick's moments
            return Cue(at, "", words)
        return Cue(at, sound, words, News(headline(event, self.names), sound))


def timeline(values: dict[int, T]) -> Timeline[T]:
    (_, shown), *later = values.items()
    found, since = [], 0
    for beat, value in later:
        if value != shown:
            found.append(Timed(shown, since, beat))
            shown, since = value, beat
    return (*found, Timed(shown, since))


def _changes_the_counts(event: Event) -> bool:
    """The hand's first card does, because each seat's "Bid 3" then becomes "0/3"."""
    return event.kind in (Kind.BID, Kind.TRICK_WON) or len(event.table.plays) == 1


def _starting_point(table: Table, seen: Table) -> tuple[Table, list[Event]]:
    """Where the playback starts, and the events that it skips to get there."""
    # Where a club opens, the leader is not known until the passes are made.
    start = seen if seen.plays else table.rewound(len(seen.moves))
    if len(table.tricks) - len(start.tricks) <= 1:
        return start, []
    # A hand finished in one tap shows only its last trick.
    before_the_last_trick = table.moves[: -len(table.tricks[-1].cards)]
    skipped = list(events(start, before_the_last_trick[len(seen.moves) :]))
    return skipped[-1].table, skipped


def _sound(event: Event) -> str:
    ours, theirs = SOUNDS[event.kind]
    return ours if is_ours(event.table, event.seat) else theirs
