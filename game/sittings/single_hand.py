"""What a practice hand and the daily deal share: one hand, in a cookie of its own."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest

from game.coach.names import YOU
from game.display.frame import ProgressEntry
from game.engine import parsing
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError
from game.engine.rules import Rules
from game.engine.shorthand import replay_log

from . import entries, session
from .deal_link import DealLink
from .sitting import Sitting, resumed


@dataclass(frozen=True, kw_only=True)
class SingleHand(Sitting):
    @property
    def link(self) -> DealLink:
        return DealLink(self.hand, self.level)

    @abstractmethod
    def dealt_again(self) -> Sitting: ...

    def start_over(self) -> Sitting:
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return self.dealt_again()

    @property
    def progress(self) -> list[ProgressEntry]:
        return entries.of_mistakes(self.outcome, self.level) if self.outcome else []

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
