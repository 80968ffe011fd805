"""One hand, with all four seats' cards."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .cards import Cards
from .deals import deal
from .moves import BLIND, LOOK, Move, MoveError, Moves
from .rules import Rules
from .seat_view import SeatView
from .seats import SEATS, Seat
from .standing import Standing
from .table import Phase, Table


class Hand(NamedTuple):
    seed: bytes
    table: Table
    held: tuple[Cards, ...]  # by seat
    unseen: frozenset[Seat] = frozenset(SEATS)  # the seats that have not picked up their cards
    passes: Cards = ()

    @classmethod
    def start(
        cls, seed: bytes, rules: Rules, dealer: Seat, standing: Standing | None = None
    ) -> "Hand":
        held = deal(seed, rules.pack)
        return cls(seed, _opened(Table.start(rules, dealer, standing), held), held)

    def restart(self) -> "Hand":
        return Hand.start(self.seed, self.table.rules, self.table.dealer, self.table.standing)

    @property
    def dealt(self) -> tuple[Cards, ...]:
        return deal(self.seed, self.table.rules.pack)

    @property
    def moves(self) -> Moves:
        """Every move so far, with the passes face up."""
        return (*self.table.calls, *self.passes, *self.table.plays)

    def view(self, seat: Seat) -> SeatView:
        is_unseen = seat in self.unseen or self.table.rules.bids_as_teams
        if is_unseen and self.table.may_bid_blind(seat):
            return SeatView(self.table, seat, (), face_down=True)
        if not self.passes:
            return SeatView(self.table, seat, self.held[seat])
        passed = zip(self.table.exchange, self.passes, strict=False)
        seen = tuple([card if seat in between else None for between, card in passed])
        return SeatView(self.table, seat, self.held[seat], passes=seen)

    @property
    def mover(self) -> SeatView:
        return self.view(self.table.turn)

    def seen_by(self, seat: Seat) -> "Hand":
        """The seat picks up its cards, in or out of turn, and so gives up blind Nil."""
        return self._replace(unseen=self.unseen - {seat})

    def unseen_by(self, seat: Seat) -> "Hand":
        """The seat's cards lie face down, if it may still bid blind."""
        return self._replace(unseen=self.unseen | {seat})

    def play(self, move: Move) -> "Hand":
        """The hand after a move by the seat on turn, or a `MoveError`."""
        view = self.mover
        view.check(move)
        seed, table, _, unseen, passes = self
        held = list(self.held)
        if table.phase is Phase.BIDDING:
            unseen -= {view.seat}
        else:
            place = view.cards.index(move)
            held[view.seat] = view.cards[:place] + view.cards[place + 1 :]
        if table.phase is Phase.PASSING:
            taker = table.exchange[len(passes)].taker
            held[taker], passes = table.rules.pack.sort((*held[taker], move)), (*passes, move)
        return Hand(seed, _opened(table.after(move), held), tuple(held), unseen, passes)

    def replay(self, moves: Iterable[Move]) -> "Hand":
        """Play recorded moves, where a seat's own bid shows whether it had looked."""
        hand = self
        for move in moves:
            hand = hand._about_to(move).play(move)
        return hand

    def retrace(self, moves: Iterable[Move]) -> "Hand":
        """Replay moves from a record or a link. An error says which one is wrong."""
        hand = self
        for move in moves:
            try:
                hand = hand.replay([move])
            except MoveError as error:
                which = f"{hand._next_move_name}, {move[:20]!a} by {hand.table.turn.name}"
                raise MoveError(f"{which}, is not legal: {error}") from None
        return hand

    def history(self) -> Iterator[tuple["Hand", Move]]:
        """Each move so far, with the hand as its maker found it."""
        hand = self.restart()
        for move in self.moves:
            hand = hand._about_to(move)
            yield hand, move
            hand = hand.play(move)

    def take_back(self, seat: Seat) -> "Hand":
        """Back to the seat's last move. Its cards stay seen, even if it had gone blind."""
        turns = [hand for hand, _ in self.history() if hand.table.turn is seat]
        hand = turns[-1].seen_by(seat)
        return hand.play(LOOK) if hand.view(seat).face_down else hand

    def _about_to(self, move: Move) -> "Hand":
        if self.table.phase is not Phase.BIDDING:
            return self
        if move == BLIND:
            return self.unseen_by(self.table.turn)
        return self.seen_by(self.table.turn)

    @property
    def _next_move_name(self) -> str:
        if self.table.phase is Phase.BIDDING:
            return f"bid {len(self.table.moves) + 1}"
        if self.table.phase is Phase.PASSING:
            return f"pass {len(self.passes) + 1}"
        return f"play {len(self.table.plays) + 1}"


def _opened(table: Table, held: Sequence[Cards]) -> Table:
    """Where a club opens, its holder has the lead as soon as play begins."""
    if table.rules.club_opens and table.phase is Phase.PLAYING and not table.plays:
        club = table.rules.pack.lowest_club
        return table.opened_by(next(seat for seat in SEATS if club in held[seat]))
    return table
