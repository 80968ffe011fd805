"""A lesson at the table. `game.learning.lessons` has its script."""

from dataclasses import dataclass, replace
from typing import Self

from django.urls import reverse

from game.engine.moves import IllegalMoveError, Move
from game.learning.lessons import OFFERS_A_MATCH, Lesson, Scene, Step, lessons

from .base import Report
from .exercise import CONTINUE, Exercise
from .hand_in_play import HandInPlay
from .notes import Action, Note


@dataclass(frozen=True, kw_only=True)
class LessonMode(Exercise):
    lesson: Lesson
    scenes_done: int = 0
    steps_done: int = 0

    @classmethod
    def begin(cls, lesson: Lesson) -> Self:
        in_play = HandInPlay.joining(lesson.scenes[0].hand)
        return cls(lesson=lesson, in_play=in_play, home=reverse("lesson", args=[lesson.name]))

    @property
    def scene(self) -> Scene:
        return self.lesson.scenes[self.scenes_done]

    @property
    def step(self) -> Step:
        return self.scene.steps[self.steps_done]

    @property
    def title(self) -> str:
        return f"Lesson {self.lesson.number}"

    @property
    def deal_id(self) -> str:
        return f"{self.lesson.name} {self.scenes_done}"

    @property
    def is_paused(self) -> bool:
        return self.steps_done == len(self.scene.steps)

    @property
    def untaught(self) -> frozenset[str]:
        return self.lesson.hides

    @property
    def is_finished(self) -> bool:
        return self.is_paused and self.scene is self.lesson.scenes[-1]

    def is_right(self, move: Move) -> bool:
        return move in self.step.right

    def after_right(self, move: Move) -> Self:
        in_play = replace(self.in_play, hand=self.in_play.hand.play(move).replay(self.step.then))
        return replace(self, in_play=in_play, steps_done=self.steps_done + 1)

    def after_pause(self) -> Self:
        if self.is_finished:
            raise IllegalMoveError("This lesson is over")
        done = self.scenes_done + 1
        in_play = HandInPlay.joining(self.lesson.scenes[done].hand)
        return replace(self, in_play=in_play, scenes_done=done, steps_done=0)

    @property
    def note(self) -> Note:
        heading = f"{self.lesson.title}, {self.scenes_done + 1} of {len(self.lesson.scenes)}"
        if self.is_finished:
            return Note(self.scene.done, "right", "Lesson complete", _ways_on(self.lesson))
        if self.is_paused:
            return Note(self.scene.done, "right", heading, (Action("Continue", "move", CONTINUE),))
        if self.last_miss:
            objection = self.step.objection(self.last_miss)
            return Note(self.step.say, "wrong", f"{objection} Try again")
        return Note(self.step.say, heading=heading)

    @property
    def report(self) -> Report:
        if self.is_finished and self.has_just_tried:
            return {"progress": [{"kind": "lesson", "id": self.lesson.name}]}
        return {}


def _ways_on(finished: Lesson) -> tuple[Action, ...]:
    play = Action("Play a match", href=reverse("table"))
    puzzles = Action("Try puzzles", href=reverse("puzzles", fragment=finished.theme))
    if not (later := list(lessons())[finished.number :]):
        return play, puzzles
    onward = Action("Next lesson", href=reverse("lesson", args=[later[0]]))
    return (play, onward) if finished.number in OFFERS_A_MATCH else (onward, puzzles)
