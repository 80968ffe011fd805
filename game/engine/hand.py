"""One hand, with all four seats' cards."""

from collections.abc import Iterator, Sequence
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
        return Hand(self.table, self.dealt, self.held, self.unseen - {seat})

    def play(self, move: Move) -> "Hand":
        """The hand after a move by the seat on turn, or a `MoveError`."""
        if not self.table.is_bidding:
            return self._play_cards([move])
        self.mover.check(move)
        table = self.table if move == LOOK else self.table.after(move)
        return Hand(table, self.dealt, self.held, self.unseen - {self.table.turn})

    def replay(self, moves: Sequence[Move]) -> "Hand":
        """Play recorded moves, which leave out LOOK: the bid shows whether its seat had looked."""
        hand, bids_left = self, self.table.bids.count(None)
        for bid in moves[:bids_left]:
            bidder = {hand.table.turn}
            unseen = hand.unseen | bidder if bid == BLIND else hand.unseen - bidder
            hand = Hand(hand.table, hand.dealt, hand.held, unseen).play(bid)
        return hand._play_cards(moves[bids_left:])

    def _play_cards(self, cards: Sequence[Move]) -> "Hand":
        table, suit = self.table, self.table.rules.pack.suit
        held = [list(holding) for holding in self.held]
        for card in cards:
            holding = held[table.turn]
            # Every request replays its hand, and most cards follow suit, which is always legal.
            if card not in holding or suit[card] is not table.led:
                View(table, table.turn, tuple(holding)).check(card)
            holding.remove(card)
            table = table.after(card)
        return Hand(table, self.dealt, tuple(map(tuple, held)), self.unseen)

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
