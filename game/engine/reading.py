"""What a player who counts cards knows on their turn, from their own view alone."""

from collections.abc import Sequence
from functools import cached_property

from .cards import SPADES, SUITS, Card, Cards, Suit
from .moves import NILS, Moves
from .seat_view import SeatView
from .seats import SEATS, Seat, Side
from .table import Phase


class Reading:
    def __init__(self, view: SeatView, among: Moves = ()) -> None:
        """With `among`, the seat considers only those of its legal moves."""
        self.view = view
        self.table = table = view.table
        self.seat = view.seat
        self.side = table.rules.side_of(view.seat)
        self.partner = table.rules.partner_of(view.seat)
        self.partner_bid = table.partner_bid(view.seat)
        self.pack = table.rules.pack
        self.trick = table.trick
        self.legal = among or view.legal
        self.seen = {*view.cards, *table.plays}
        self.still_to_play = view.seat.clockwise[1 : 4 - len(table.trick.cards)]

    @property
    def opponents(self) -> list[Seat]:
        return [seat for seat in SEATS if seat not in self.side.seats]

    @property
    def rivals(self) -> list[Side]:
        return self.table.rules.rivals_of(self.side)

    @property
    def chief_rival(self) -> Side:
        return max(self.rivals, key=self.table.standing.score.__getitem__)

    @property
    def has_a_nil(self) -> bool:
        """Whether any seat bid one."""
        return any(map(self.table.bid_nil, SEATS))

    @property
    def partner_bid_nil(self) -> bool:
        return self.partner_bid in NILS

    @property
    def partner_on_nil(self) -> bool:
        return self.partner is not None and self.table.on_nil(self.partner)

    @property
    def can_make_nil(self) -> bool:
        """Whether the seat is on Nil, and holds no spade that is sure to sink it."""
        is_sunk = self.table.phase is Phase.PLAYING and self.spades_in_hand > 0
        return self.table.on_nil(self.seat) and not is_sunk

    @property
    def wins_only_bags(self) -> bool:
        """Whether the seat has bid Nil, under rules by which its tricks help no contract."""
        return self.table.bid_nil(self.seat) and not self.table.rules.nil_tricks_help

    @cached_property
    def held(self) -> dict[Suit, Cards]:
        return {suit: self.pack.of_suit(self.view.cards, suit) for suit in SUITS}

    @cached_property
    def out(self) -> dict[Suit, list[Card]]:
        """The cards in the other three hands, lowest first."""
        return {s: [card for card in self.pack.suits[s] if card not in self.seen] for s in SUITS}

    @cached_property
    def voids(self) -> dict[Seat, set[Suit]]:
        suit = self.pack.suit
        gone = {each for each in SUITS if not self.out[each]}
        voids = {seat: set(gone) for seat in SEATS}
        for leader, cards, _ in (*self.table.tricks, self.trick):
            for seat, card in zip(leader.clockwise, cards, strict=False):
                if suit[card] is not suit[cards[0]]:
                    voids[seat].add(suit[cards[0]])
        return voids

    @cached_property
    def winners(self) -> Cards:
        """The legal cards that would take over the trick in progress, lowest first."""
        if not self.trick.cards:
            return ()
        return tuple(card for card in self.legal if self.pack.beats(card, self.trick.best))

    @cached_property
    def losers(self) -> Cards:
        return tuple(card for card in self.legal if card not in self.winners)

    @cached_property
    def needs(self) -> int:
        return self.table.needs(self.side)

    @cached_property
    def they_need(self) -> int:
        """The tricks that the rivals lack, for the contracts that they can still make."""
        return sum(self.table.needs(rival) for rival in self.rivals if self.table.is_open(rival))

    @property
    def sure_trumps(self) -> int:
        """The tricks that the seat's spades win however the others lie."""
        higher = sure = 0
        for card in reversed(self.pack.suits[SPADES]):
            if card not in self.seen:
                higher += 1
            elif card in self.view.cards:
                sure += not higher
                higher = max(higher - 1, 0)
        return sure

    @property
    def spades_in_hand(self) -> int:
        """The sure trumps, less one that a spade already in this trick may swallow."""
        return max(self.sure_trumps - any(map(self.is_trump, self.trick.cards)), 0)

    def suit(self, card: Card) -> Suit:
        return self.pack.suit[card]

    def is_trump(self, card: Card) -> bool:
        return self.pack.suit[card] is SPADES

    def holding(self, card: Card) -> Cards:
        """The seat's cards of its suit, lowest first."""
        return self.held[self.pack.suit[card]]

    def length(self, card: Card) -> int:
        return len(self.holding(card))

    def higher(self, card: Card) -> list[Card]:
        """The cards in the other hands that outrank this one in its suit, lowest first."""
        height = self.pack.height
        return [other for other in self.out[self.pack.suit[card]] if height[other] > height[card]]

    def above(self, card: Card) -> int:
        return len(self.higher(card))

    def below(self, card: Card) -> int:
        return len(self.out[self.pack.suit[card]]) - self.above(card)

    def is_boss(self, card: Card) -> bool:
        return not self.above(card)

    def is_void(self, seat: Seat | None, suit: Suit) -> bool:
        return seat is not None and suit in self.voids[seat]

    def may_trump(self, seat: Seat | None, suit: Suit) -> bool:
        """Whether the seat is known to be out of a side suit and not known to be out of spades."""
        return self.is_void(seat, suit) and not self.is_void(seat, SPADES)

    def touching(self, one: Card, other: Card) -> bool:
        """Whether two of the seat's cards are equals, as they never are in a pass."""
        pack = self.pack
        if pack.suit[one] is not pack.suit[other] or self.table.phase is Phase.PASSING:
            return one == other
        low, high = sorted((pack.height[one], pack.height[other]))
        between = pack.suits[pack.suit[one]][low + 1 : high]
        return self.seen.issuperset(between) and (one in self.winners) == (other in self.winners)

    def are_equals(self, cards: Sequence[Card]) -> bool:
        """Whether it makes no difference which of these sorted cards is played."""
        return self.touching(cards[0], cards[-1])

    @property
    def takes_the_rest(self) -> bool:
        """Whether the seat wins every trick left, in whatever order it plays its cards."""
        cards = self.view.cards
        if self.table.phase is not Phase.PLAYING or not self.legal:
            return False
        if not all(map(self.is_boss, cards)):
            return False
        if all(map(self.is_trump, cards)):
            return not (self.trick.cards and self.losers)
        return not self.trick.cards and not self.out[SPADES]
