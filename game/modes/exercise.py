"""What lessons, puzzles and drills share: the address holds the tries, and nothing is stored."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict

from game.engine.moves import IllegalMoveError, Move, MoveError, Moves

from .base import Mode
from .links import with_query

MOST_TRIES = 100
MISSES_KEPT = 2  # of those in a row
CONTINUE = "next"  # the try that ends a pause


@dataclass(frozen=True, kw_only=True)
class Exercise(Mode):
    home: str  # the address before any try
    tries: Moves = ()
    misses: int = 0  # how many tries in a row have just been refused
    tries_before: int = 0  # those in the address, whose result the browser has been sent already
    was_rolled_back: bool = False  # whether the address had a try that is no longer legal

    offers_help: ClassVar[bool] = False
    # If bots play, the address holds their moves too, so that it opens the same after retraining.
    has_bots: ClassVar[bool] = False

    def is_right(self, move: Move) -> bool:
        """Say whether the exercise accepts this legal move."""
        return True

    @abstractmethod
    def after_right(self, move: Move) -> Self:
        """Make a right move, and the other seats' replies."""

    @abstractmethod
    def after_pause(self) -> Self:
        """Go on to whatever follows the pause."""

    def move(self, move: str) -> Self:
        if move in (CONTINUE, "next-down"):
            if not self.is_paused:
                raise IllegalMoveError("It is your move first")
            return replace(self.after_pause(), tries=(*self.tries, CONTINUE))
        if self.is_paused:
            raise IllegalMoveError("You have answered this one")
        self.view.check(move)
        if self.is_right(move):
            return replace(self.after_right(move), tries=(*self.tries, move), misses=0)
        if self.misses == MISSES_KEPT:
            return replace(self, tries=(*self.tries[:-1], move))
        return replace(self, tries=(*self.tries, move), misses=self.misses + 1)

    def as_left(self, query: QueryDict) -> Self:
        """Make the address's tries again, as far as they are legal."""
        exercise = self.with_hand(replace(self.in_play, line=_listed(query, "line")))
        for move in _listed(query, "tries"):
            try:
                exercise = exercise.move(move)
            except MoveError:
                exercise = replace(exercise, was_rolled_back=True)
                break
        in_play = replace(exercise.in_play, line=())
        return replace(exercise, in_play=in_play, tries_before=len(exercise.tries))

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        """The reply's address is all that is kept."""

    @property
    def address(self) -> str:
        line = self.in_play.hand.moves[self.in_play.moves_before :] if self.has_bots else ()
        fields = {"tries": self.tries, "line": line}
        query = {name: ",".join(moves) for name, moves in fields.items() if moves}
        return with_query(self.home, urlencode(query, safe=","))

    @property
    def deal_id(self) -> str:
        return self.home

    @property
    def last_miss(self) -> Move | None:
        return self.tries[-1] if self.misses else None

    @property
    def has_just_tried(self) -> bool:
        return len(self.tries) > self.tries_before


def _listed(query: QueryDict, name: str) -> Moves:
    return tuple(filter(None, query.get(name, "").split(",", MOST_TRIES)))
