"""One of the player's own mistakes, come back as a puzzle."""

from dataclasses import dataclass
from typing import Self

from django.http import Http404, HttpRequest
from django.urls import reverse

from game.coach.advice import Advice
from game.coach.names import YOU
from game.coach.weighing import CLOSE_CALL
from game.display.frame import ProgressEntry
from game.display.notes import Action

from .deal_link import DealLink
from .puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class MistakePuzzle(Puzzle):
    link: DealLink

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        link = DealLink.read(seed, request.GET)
        hand = link.hand
        if hand.table.is_over or hand.table.turn is not YOU:
            raise Http404("This link’s moves do not stop at one of your turns.")
        advice = Advice(hand.mover, level=link.level)
        close = [move for move in hand.mover.legal if advice.cost(move) < CLOSE_CALL]
        puzzle = cls(
            link=link,
            hand=hand,
            level=link.level,
            opening=len(hand.moves),
            posed=hand.mover,
            answers=tuple(sorted(close, key=lambda move: move != advice.move)),
        )
        return puzzle.retraced(request)

    @property
    def home(self) -> str:
        return self.link.url("mistake")

    @property
    def title(self) -> str:
        return "Second try"

    @property
    def heading(self) -> str:
        return "From one of your own hands"

    @property
    def next_one(self) -> Action:
        return Action("Next", href=reverse("puzzles"), picks="mistake")

    @property
    def entry(self) -> ProgressEntry:
        return {"kind": "mistake", "id": self.link.key}
