"""What lessons and puzzles share: the address holds the player's tries, and nothing is stored."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self, cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from game.display.notes import ROLLED_BACK, Note
from game.engine.moves import IllegalMoveError, Move, MoveError, Moves

from .sitting import Sitting

MOST_TRIES = 100


def _listed(request: HttpRequest, name: str) -> Moves:
    return tuple(filter(None, request.GET.get(name, "").split(",", MOST_TRIES)))


@dataclass(frozen=True, kw_only=True)
class Exercise(Sitting):
    tries: Moves = ()  # of wrong ones in a row, only the last
    wrong: Move | None = None  # the last try, if it was refused
    line: Moves = ()  # every seat's moves since the opening, while an address is retraced
    was_rolled_back: bool = False

    offers_help: ClassVar[bool] = False

    @property
    @abstractmethod
    def home(self) -> str:
        """The address before any try."""

    @abstractmethod
    def is_right(self, move: Move) -> bool:
        """Whether the exercise accepts this legal move."""

    @abstractmethod
    def answered_with(self, move: Move) -> Self:
        """The exercise after a right move, and the other seats' replies."""

    @abstractmethod
    def resumed(self) -> Self:
        """The exercise after its pause."""

    def retraced(self, request: HttpRequest) -> Self:
        """The exercise after the address's tries, as far as they are legal."""
        exercise = replace(self, line=_listed(request, "line"))
        for move in _listed(request, "tries"):
            try:
                exercise = cast("Self", exercise.move(move))
            except MoveError:
                return replace(exercise, line=(), was_rolled_back=True)
        return replace(exercise, line=())

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        """The reply's address is the store."""

    @property
    def address(self) -> str:
        query = urlencode(
            {name: ",".join(moves) for name, moves in self.log.items() if moves}, safe=","
        )
        joint = "&" if "?" in self.home else "?"
        return f"{self.home}{joint}{query}" if query else self.home

    @property
    def log(self) -> dict[str, Moves]:
        """What the address must hold to come back to this moment."""
        return {"tries": self.tries}

    @property
    def aside(self) -> Note | None:
        return ROLLED_BACK if self.was_rolled_back else None

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_finish(self) -> bool:
        return False

    def helped(self) -> Self:
        raise IllegalMoveError("Try a move, and the coach will say what it thinks")

    def play(self, move: Move) -> Self:
        if self.is_paused:
            raise IllegalMoveError("You have answered this one")
        self.view.check(move)
        if self.is_right(move):
            return replace(self.answered_with(move), tries=(*self.tries, move), wrong=None)
        earlier = self.tries[:-1] if self.wrong else self.tries
        return replace(self, tries=(*earlier, move), wrong=move)

    def go_on(self, *, face_down: bool) -> Self:
        if not self.is_paused:
            raise IllegalMoveError("It is your move first")
        return replace(self.resumed(), tries=(*self.tries, "next"))
