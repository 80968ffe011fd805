"""What lessons, puzzles and drills share: the address holds the tries, and nothing is stored."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self, cast
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from game.bots.turns import Bot
from game.display.notes import ROLLED_BACK, Note
from game.engine.moves import LOOK, IllegalMoveError, Move, MoveError, Moves
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.links import with_query

from .sitting import Sitting

MOST_TRIES = 100
MISSES_KEPT = 2  # of those in a row


def _listed(request: HttpRequest, name: str) -> Moves:
    return tuple(filter(None, request.GET.get(name, "").split(",", MOST_TRIES)))


@dataclass(frozen=True, kw_only=True)
class Exercise(Sitting):
    tries: Moves = ()
    misses: int = 0  # the tries that have just been refused
    line: Moves = ()  # every seat's moves since the opening, while an address is retraced
    was_rolled_back: bool = False
    tries_before: int = 0  # those in the address, whose result the browser has been sent already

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

    @property
    def wrong(self) -> Move | None:
        return self.tries[-1] if self.misses else None

    @property
    def has_just_tried(self) -> bool:
        return len(self.tries) > self.tries_before

    def retraced(self, request: HttpRequest) -> Self:
        """The exercise after the address's tries, as far as they are legal."""
        exercise = replace(self, line=_listed(request, "line"))
        for move in _listed(request, "tries"):
            try:
                exercise = cast("Self", exercise.move(move))
            except MoveError:
                exercise = replace(exercise, was_rolled_back=True)
                break
        return replace(exercise, line=(), tries_before=len(exercise.tries))

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        """The reply's address is the store."""

    @property
    def address(self) -> str:
        query = urlencode(
            {name: ",".join(moves) for name, moves in self.log.items() if moves}, safe=","
        )
        return with_query(self.home, query)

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
            return replace(self.answered_with(move), tries=(*self.tries, move), misses=0)
        if self.misses == MISSES_KEPT:
            return replace(self, tries=(*self.tries[:-1], move))
        return replace(self, tries=(*self.tries, move), misses=self.misses + 1)

    def go_on(self, *, face_down: bool) -> Self:
        if not self.is_paused:
            raise IllegalMoveError("It is your move first")
        return replace(self.resumed(), tries=(*self.tries, "next"))


@dataclass(frozen=True, kw_only=True)
class ExerciseWithBots(Exercise):
    """One in which bots, and not a script, play the other seats."""

    @property
    def log(self) -> dict[str, Moves]:
        return super().log | {"line": self.hand.moves[self.opening :]}

    @property
    def bots(self) -> dict[Seat, Bot]:
        """They repeat the address's moves, so that it opens the same after they are retrained."""
        return {seat: partial(self._as_before, bot) for seat, bot in super().bots.items()}

    def _as_before(self, bot: Bot, view: SeatView) -> Move:
        for move in self.line[len(view.table.moves) - self.opening :][:1]:
            if move in view.legal:
                return move
            if view.face_down:
                return LOOK
        return bot(view)
