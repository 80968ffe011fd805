"""What every mode has in common. docs/extending.md says how to add one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar, Self, TypeAlias

from django.http import HttpRequest, HttpResponse

from game.engine.seat_view import SeatView
from game.engine.table import Table
from game.wording.house_rules import game_name

from .hand_in_play import HandInPlay
from .notes import Note

Report: TypeAlias = dict[str, Any]


class CannotOpenError(Exception):
    """The address is sound, but this browser gets a page that says why it does not open."""

    def __init__(self, template: str, **context: object) -> None:
        self.template, self.context = template, context


@dataclass(frozen=True, kw_only=True)
class Mode(ABC):
    """A hand in play, with what it is called, what follows it and what it reports."""

    in_play: HandInPlay
    # When the browser's progress had last been reset, as of the hand's latest move. The browser
    # ignores a result from before its latest reset, however often a tab or a cookie shows it again.
    last_reset: int = 0

    offers_help: ClassVar[bool] = True  # Hint, Undo, Take the rest and the tutor

    @property
    @abstractmethod
    def address(self) -> str:
        """Where the form posts, and where a reload finds this moment again."""

    @property
    @abstractmethod
    def title(self) -> str:
        """What the table calls this hand."""

    @property
    @abstractmethod
    def deal_id(self) -> str:
        """Text that tells this deal from any other."""

    @property
    def game(self) -> str:
        """Give the name that the table shows for its rules."""
        return game_name(self.table.rules)

    @property
    def help_has_a_price(self) -> bool:
        """Say whether a hint, an undo or the tutor would now stop a win from counting."""
        return False

    @property
    def note(self) -> Note | None:
        """What the mode has to say to the player at this moment."""
        return None

    @property
    def is_paused(self) -> bool:
        """Whether the cards are waiting for the player to answer the note."""
        return False

    @property
    def untaught(self) -> frozenset[str]:
        """Which of "bids" and "scores" the table leaves out, as the player has yet to meet them."""
        return frozenset()

    @property
    def report(self) -> Report:
        """What the page's scripts are told, such as the `progress` to keep."""
        return {}

    def move(self, move: str) -> "Mode":
        """Answer one of the form's `move` buttons, or raise a `MoveError`."""
        return self.with_hand(self.in_play.play(move))

    @abstractmethod
    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        """Write this mode's own cookie, and no other."""

    def with_hand(self, in_play: HandInPlay) -> Self:
        return replace(self, in_play=in_play)

    def after_reset(self, last_reset: int) -> Self:
        return replace(self, last_reset=last_reset)

    @property
    def table(self) -> Table:
        return self.in_play.table

    @property
    def view(self) -> SeatView:
        return self.in_play.view

    @cached_property
    def position_hash(self) -> str:
        """The form sends this back as `position`, which shows up a stale or repeated move."""
        view = self.view
        position = (self.deal_id, view.table.moves, view.passes, view.face_down)
        return sha256(repr(position).encode()).hexdigest()[:12]
