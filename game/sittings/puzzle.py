"""A puzzle at the table: one decision, and then the rest of the hand for those who want it."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from django.http import Http404, HttpRequest
from django.urls import reverse

from game.coach.advice import Advice
from game.coach.names import sentence
from game.coach.stakes import Aim
from game.display import summary
from game.display.notes import Action, Note
from game.display.themes import THEMES
from game.engine.moves import IllegalMoveError, Move, Moves
from game.engine.seat_view import SeatView
from game.engine.table import Phase
from game.school.puzzle_book import Entry, puzzles

from .exercise import Exercise

QUESTIONS = {
    Phase.BIDDING: "What do you bid?",
    Phase.PASSING: "Which card do you give?",
    Phase.PLAYING: "Which card do you play?",
}


@dataclass(frozen=True, kw_only=True)
class Riddle(Exercise):
    posed: SeatView
    answers: Moves  # the best first
    answered: Move | None = None
    playing_on: bool = False

    page_template: ClassVar[str] = "table/puzzle_page.html"

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @property
    @abstractmethod
    def next_one(self) -> Action: ...

    @property
    def is_solved(self) -> bool:
        """At the first try."""
        return self.tries[:1] == (self.answered,)

    @property
    def has_a_verdict(self) -> bool:
        return bool(self.wrong) or (self.is_solved and len(self.tries) == 1)

    @property
    def deal_name(self) -> str:
        return self.home

    @property
    def is_paused(self) -> bool:
        """On the answer, so that the coach's reason matches the table."""
        return bool(self.answered) and not self.playing_on

    def accepts(self, move: Move) -> bool:
        if not self.is_paused:
            self.view.check(move)
        elif move != "next":
            raise IllegalMoveError("This puzzle is solved")
        return self.answered is not None or move in self.answers

    def advanced(self, move: Move) -> Self:
        if self.answered:
            hand = self.hand if self.is_paused else self.hand.play(move)
            return replace(self.played(hand), playing_on=True)
        hand = self.hand.play(move)
        while hand.table.trick.cards:
            hand = hand.play(self.bots[hand.table.turn](hand.mover))
        return replace(self, hand=hand, answered=move)

    @property
    def note(self) -> Note:
        best, onward = self.answers[0], (self.next_one,)
        if not self.tries:
            return Note(QUESTIONS[self.table.phase], heading=self.heading)
        advice = Advice(self.posed)
        verdict = sentence(f"{advice.voice.move(best)} is best")[:-1]
        if self.wrong:
            return Note(
                advice.reason_for(best, self.wrong), "wrong", f"No. {verdict}", onward, best
            )
        if self.playing_on:
            return Note("Play the hand out, if you like.", actions=onward)
        others = [move for move in self.posed.legal if move not in self.answers]
        reason = advice.reason_for(best, advice.likeliest(others))
        praise = "Right" if advice.are_equals(best, self.tries[-1]) else "Good enough"
        play_on = Action("Play on", "move", "next")
        return Note(reason, "right", f"{praise}. {verdict}", (*onward, play_on))

    def ending(self) -> dict[str, Any]:
        return summary.of_hand(self.table, []) | {
            "template": "endings/puzzle.html",
            "title": self.title,
            "next_one": self.next_one,
        }


def puzzle_index() -> list[tuple[Aim, int]]:
    """Each puzzle's theme and difficulty, for the browser to choose the next from."""
    return [(entry.theme, entry.difficulty) for entry in puzzles().values()]


@dataclass(frozen=True, kw_only=True)
class Puzzle(Riddle):
    entry: Entry

    @classmethod
    def open(cls, request: HttpRequest, number: int) -> Self:
        if number not in puzzles():
            raise Http404(f"The puzzles are numbered from 1 to {len(puzzles())}.")
        entry = puzzles()[number]
        hand = entry.hand
        puzzle = cls(
            entry=entry, hand=hand, opening=len(hand.moves), posed=hand.mover, answers=entry.answers
        )
        return puzzle.retraced(request)

    @property
    def home(self) -> str:
        return reverse("puzzle", args=[self.entry.number])

    @property
    def title(self) -> str:
        return f"Puzzle {self.entry.number}"

    @property
    def heading(self) -> str:
        difficulty = ("Easy", "Medium", "Hard")[self.entry.difficulty - 1]
        return f"{THEMES[self.entry.theme].title} · {difficulty}"

    @property
    def next_one(self) -> Action:
        following = reverse("puzzle", args=[self.entry.number % len(puzzles()) + 1])
        return Action("Next puzzle", href=following, picks="puzzle")

    def surroundings(self) -> dict[str, Any]:
        return {"puzzles": puzzle_index()}

    def progress(self) -> list[dict[str, Any]]:
        entry = self.entry
        about = {"id": str(entry.number), "theme": entry.theme, "difficulty": entry.difficulty}
        return [{"kind": "puzzle", **about, "solved": self.is_solved}] * self.has_a_verdict
