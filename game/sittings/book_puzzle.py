"""One of the puzzles that ship with the game."""

from dataclasses import dataclass
from typing import Any, Self

from django.http import HttpRequest
from django.urls import reverse

from game.display.frame import ProgressEntry
from game.display.notes import Action
from game.display.themes import THEMES, puzzle_index
from game.school.puzzle_book import Entry, after, puzzles

from .puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class BookPuzzle(Puzzle):
    listed: Entry

    @classmethod
    def open(cls, request: HttpRequest, number: int) -> Self:
        listed = puzzles()[number]
        hand = listed.hand
        puzzle = cls(
            listed=listed,
            hand=hand,
            opening=len(hand.moves),
            posed=hand.mover,
            answers=listed.answers,
        )
        return puzzle.retraced(request)

    @property
    def home(self) -> str:
        return reverse("puzzle", args=[self.listed.number])

    @property
    def title(self) -> str:
        return f"Puzzle {self.listed.number}"

    @property
    def heading(self) -> str:
        difficulty = ("Easy", "Medium", "Hard")[self.listed.difficulty - 1]
        theme = THEMES[self.listed.theme].title
        return f"{'Mind the score' if self.listed.is_near_the_end else theme} · {difficulty}"

    @property
    def next_one(self) -> Action:
        following = reverse("puzzle", args=[after(self.listed.number)])
        return Action("Next puzzle", href=following, picks="puzzle")

    @property
    def entry(self) -> ProgressEntry:
        number, theme, difficulty, *_ = self.listed
        return {"kind": "puzzle", "id": str(number), "theme": theme, "difficulty": difficulty}

    def surroundings(self) -> dict[str, Any]:
        return {"puzzles": puzzle_index()}
