"""What lessons and puzzles share: the address holds the player's tries, and nothing is stored."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from django.http import Http404, HttpRequest, HttpResponse

from game.engine.moves import IllegalMoveError, Move, MoveError, Moves

from .sitting import Sitting

MOST_TRIES = 100


@dataclass(frozen=True, kw_only=True)
class Exercise(Sitting):
    tries: Moves = ()  # of wrong ones in a row, only the last
    wrong: Move | None = None  # the last try, if it was refused

    offers_help: ClassVar[bool] = False

    @property
    @abstractmethod
    def home(self) -> str:
        """The address before any try."""

    @abstractmethod
    def accepts(self, move: Move) -> bool:
        """Whether a legal move is right. An illegal one is a `MoveError`."""

    @abstractmethod
    def advanced(self, move: Move) -> Self: ...

    def retraced(self, request: HttpRequest) -> Self:
        exercise = self
        tries = request.GET.get("tries", "").split(",", MOST_TRIES)
        for move in filter(None, tries):
            try:
                exercise = exercise.move(move)
            except MoveError as error:
                raise Http404(f"This link’s try {move[:20]!r} is not legal: {error}.") from None
        return exercise

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        """The reply's address is the store."""

    @property
    def address(self) -> str:
        joint = "&" if "?" in self.home else "?"
        return f"{self.home}{joint}tries={','.join(self.tries)}" if self.tries else self.home

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_finish(self) -> bool:
        return False

    def helped(self) -> Self:
        raise IllegalMoveError("Try a move, and the coach will say what it thinks")

    def move(self, move: Move) -> Self:
        if self.accepts(move):
            return replace(self.advanced(move), tries=(*self.tries, move), wrong=None)
        return replace(self, tries=(*self.tries[: -1 if self.wrong else None], move), wrong=move)
