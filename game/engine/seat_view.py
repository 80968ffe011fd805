"""One seat's view: its own cards and what is public. Bots and templates get nothing more."""

from typing import NamedTuple

from .bidding import Offer
from .cards import CARD_NAMES, SPADES, SUIT_NAMES, Card, Cards
from .moves import BLIND, COUNTS, LOOK, MOVES, IllegalMoveError, Move, Moves, UnreadableMoveError
from .seats import Seat
from .table import Phase, Table


class SeatView(NamedTuple):
    table: Table
    seat: Seat
    cards: Cards  # sorted; none while they lie face down
    face_down: bool = False
    passes: tuple[Card | None, ...] = ()  # in order; None for each that the seat did not see

    @property
    def offer(self) -> Offer:
        return self.table.offer(self.seat, len(self.table.rules.pack.of_suit(self.cards, SPADES)))

    @property
    def legal(self) -> Moves:
        table, pack = self.table, self.table.rules.pack
        if table.turn is not self.seat:
            return ()
        if table.phase is Phase.BIDDING:
            return (LOOK, BLIND) if self.face_down else self.offer.bids
        if table.phase is Phase.PASSING:
            return self.cards
        if led := table.led:
            return pack.of_suit(self.cards, led) or self.cards
        if self._must_open_with_the_club:
            return (pack.lowest_club,)
        if table.broken or table.rules.spades_lead_freely:
            return self.cards
        return tuple([card for card in self.cards if pack.suit[card] is not SPADES]) or self.cards

    @property
    def given(self) -> Cards:
        """The cards that the seat passed to its partner."""
        passed = zip(self.table.exchange, self.passes, strict=False)
        return tuple(card for each, card in passed if card and each.giver is self.seat)

    @property
    def received(self) -> Cards:
        passed = zip(self.table.exchange, self.passes, strict=False)
        return tuple(card for each, card in passed if card and each.taker is self.seat)

    @property
    def in_partners_hand(self) -> Cards:
        """The passed cards that have been neither given back nor played."""
        return tuple(card for card in self.given if card not in (*self.cards, *self.table.plays))

    def check(self, move: Move) -> None:
        if move not in MOVES:
            raise UnreadableMoveError("That is not a bid or a card")
        if move not in self.legal:
            raise IllegalMoveError(self._why_not(move))

    @property
    def _must_open_with_the_club(self) -> bool:
        return self.table.rules.club_opens and not self.table.plays

    def _why_not(self, move: Move) -> str:
        table = self.table
        if table.is_over:
            return "This hand is over"
        if table.turn is not self.seat:
            return "It is not your turn"
        blind = "blind" if table.rules.bids_as_teams else "blind Nil"
        if self.face_down:
            return f"See your cards or bid {blind} first"
        if table.is_bidding:
            if move in CARD_NAMES:
                return "Bid first"
            if move == BLIND:
                was_open = table.may_bid_blind(self.seat)
                was_open |= LOOK in table.moves and table.behind(self.seat) > 0
                when = "once you have seen your cards" if was_open else "on this hand"
                return f"You cannot bid {blind} {when}"
            if move in COUNTS and not table.rules.bids_as_teams:
                return "Counts are said only in team bidding"
            return "You have seen your cards" if move == LOOK else self.offer.why
        if move not in CARD_NAMES:
            return "The bidding is over"
        if move not in self.cards:
            return "That card is not in your hand"
        if self._must_open_with_the_club:
            return f"The {CARD_NAMES[table.rules.pack.lowest_club]} leads the first trick"
        if table.led:
            return f"You must follow suit, so play one of your {SUIT_NAMES[table.led]}"
        return "Spades are not broken yet: you cannot lead one until one has been played"
