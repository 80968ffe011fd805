"""A lesson at the table. `game.school.syllabus` has its script."""

from dataclasses import dataclass, replace
from typing import Self

from django.http import Http404, HttpRequest
from django.urls import reverse

from game.display.frame import ProgressEntry
from game.display.notes import Action, Note
from game.engine.moves import IllegalMoveError, Move
from game.school.syllabus import Scene, Script, scripts

from .exercise import Exercise


@dataclass(frozen=True, kw_only=True)
class Lesson(Exercise):
    script: Script
    scenes_done: int = 0
    steps_done: int = 0

    @classmethod
    def open(cls, request: HttpRequest, name: str) -> Self:
        if name not in scripts():
            raise Http404("There is no lesson of that name.")
        return cls.begin(scripts()[name]).retraced(request)

    @classmethod
    def begin(cls, script: Script) -> Self:
        hand = script.scenes[0].hand
        return cls(script=script, hand=hand, opening=len(hand.moves))

    @property
    def scene(self) -> Scene:
        return self.script.scenes[self.scenes_done]

    @property
    def home(self) -> str:
        return reverse("lesson", args=[self.script.name])

    @property
    def title(self) -> str:
        return f"Lesson {self.script.number}"

    @property
    def deal_name(self) -> str:
        return f"{self.script.name} {self.scenes_done}"

    @property
    def is_paused(self) -> bool:
        return self.steps_done == len(self.scene.steps)

    @property
    def is_finished(self) -> bool:
        return self.is_paused and self.scene is self.script.scenes[-1]

    @property
    def note(self) -> Note:
        heading = f"{self.script.title}, {self.scenes_done + 1} of {len(self.script.scenes)}"
        if self.is_finished:
            return Note(self.scene.done, "right", "Lesson complete", self._ways_on())
        if self.is_paused:
            return Note(self.scene.done, "right", heading, (Action("Continue", "move", "next"),))
        step = self.scene.steps[self.steps_done]
        if self.wrong:
            return Note(f"{step.objection(self.wrong)} Try again.", "wrong", heading)
        return Note(step.say, heading=heading)

    def _ways_on(self) -> tuple[Action, ...]:
        later = list(scripts().values())[self.script.number :]
        onward = Action("Play a match", href=reverse("table"))
        if later:
            onward = Action("Next lesson", href=reverse("lesson", args=[later[0].name]))
        puzzles = reverse("puzzles", fragment=self.script.theme)
        return onward, Action("Try puzzles", href=puzzles)

    def is_right(self, move: Move) -> bool:
        return move in self.scene.steps[self.steps_done].right

    def answered_with(self, move: Move) -> Self:
        hand = self.hand.play(move).replay(self.scene.steps[self.steps_done].then)
        return replace(self, hand=hand, steps_done=self.steps_done + 1)

    def resumed(self) -> Self:
        if self.is_finished:
            raise IllegalMoveError("This lesson is over")
        done = self.scenes_done + 1
        hand = self.script.scenes[done].hand
        return replace(self, hand=hand, opening=len(hand.moves), scenes_done=done, steps_done=0)

    @property
    def progress(self) -> list[ProgressEntry]:
        has_just_finished = self.is_finished and self.has_just_tried
        return [{"kind": "lesson", "id": self.script.name}] if has_just_finished else []
