"""A person at the table, with bots in the other seats."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, ClassVar, Self

from django.http import HttpRequest, HttpResponse

from game.bots import expert
from game.bots.levels import LEVELS
from game.bots.turns import Bot, play_on
from game.coach.names import YOU
from game.display.notes import Note
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.engine.table import Table


def bots_at(table: Table, level: str) -> dict[Seat, Bot]:
    """A partner is always an expert."""
    partner = table.rules.partner_of(YOU)
    return {seat: expert.choose if seat is partner else LEVELS[level] for seat in YOU.clockwise[1:]}


@dataclass(frozen=True, kw_only=True)
class Sitting(ABC):
    hand: Hand
    level: str = "expert"
    assisted: bool = False
    opening: int = 0  # the moves that were made before the player sat down

    offers_help: ClassVar[bool] = True
    page_template: ClassVar[str] = "table/page.html"

    @classmethod
    @abstractmethod
    def open(cls, request: HttpRequest, /, *args: Any, **kwargs: Any) -> "Sitting":
        """The sitting at the request's address, as it was left, or an `Http404`."""

    @abstractmethod
    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        """Write this sitting's own store, and no other."""

    @property
    @abstractmethod
    def address(self) -> str: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def deal_name(self) -> str:
        """Tells this deal from any other, without giving it away."""

    @abstractmethod
    def ending(self) -> dict[str, Any]:
        """What follows the last trick: a `template`, and what it shows."""

    @property
    def note(self) -> Note | None:
        """What the sitting itself has to say at this moment."""
        return None

    @property
    def is_paused(self) -> bool:
        return False

    def progress(self) -> list[dict[str, Any]]:
        """Entries for the browser to keep. docs/formats.md describes them."""
        return []

    def surroundings(self) -> dict[str, Any]:
        """Context for the page around the table."""
        return {}

    @property
    def table(self) -> Table:
        return self.hand.table

    @property
    def view(self) -> SeatView:
        return self.hand.view(YOU)

    @property
    def bots(self) -> dict[Seat, Bot]:
        return bots_at(self.table, self.level)

    @property
    def position(self) -> str:
        """Names this moment of play, so that a stale or repeated move can be told apart."""
        view = self.view
        moment = (self.deal_name, view.table.moves, view.passes, view.face_down)
        return sha256(repr(moment).encode()).hexdigest()[:12]

    @property
    def can_undo(self) -> bool:
        table = self.table
        if not self.opening:
            return table.bids[YOU] is not None and not table.is_over
        since = range(self.opening, len(table.moves))
        return not table.is_over and any(table.rewound(n).turn is YOU for n in since)

    @property
    def can_finish(self) -> bool:
        """Only when no order of the player's cards could change the score."""
        view = self.view
        return not view.table.is_over and (len(view.cards) == 1 or Reading(view).takes_the_rest)

    def move(self, move: Move) -> "Sitting":
        """The sitting once the bots have replied, or a `MoveError`."""
        return self.played(self.hand.play(move))

    def finish(self) -> Self:
        if not self.can_finish:
            over = self.table.is_over
            raise IllegalMoveError("This hand is over" if over else "You still have a choice")
        return self.played(play_on(self.hand, self.bots | {YOU: lambda view: view.legal[0]}))

    def undo(self) -> Self:
        if not self.can_undo:
            scored = self.table.is_over
            raise IllegalMoveError("A scored hand stands" if scored else "There is nothing to undo")
        return self.helped().played(self.hand.take_back(YOU))

    def helped(self) -> Self:
        if self.table.is_over:
            raise IllegalMoveError("This hand is over")
        return replace(self, assisted=True)

    def played(self, hand: Hand) -> Self:
        return replace(self, hand=play_on(hand, self.bots))


def resumed(hand: Hand) -> Hand:
    """A hand from a cookie, which must be waiting for the player."""
    if not hand.table.is_over and hand.table.turn is not YOU:
        raise ValueError("play stopped on a bot's turn")
    return hand
