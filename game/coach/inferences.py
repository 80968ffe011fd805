"""What a strong player works out beyond the cards that have been shown."""

from functools import cached_property

from game.engine.cards import SPADES, Suit
from game.engine.moves import NIL, TRICKS_BID
from game.engine.reading import Reading
from game.engine.seats import Seat


class CloseReading(Reading):
    """Where a bid is the bidder's number of spades, it also shows when those are gone."""

    @cached_property
    def voids(self) -> dict[Seat, set[Suit]]:
        voids = super().voids
        for seat in self.seat.clockwise[1:]:
            dealt = self._spades_dealt(seat)
            if dealt is not None and dealt == self._spades_played(seat):
                voids[seat].add(SPADES)
        return voids

    def _spades_dealt(self, seat: Seat) -> int | None:
        """None where the bid does not say, or a pass may have changed it."""
        rules, bids = self.table.rules, self.table.bids
        bid = bids[seat]
        if bid is None or self.table.bids_itself or any(map(rules.cards_passed, bids)):
            return None
        is_a_count = rules.bidding == "mirror" or (rules.bidding == "whiz" and bid != NIL)
        return TRICKS_BID[bid] if is_a_count else None

    def _spades_played(self, seat: Seat) -> int:
        plays = (play for trick in (*self.table.tricks, self.trick) for play in trick.plays)
        return sum(who is seat and self.is_trump(card) for who, card in plays)
