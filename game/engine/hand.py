"""One hand, with all four seats' cards."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cards import Cards
from .moves import BLIND, LOOK, Move
from .seats import SEATS, Seat
from .table import Table
from .view import View


class Hand(NamedTuple):
    table: Table
    dealt: tuple[Cards, ...]  # by seat
    held: tuple[Cards, ...]
    unseen: frozenset[Seat]  # the seats that have not picked up their cards

    @classmethod
    def start(cls, table: Table, dealt: tuple[Cards, ...]) -> "Hand":
        return cls(table, dealt, dealt, frozenset(SEATS))

    def view(self, seat: Seat) -> View:
        if seat in self.unseen and self.table.may_bid_blind(seat):
            return View(self.table, seat, (), face_down=True)
        return View(self.table, seat, self.held[seat])

    @property
    def mover(self) -> View:
        return self.view(self.table.turn)

    def seen_by(self, seat: Seat) -> "Hand":
        """The seat picks up its cards, in or out of turn, and so gives up blind Nil."""
        return self._replace(unseen=self.unseen - {seat})

    def play(self, move: Move) -> "Hand":
        """The hand after a move by the seat on turn, or a `MoveError`."""
        self.mover.check(move)
        table, dealt, held, unseen = self
        seat = table.turn
        if move == LOOK:
            return self.seen_by(seat)
        if table.is_bidding:
            return Hand(table.after(move), dealt, held, unseen - {seat})
        place = held[seat].index(move)
        rest = held[seat][:place] + held[seat][place + 1 :]
        return Hand(table.after(move), dealt, (*held[:seat], rest, *held[seat + 1 :]), unseen)

    def replay(self, moves: Iterable[Move]) -> "Hand":
        """Play recorded moves, which leave out LOOK: the bid shows whether its seat had looked."""
        hand = self
        for move in moves:
            if move == BLIND:
                hand = hand._replace(unseen=hand.unseen | {hand.table.turn})
            elif hand.unseen:
                hand = hand.seen_by(hand.table.turn)
            hand = hand.play(move)
        return hand

    def restart(self) -> "Hand":
        return Hand.start(self.table.restart(), self.dealt)

    def history(self) -> Iterator[tuple["Hand", Move]]:
        """Each bid and card so far, with the hand as it stood before it."""
        hand = self.restart()
        for move in self.table.moves:
            yield hand, move
            hand = hand.replay([move])

    def take_back(self, seat: Seat) -> "Hand":
        """Back to the seat's last move. Its cards stay seen, even if that was blind Nil."""
        turns = [hand for hand, _ in self.history() if hand.table.turn is seat]
        return turns[-1].seen_by(seat)
