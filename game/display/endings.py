"""What follows the last trick. Each kind of ending names its template, and reads an `Outcome`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import ClassVar, NamedTuple

from game.bots.levels import level_above
from game.coach.grading import Grade, standard_of
from game.coach.names import YOU, Names, capitalised, counted
from game.coach.outcome import Outcome
from game.engine.match import Match
from game.engine.seats import SEATS, Side

from .chart import Chart, chart
from .duel import Duel
from .narration import columns, is_ours, whose_nil, why_it_ended
from .notes import Action
from .par import BesidePar
from .points import Item, itemised
from .steps import step_of, step_title

PLACES = ("1st", "2nd", "3rd", "4th")
SQUARES = dict(zip(Grade, "⬜🟩🟨🟧🟥", strict=True))


class Mark(NamedTuple):
    """Something that stood out in the hand."""

    text: str
    is_good: bool
    is_news: bool = False  # the rest were announced as they happened


@dataclass(frozen=True)
class Ending:
    outcome: Outcome

    template: ClassVar[str]

    @property
    def names(self) -> Names:
        return self.outcome.names

    @property
    def sound(self) -> str:
        return "good" if self.outcome.margin > 0 else "scored"

    @property
    def spoken(self) -> str:
        return " ".join(f"{mark.text}." for mark in self.marks if mark.is_news)

    @property
    def sides(self) -> list[tuple[str, str]]:
        return columns(self.outcome.table.rules, self.names)

    @property
    def rows(self) -> list[tuple[str, list[Item]]]:
        return itemised(self.outcome.table)

    @property
    def standard(self) -> str:
        return standard_of(self.outcome.points_lost)

    @property
    def from_trick(self) -> int:
        return step_of(self.outcome.table, self.outcome.opening)

    @property
    def marks(self) -> Iterator[Mark]:
        table = self.outcome.table
        for seat in filter(table.bid_nil, SEATS):
            made = table.on_nil(seat)
            words = (
                f"{capitalised(whose_nil(table, seat, self.names))} is {'made' if made else 'sunk'}"
            )
            yield Mark(words, made == is_ours(table, seat))
        for side in table.rules.sides:
            result, theirs = table.result(side), YOU not in side.seats
            if not result.made:
                yield Mark(f"{capitalised(self.names.they_do(side, 'are'))} set", theirs)
            if result.penalty:
                they_are = capitalised(self.names.they_do(side, "are"))
                words = f"{they_are} charged for {-result.penalty // 10} bags"
                yield Mark(words, theirs, is_news=True)


@dataclass(frozen=True)
class HandEnding(Ending):
    """A hand of a match that goes on."""

    number: int

    template = "endings/hand.html"

    @property
    def may_go_blind(self) -> bool:
        table = self.outcome.table
        return table.rules.blind_allowed(table.standing_after.behind(self.outcome.side))


class Place(NamedTuple):
    place: str
    side: str
    name: str
    points: int
    score: int


class CostlyMove(NamedTuple):
    hand: int
    step: int
    when: str
    cost: int


@dataclass(frozen=True)
class MatchEnding(Ending):
    match: Match
    level: str
    lost_a_hand: float | None
    slips: Sequence[tuple[int, int, int]]  # each one's cost, hand and move

    template = "endings/match.html"

    @property
    def ranked(self) -> list[Side]:
        scores = self.outcome.table.standing_after.score
        return sorted(self.match.rules.sides, key=lambda side: -scores[side])

    @property
    def is_won(self) -> bool:
        return self.match.winner is self.outcome.side

    @property
    def title(self) -> str:
        return capitalised(self.names.side_does(self.ranked[0], "win"))

    @property
    def why(self) -> str:
        return why_it_ended(self.outcome.table, self.names)

    @property
    def sound(self) -> str:
        return "won" if self.is_won else "bad"

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.why}"

    @property
    def standard(self) -> str:
        return standard_of(self.lost_a_hand or 0)

    @property
    def chart(self) -> Chart:
        return chart(self.match, self.names)

    @property
    def next_level(self) -> str | None:
        return level_above(self.level) if self.is_won else None

    @property
    def places(self) -> Iterator[Place]:
        table = self.outcome.table
        scores = table.standing_after.score
        for side in self.ranked:
            place = PLACES[sum(score > scores[side] for score in scores)]
            yield Place(
                place,
                side.name,
                capitalised(self.names.side(side)),
                table.result(side).points,
                scores[side],
            )

    @property
    def costly_moves(self) -> Iterator[CostlyMove]:
        hands = dict(self.match.finished_hands())
        for cost, number, move in self.slips:
            if number in hands:
                step = step_of(hands[number].table, move)
                yield CostlyMove(number, step, step_title(step).lower(), cost)


@dataclass(frozen=True)
class PracticeEnding(Ending):
    review: str
    send: str  # the address that deals the same cards to a friend
    was_sent: bool  # by a friend
    duel: Duel | None  # if their moves arrived whole

    template = "endings/practice.html"

    @property
    def par(self) -> BesidePar:
        return BesidePar(self.outcome)

    @property
    def spoken(self) -> str:
        return f"{self.duel.title if self.duel else self.par.title}."


@dataclass(frozen=True)
class DailyEnding(PracticeEnding):
    day: date
    assisted: bool
    next_deal: str

    template = "endings/daily.html"

    @property
    def fingerprint(self) -> str:
        """Tells this play of the deal from another, whatever the coach later makes of it."""
        return sha256(" ".join(self.outcome.hand.moves).encode()).hexdigest()[:8]

    @property
    def share(self) -> str:
        """A square for each decision, and nothing that gives a card away."""
        result = f"{self.par.title}, {counted(self.outcome.points_lost, 'point')} lost"
        if self.assisted:
            result += ", with help"
        squares = "".join(SQUARES[each.grade] for each in self.outcome.decisions)
        return f"Spades daily, {self.day.day} {self.day:%B %Y}\n{result}\n{squares}"


@dataclass(frozen=True)
class PuzzleEnding(Ending):
    next_one: Action

    template = "endings/puzzle.html"
