"""What a practice hand and the daily deal share: one hand, scored beside par."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest

from game.coach.grading import Decision, par, review
from game.coach.names import YOU
from game.display import summary
from game.display.walkthrough import step_of
from game.engine import parsing
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, Move
from game.engine.rules import Rules
from game.engine.shorthand import replay_log

from . import session
from .deal_link import DealLink
from .drill import mistakes
from .sitting import Sitting, resumed


@dataclass(frozen=True, kw_only=True)
class SingleHand(Sitting):
    @property
    def link(self) -> DealLink:
        return DealLink(self.hand, self.level)

    @property
    def decisions(self) -> list[Decision]:
        return review(self.hand, YOU, self.opening)

    @abstractmethod
    def dealt_again(self) -> Sitting: ...

    def move(self, move: Move) -> Sitting:
        if move != "new":
            return super().move(move)
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return self.dealt_again()

    def progress(self) -> list[dict[str, Any]]:
        return mistakes(self.link, self.decisions) if self.table.is_over else []

    def ending(self) -> dict[str, Any]:
        experts = par(self.link.rewound(self.opening).hand, YOU, self.bots)
        from_trick = step_of(self.table, self.opening)
        return {
            **summary.of_hand(self.table, self.decisions),
            **summary.beside_par(self.table, experts, self.decisions, from_trick),
            "template": "endings/practice.html",
            "from_trick": from_trick,
            "review": self.link.url("deal-review"),
        }

    def continued(self, log: str, *, assisted: bool) -> Self:
        hand = resumed(replay_log(self.hand.restart().seen_by(YOU), log))
        return replace(self, hand=hand, assisted=bool(assisted))


class Version1Practice:
    """The one practice hand or daily deal that version 1 kept in the session. It is only read."""

    def __init__(self, request: HttpRequest) -> None:
        packed = session.stored(request, "practice")
        self.id, self.level = parsing.strings([packed.get("id"), packed.get("level")], "id")
        self.rules = Rules.parse(packed.get("rules"))
        self.dealer = parsing.seat(packed.get("dealer"), "dealer")
        (self.log,) = parsing.strings(packed.get("logs"), "logs")
        self.assisted = bool(packed.get("assisted"))

    @property
    def link(self) -> DealLink:
        """A ValueError if it is a daily deal."""
        return DealLink(Hand.start(bytes.fromhex(self.id), self.rules, self.dealer), self.level)
