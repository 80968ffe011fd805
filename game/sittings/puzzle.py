"""A puzzle at the table: one decision, and then the rest of the hand for those who want it."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from game.coach.advice import Advice
from game.coach.names import capitalised
from game.coach.nudges import nudge
from game.display.endings import PuzzleEnding
from game.display.frame import ProgressEntry
from game.display.notes import Action, Note
from game.engine.moves import Move, Moves
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from .exercise import MISSES_KEPT, ExerciseWithBots

QUESTIONS = {
    Phase.BIDDING: "What do you bid?",
    Phase.PASSING: "Which card do you give?",
    Phase.PLAYING: "Which card do you play?",
}


@dataclass(frozen=True, kw_only=True)
class Puzzle(ExerciseWithBots):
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
    @abstractmethod
    def entry(self) -> ProgressEntry:
        """How the browser knows this puzzle."""

    @property
    def deal_name(self) -> str:
        return self.home

    @property
    def is_paused(self) -> bool:
        """On the answer, so that the coach's reason matches the table."""
        return bool(self.answered) and not self.playing_on

    def is_right(self, move: Move) -> bool:
        return self.playing_on or move in self.answers

    def answered_with(self, move: Move) -> Self:
        hand = self.hand.play(move)
        if self.playing_on:
            return self.played(hand)
        while hand.table.trick.cards:
            hand = hand.play(self.bots[hand.table.turn](hand.mover))
        return replace(self, hand=hand, answered=move)

    def resumed(self) -> Self:
        return replace(self.played(self.hand), playing_on=True)

    @property
    def note(self) -> Note:
        best, onward = self.answers[0], (self.next_one,)
        if not self.tries:
            return Note(QUESTIONS[self.table.phase], heading=self.heading)
        if self.playing_on:
            return Note("Play the hand out, if you like.", actions=onward)
        advice = Advice(self.posed, self.names, self.level)
        verdict = capitalised(f"{advice.voice.move(best)} is best")
        if self.wrong and self.misses < MISSES_KEPT:
            heading = f"Not {advice.voice.move(self.wrong)}"
            return Note(f"{nudge(advice, best, self.wrong)} Try once more.", "wrong", heading)
        refused = [move for move in self.posed.legal if move not in self.answers]
        missed = [move for move in self.tries if move in refused]
        reason = advice.reason_against(missed[-1], best) if missed else advice.reason_for(best)
        if not refused:  # a mistake stored under an older coach
            reason = "Any move does about as well here."
        if self.wrong:
            return Note(reason, "wrong", f"No. {verdict}", onward, marks=best)
        praise = "Right" if advice.are_equals(best, self.tries[-1]) else "Good enough"
        play_on = Action("Play on", "move", "next")
        return Note(reason, "right", f"{praise}. {verdict}", (*onward, play_on))

    @property
    def ending(self) -> PuzzleEnding | None:
        return PuzzleEnding(self.outcome, self.next_one) if self.outcome else None

    @property
    def for_scripts(self) -> dict[str, Any]:
        """Only the first try counts, and only the reply to it says so."""
        if self.has_just_tried and len(self.tries) == 1:
            return {"answer": self.entry | {"solved": not self.wrong}}
        return {}
