"""One of the player's own mistakes, come back as a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from django.http import Http404, HttpRequest
from django.urls import reverse

from game.coach.advice import CLOSE_CALL, Advice
from game.coach.grading import CLEAR_MISTAKE, Decision, costliest
from game.coach.names import YOU
from game.display.notes import Action

from .deal_link import DealLink
from .puzzle import Riddle

KEPT_FROM_A_HAND = 2


def mistakes(link: DealLink, decisions: Sequence[Decision]) -> list[dict[str, Any]]:
    """A finished hand's clear mistakes, as entries for the browser to keep."""
    return [
        {
            "kind": "mistake",
            "id": link.key_at(decision.number),
            "link": link.url("drill", moves=decision.number),
            "cost": decision.cost,
            "theme": decision.aim,
        }
        for decision in costliest(decisions, KEPT_FROM_A_HAND)
        if decision.cost >= CLEAR_MISTAKE and not decision.advice.view.face_down
    ]


@dataclass(frozen=True, kw_only=True)
class Drill(Riddle):
    link: DealLink

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        link = DealLink.read(seed, request.GET)
        hand = link.hand
        if hand.table.is_over or hand.table.turn is not YOU:
            raise Http404("This link’s moves do not stop at one of your turns.")
        advice = Advice(hand.mover)
        close = [move for move in hand.mover.legal if advice.cost(move) < CLOSE_CALL]
        answers = tuple(sorted(close, key=lambda move: move != advice.move))
        drill = cls(
            link=link,
            hand=hand,
            level=link.level,
            opening=len(hand.moves),
            posed=hand.mover,
            answers=answers,
        )
        return drill.retraced(request)

    @property
    def home(self) -> str:
        return self.link.url("drill")

    @property
    def title(self) -> str:
        return "Second try"

    @property
    def heading(self) -> str:
        return "From one of your own hands"

    @property
    def next_one(self) -> Action:
        return Action("Next", href=reverse("puzzles"), picks="mistake")

    def progress(self) -> list[dict[str, Any]]:
        return [
            {"kind": "mistake", "id": self.link.key, "solved": self.is_solved}
        ] * self.has_a_verdict
