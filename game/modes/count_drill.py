"""A hand that stops three times, to ask how many spades are out and who is void."""

from dataclasses import dataclass, replace
from typing import Self

from django.urls import reverse

from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, Move
from game.engine.reading import Reading
from game.engine.rules import STANDARD
from game.engine.seats import YOU, Seat
from game.learning.counting_questions import Question, cards_out, who_is_void

from .exercise import Exercise
from .hand_in_play import HandInPlay
from .notes import Action, Note

ASKED_AFTER = (4, 4, 7, 7, 9, 9)  # tricks: first about spades, and then about voids
ANSWER = "answer-"  # which the place of a choice follows


@dataclass(frozen=True, kw_only=True)
class CountDrill(Exercise):
    marks: tuple[bool, ...] = ()  # whether each answer so far was right
    working: str = ""  # for the answer just given

    has_bots = True

    @classmethod
    def begin(cls, seed: bytes) -> Self:
        in_play = HandInPlay(Hand.start(seed, STANDARD, Seat.E).seen_by(YOU))
        return cls(in_play=in_play, home=reverse("count-drill", args=[seed]))

    @property
    def title(self) -> str:
        return "Counting drill"

    @property
    def is_finished(self) -> bool:
        return len(self.marks) == len(ASKED_AFTER)

    @property
    def question(self) -> Question | None:
        if self.is_finished or len(self.table.tricks) != ASKED_AFTER[len(self.marks)]:
            return None
        reading, asked = Reading(self.view), len(self.marks)
        since = ASKED_AFTER[asked - 2] if asked >= 2 else 0  # when this kind was last asked
        if asked % 2:
            return who_is_void(reading, self.in_play.names, since)
        return cards_out(reading, since)

    @property
    def is_paused(self) -> bool:
        return self.is_finished or self.question is not None

    def move(self, move: str) -> Self:
        if not (question := self.question):
            return super().move(move)
        choices = {action.value: action.label for action in _buttons(question)}
        if move not in choices:
            raise IllegalMoveError("Answer the question first")
        marks = (*self.marks, choices[move] == question.answer)
        return replace(self, marks=marks, working=question.working, tries=(*self.tries, move))

    def after_right(self, move: Move) -> Self:
        return replace(self, in_play=self.in_play.play(move), working="")

    def after_pause(self) -> Self:
        raise IllegalMoveError("This drill is over")

    @property
    def note(self) -> Note | None:
        if not self.tries:
            return Note("Play as usual, but count the spades and notice who can’t follow suit.")
        note = Note("")
        if self.working:
            tone, heading = ("right", "Right") if self.marks[-1] else ("wrong", "No")
            note = Note(self.working, tone, heading)
        if self.is_finished:
            score = f"You got {sum(self.marks)} of {len(self.marks)} right."
            return note._replace(text=f"{note.text} {score}", actions=_ways_on())
        if question := self.question:
            text = f"{note.text} Next question. {question.words}" if note.text else question.words
            return Note(text, note.tone, note.heading or "Question", _buttons(question))
        return note if self.working else None


def _buttons(question: Question) -> tuple[Action, ...]:
    return tuple(
        Action(choice, "move", f"{ANSWER}{place}") for place, choice in enumerate(question.choices)
    )


def _ways_on() -> tuple[Action, ...]:
    return (
        Action("Another hand", href=reverse("new-count-drill")),
        Action("Back to Learn", href=reverse("learn")),
    )
