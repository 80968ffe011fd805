"""The trick in progress and the seat's cards, in the terms that the plays ask about."""

from functools import cached_property

from game.engine.cards import SPADES, SUITS, Card, Cards, Suit
from game.engine.moves import NIL, NUMBERS, TRICKS_BID
from game.engine.seats import Seat, Side

from .outlook import Outlook

LOW, HIGH, VERY_HIGH = 0.34, 0.5, 0.8  # shares of the other hands' cards in a suit, beaten
ABOUT_AS_BAD = 0.75  # of the greatest danger
ENOUGH_TO_FOLLOW = 4  # cards of a suit in the other three hands


class Situation(Outlook):
    @cached_property
    def voids(self) -> dict[Seat, set[Suit]]:
        """Where a bid is the bidder's number of spades, it also shows when those are gone."""
        voids = super().voids
        for seat in filter(self._bid_its_spades, self.seat.clockwise[1:]):
            if self._spades_played(seat) == TRICKS_BID[self.table.bids[seat] or NIL]:
                voids[seat].add(SPADES)
        return voids

    def _bid_its_spades(self, seat: Seat) -> bool:
        table = self.table
        style = table.rules.bidding
        has_a_pass = any(map(table.rules.cards_passed, table.bids))
        is_a_count = style == "mirror" or (style == "whiz" and not table.bid_nil(seat))
        return is_a_count and table.bids[seat] in (NIL, *NUMBERS) and not has_a_pass

    def _spades_played(self, seat: Seat) -> int:
        plays = (play for trick in (*self.table.tricks, self.trick) for play in trick.plays)
        return sum(who is seat and self.is_trump(card) for who, card in plays)

    @property
    def partner_is_exposed(self) -> bool:
        """Whether the partner's Nil has yet to play to this trick, and may have to win it."""
        if not self.partner_on_nil or not self.trick.cards:
            return self.partner_on_nil
        return self.may_have_to_win(self.partner)

    @property
    def nil_hangs_on_this_trick(self) -> bool:
        """Whether a Nil is in such danger that an ordinary play would be beside the point."""
        is_winning = self.ahead is not None and self.table.on_nil(self.ahead)
        can_help = self.partner_is_exposed and bool(self.leads or self.winners)
        return self.can_make_nil or is_winning or can_help

    @cached_property
    def leads(self) -> Cards:
        """The cards that may be led. There are none once the trick has begun."""
        return () if self.trick.cards else self.legal

    @cached_property
    def follows(self) -> Cards:
        """The cards that may be played in the suit led."""
        return self.pack.of_suit(self.legal, self.table.led) if self.table.led else ()

    @cached_property
    def throws(self) -> Cards:
        """The cards of other suits that may be played, and would lose."""
        return self.losers if self.trick.cards and not self.follows else ()

    @property
    def small_throws(self) -> Cards:
        """The discards that neither may win a trick nor guard a card that may."""

        def is_a_guard(card: Card) -> bool:
            return self.length(card) == 2 and self.above(self.holding(card)[-1]) == 1

        return tuple(c for c in self.throws if not self.may_win_later(c) and not is_a_guard(c))

    @cached_property
    def ducks(self) -> Cards:
        """The cards of the suit led that would lose."""
        return self.losers if self.follows else ()

    @property
    def ahead(self) -> Seat | None:
        """The seat that is winning the trick so far."""
        return self.trick.winner if self.trick.cards else None

    @property
    def opponent_is_ahead(self) -> bool:
        return self.ahead in self.opponents

    @property
    def partner_is_ahead(self) -> bool:
        return self.partner is not None and self.ahead is self.partner

    @property
    def contenders(self) -> list[Side]:
        """The rivals, less any that has already lost this trick to another."""
        if not self.opponent_is_ahead:
            return self.rivals
        seats = {self.ahead, *self.still_to_play}
        return [rival for rival in self.rivals if seats.intersection(rival.seats)]

    @cached_property
    def threats(self) -> list[Seat]:
        """The opponents who are still to play, and may be both able and willing to win."""
        to_play = (seat for seat in self.still_to_play if seat is not self.partner)
        suits = {self.table.led, SPADES}
        return [s for s in to_play if not self.table.on_nil(s) and not suits <= self.voids[s]]

    def trumpers(self, suit: Suit) -> list[Seat]:
        """Those of the threats who are out of the suit, and may have a spade."""
        return [seat for seat in self.threats if self.may_trump(seat, suit)]

    @cached_property
    def their_nil(self) -> Seat | None:
        """The opponent whose Nil is in most danger from this trick."""
        nils = filter(self.table.on_nil, self.opponents)
        return max(
            nils, key=lambda seat: (seat is self.ahead, seat in self.still_to_play), default=None
        )

    def may_have_to_win(self, seat: Seat | None) -> bool:
        """Say whether the seat has yet to follow suit, to a card that is hard to get under."""
        led = self.table.led
        if led is None or seat not in self.still_to_play or self.is_void(seat, led):
            return False
        return self.suit(self.trick.best) is led and self.beaten(self.trick.best) < VERY_HIGH

    def beaten(self, card: Card) -> float:
        """Give the share of the other hands' cards in its suit that the card beats."""
        out = len(self.out[self.suit(card)])
        return self.below(card) / out if out else 1

    def is_high(self, card: Card) -> bool:
        return self.beaten(card) >= HIGH

    def is_low(self, card: Card) -> bool:
        return self.beaten(card) <= LOW

    def danger(self, card: Card) -> float:
        """Rate how likely the card is to win an unwanted trick. Lower cards beside it hide it."""
        lower = self.holding(card).index(card)
        if self.is_trump(card):  # a long spade wins, however small
            return self.beaten(card) ** 2 + 0.1 * lower**2
        return self.beaten(card) ** 2 * 0.75**lower

    def most_dangerous(self, cards: Cards) -> Cards:
        """Pick out the card that is likeliest to win an unwanted trick, and any that come close."""
        tops = [card for card in self.highest_of_each_suit(cards) if self.below(card)]
        worst = max(map(self.danger, tops), default=0)
        return tuple(card for card in tops if self.danger(card) >= ABOUT_AS_BAD * worst)

    def is_likely_to_cash(self, card: Card) -> bool:
        """Say whether it is the top card of a side suit that the others can probably follow."""
        is_live = len(self.out[self.suit(card)]) >= ENOUGH_TO_FOLLOW
        return is_live and self.is_boss(card) and not self.is_trump(card)

    def may_win_later(self, card: Card) -> bool:
        """Say whether the card is a spade, the top of its suit, or the next with a guard."""
        return self.is_trump(card) or self.above(card) < min(self.length(card), 2)

    def lowest_of_each_suit(self, cards: Cards) -> Cards:
        return tuple(suit[0] for suit in self._by_suit(cards))

    def highest_of_each_suit(self, cards: Cards) -> Cards:
        return tuple(suit[-1] for suit in self._by_suit(cards))

    def _by_suit(self, cards: Cards) -> list[Cards]:
        return [found for suit in SUITS if (found := self.pack.of_suit(cards, suit))]
