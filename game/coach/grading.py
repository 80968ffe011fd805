"""A finished hand's decisions, graded by what the player could know at the time."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from game.bots.playbook.goals import Aim
from game.engine.hand import Hand
from game.engine.moves import BLIND, Move
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.wording.names import Names
from game.wording.plays import PlayWords

from .advice import Advice
from .evaluation import CLOSE_CALL

CLEAR_MISTAKE, BLUNDER = 10, 20  # points
# The most points lost a hand for each word. docs/coach.md says what the bots lose.
STANDARDS = {5: "Expert", 12: "Strong", 24: "Good", 42: "Casual", float("inf"): "Beginner"}
MOST_STARS = len(STANDARDS)


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    CLOSE = "close"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Decision(NamedTuple):
    advice: Advice
    move: Move

    @property
    def number(self) -> int:
        """How many moves came before it."""
        return len(self.advice.view.table.moves)

    @property
    def cost(self) -> int:
        return round(self.advice.cost(self.move))

    @property
    def aim(self) -> Aim:
        return self.advice.aim(self.advice.move, self.move)

    @property
    def grade(self) -> Grade:
        advice = self.advice
        if all(advice.are_equals(self.move, each) for each in advice.view.legal):
            return Grade.FORCED
        if advice.are_equals(self.move, advice.move):
            return Grade.BEST
        if self.cost < CLOSE_CALL:
            return Grade.CLOSE
        return Grade.MISTAKE if self.cost < BLUNDER else Grade.BLUNDER

    @property
    def is_flagged(self) -> bool:
        return self.cost >= CLOSE_CALL

    @property
    def play(self) -> PlayWords | None:
        """The play that the reason speaks of."""
        advice = self.advice
        return advice.play if not self.is_flagged or advice.is_missed_by(self.move) else None

    @property
    def reason(self) -> str:
        """Say what a mistake missed and risked, or else why the advice is good."""
        advice = self.advice
        if self.is_flagged:
            return advice.reason_against(self.move)
        if self.grade is Grade.BEST and self.move != advice.move:
            return f"It is as good as {advice.words.move(advice.move)}. {advice.hint.reason}"
        return advice.hint.reason


def grade(
    view: SeatView, move: Move, names: Names | None = None, level: str = "expert"
) -> Decision:
    return Decision(Advice(view, names, level), move)


def turns(hand: Hand) -> Iterator[tuple[Hand, Move]]:
    """Each move, with the hand as its maker saw it."""
    for before, move in hand.history():
        yield before if move == BLIND else before.seen_by(before.table.turn), move


def review(
    hand: Hand, seat: Seat, since: int = 0, names: Names | None = None, level: str = "expert"
) -> list[Decision]:
    """The seat's decisions, after the first `since` moves."""
    made = list(turns(hand))[since:]
    return [
        grade(before.mover, move, names, level)
        for before, move in made
        if before.table.turn is seat
    ]


def points_lost(decisions: Sequence[Decision]) -> int:
    return sum(decision.cost for decision in decisions)


def costliest(decisions: Sequence[Decision], most: int = 3) -> list[Decision]:
    flagged = [decision for decision in decisions if decision.is_flagged]
    return sorted(flagged, key=lambda decision: -decision.cost)[:most]


def stars_for(lost: int) -> int:
    """One hand's choices, on the same scale. One hand is too few to name a standard."""
    return sum(lost < most for most in STANDARDS)


def row_of_stars(lost: int) -> str:
    return ("★" * stars_for(lost)).ljust(MOST_STARS, "☆")


def standards() -> list[dict[str, Any]]:
    """List the standards of play from the weakest, each `from` that many points lost a hand."""
    starts = [0, *map(int, list(STANDARDS)[:-1])]
    return [
        {"from": lost, "word": word, "stars": stars_for(lost)}
        for lost, word in zip(starts, STANDARDS.values(), strict=True)
    ][::-1]
