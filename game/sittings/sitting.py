"""A person at the table, with bots in the other seats."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar, Self

from django.http import HttpRequest, HttpResponse

from game.bots.levels import bots_around
from game.bots.turns import Bot, play_on
from game.coach.advice import Advice
from game.coach.names import YOU, Names
from game.coach.outcome import Outcome
from game.display.company import Company, company_at
from game.display.endings import Ending
from game.display.frame import Frame, ProgressEntry
from game.display.house_rules import game_name
from game.display.narration import sets_against
from game.display.notes import Note
from game.engine.hand import Hand
from game.engine.moves import LOOK, SILENT, IllegalMoveError, Move
from game.engine.reading import Reading
from game.engine.rules import STANDARD
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.engine.table import TRICKS_IN_A_HAND, Table


class CannotOpenError(Exception):
    """The address is sound, but this browser gets a page that says why it does not open."""

    def __init__(self, template: str, **context: object) -> None:
        self.template, self.context = template, context


@dataclass(frozen=True, kw_only=True)
class Sitting(ABC):
    hand: Hand
    level: str = "expert"
    assisted: bool = False
    opening: int = 0  # the moves that were made before the player sat down
    # When the browser's progress had last been reset, as of the hand's latest move. The browser
    # ignores a result from before its latest reset, however often a tab or a cookie shows it again.
    last_reset: int = 0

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

    @property
    def subtitle(self) -> str:
        """What hangs on this hand, or else the game's name."""
        rules = self.table.rules
        stakes = [sets_against(self.table)]
        if rules.most_hands:
            stakes.append(f"hand {self.table.standing.played + 1} of {rules.most_hands}")
        return " · ".join(filter(None, stakes)) or ("" if rules == STANDARD else game_name(rules))

    @property
    def note(self) -> Note | None:
        """What the sitting itself has to say at this moment."""
        return None

    @property
    def aside(self) -> Note | None:
        """What to say of how it was opened, on the page alone."""
        return None

    @property
    def is_paused(self) -> bool:
        return False

    @property
    def ending(self) -> Ending | None:
        """What follows the last trick, once it has been played."""
        return None

    @property
    def progress(self) -> list[ProgressEntry]:
        """What the browser should keep of this moment."""
        return []

    @property
    def for_scripts(self) -> dict[str, Any]:
        """What the page's scripts are told of this moment, as the form's data attributes."""
        progress = self.progress
        return {"progress": progress, "last-reset": self.last_reset} if progress else {}

    def note_visit(self, response: HttpResponse) -> None:  # noqa: B027
        """Remember that the page was opened. This must replace nothing."""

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
        return bots_around(YOU, self.table.rules, self.level)

    @property
    def company(self) -> Company:
        return company_at(self.level)

    @property
    def names(self) -> Names:
        return self.company.names

    @cached_property
    def outcome(self) -> Outcome | None:
        if not self.table.is_over:
            return None
        return Outcome(self.hand, self.names, self.opening, self.level)

    @property
    def advice(self) -> Advice:
        return Advice(self.view, self.names, self.level)

    @property
    def position(self) -> str:
        """Names this moment of play, so that a stale or repeated move can be told apart."""
        view = self.view
        moment = (self.deal_name, view.table.moves, view.passes, view.face_down)
        return sha256(repr(moment).encode()).hexdigest()[:12]

    @property
    def frame(self) -> Frame:
        return Frame(
            address=self.address,
            position=self.position,
            title=self.title,
            subtitle=self.subtitle,
            company=self.company,
            offers_help=self.offers_help,
            can_undo=self.can_undo,
            can_finish=self.can_finish,
            is_paused=self.is_paused,
            note=self.note,
            ending=self.ending,
            for_scripts=self.for_scripts,
        )

    @property
    def has_moved(self) -> bool:
        """Whether the player has made a move in this hand since sitting down."""
        table = self.table
        if not self.opening:
            return table.bids[YOU] not in (None, SILENT) or table.cards_held(YOU) < TRICKS_IN_A_HAND
        since = range(self.opening, len(table.moves))
        made = (moves for moves in since if table.moves[moves] != LOOK)  # a look is not undone
        return any(table.rewound(moves).turn is YOU for moves in made)

    @property
    def can_undo(self) -> bool:
        return self.has_moved and not self.table.is_over

    @property
    def can_finish(self) -> bool:
        """Only when no order of the player's cards could change the score."""
        view = self.view
        return not view.table.is_over and (len(view.cards) == 1 or Reading(view).takes_the_rest)

    def after_reset(self, last_reset: int) -> Self:
        return replace(self, last_reset=last_reset)

    def move(self, move: Move) -> "Sitting":
        """The sitting after one of the form's `move` buttons, or a `MoveError`."""
        match move:
            case "next" | "next-down":
                return self.go_on(face_down=move == "next-down")
            case "new" | "new-down":
                return self.start_over(face_down=move == "new-down")
        return self.play(move)

    def play(self, move: Move) -> Self:
        """The sitting once the player has bid, passed or played, and the bots have replied."""
        return self.played(self.hand.play(move))

    def go_on(self, *, face_down: bool) -> "Sitting":
        raise IllegalMoveError("There is no next hand here")

    def start_over(self, *, face_down: bool) -> "Sitting":
        raise IllegalMoveError("There is nothing to deal again here")

    def restart(self) -> "Sitting":
        raise IllegalMoveError("There is nothing to start afresh here")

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
