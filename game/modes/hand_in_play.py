"""One hand that the player is playing against bots. Every mode has one."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from game.bots.levels import bots_around
from game.bots.turns import Bot, play_on
from game.coach.advice import Advice
from game.coach.outcome import Outcome
from game.engine.hand import Hand
from game.engine.moves import LOOK, SILENT, IllegalMoveError, Move, Moves
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import YOU, Seat
from game.engine.table import TRICKS_IN_A_HAND, Table
from game.wording.characters import characters_at
from game.wording.names import Names


@dataclass(frozen=True)
class HandInPlay:
    """Each method gives a new value, or raises a `MoveError` that tells the player why not."""

    hand: Hand
    level: str = "expert"  # the opponents'
    assisted: bool = False  # whether a hint, an undo or the tutor has helped
    moves_before: int = 0  # how many had been made when the player sat down
    line: Moves = ()  # every seat's moves since then, if the bots are to repeat an earlier play

    @classmethod
    def joining(cls, hand: Hand, level: str = "expert") -> Self:
        """Seat the player at a hand that may already be under way."""
        return cls(hand, level, moves_before=len(hand.moves))

    @property
    def table(self) -> Table:
        return self.hand.table

    @cached_property
    def view(self) -> SeatView:
        return self.hand.view(YOU)

    @property
    def names(self) -> Names:
        return characters_at(self.level).names

    @property
    def advice(self) -> Advice:
        return Advice(self.view, self.names, self.level)

    @cached_property
    def outcome(self) -> Outcome | None:
        if not self.table.is_over:
            return None
        return Outcome(self.hand, self.names, self.moves_before, self.level)

    @property
    def bots(self) -> dict[Seat, Bot]:
        bots = bots_around(YOU, self.table.rules, self.level)
        if not self.line:
            return bots
        return {seat: partial(self._follow_the_line, bot) for seat, bot in bots.items()}

    def _follow_the_line(self, bot: Bot, view: SeatView) -> Move:
        place = len(view.table.moves) - self.moves_before
        if place >= len(self.line):
            return bot(view)
        if self.line[place] in view.legal:
            return self.line[place]
        return LOOK if view.face_down else bot(view)  # a line leaves out a seat's look

    @cached_property
    def has_moved(self) -> bool:
        """Whether the player has made a move in this hand since sitting down."""
        table = self.table
        if not self.moves_before:
            return table.bids[YOU] not in (None, SILENT) or table.cards_held(YOU) < TRICKS_IN_A_HAND
        since = range(self.moves_before, len(table.moves))
        made = (place for place in since if table.moves[place] != LOOK)  # a look is not undone
        return any(table.rewound(place).turn is YOU for place in made)

    @property
    def can_undo(self) -> bool:
        return self.has_moved and not self.table.is_over

    @property
    def can_finish(self) -> bool:
        """Whether the player's cards score the same in whatever order they are played."""
        view = self.view
        return not view.table.is_over and (len(view.cards) == 1 or Reading(view).takes_the_rest)

    def after_the_bots(self) -> Self:
        """Let the bots play until it is the player's turn."""
        return replace(self, hand=play_on(self.hand, self.bots))

    def play(self, move: Move) -> Self:
        """Make the player's move, and the bots' replies."""
        return replace(self, hand=play_on(self.hand.play(move), self.bots))

    def finish(self) -> Self:
        if not self.can_finish:
            over = self.table.is_over
            raise IllegalMoveError("This hand is over" if over else "You still have a choice")
        return replace(self, hand=play_on(self.hand, self.bots | {YOU: lambda view: view.legal[0]}))

    def undo(self) -> Self:
        if not self.can_undo:
            scored = self.table.is_over
            raise IllegalMoveError("A scored hand stands" if scored else "There is nothing to undo")
        return replace(self.with_help(), hand=self.hand.take_back(YOU)).after_the_bots()

    def with_help(self) -> Self:
        if self.table.is_over:
            raise IllegalMoveError("This hand is over")
        return replace(self, assisted=True)
