"""What a player who counts cards knows on their turn, from their own view alone."""

from functools import cached_property
from itertools import pairwise

from .cards import SPADES, SUITS, Card, Cards, Suit
from .seats import SEATS, Seat
from .view import View


class Reading:
    def __init__(self, view: View) -> None:
        self.view = view
        self.table = table = view.table
        self.seat = view.seat
        self.partner = view.seat.partner
        self.opponents = view.seat.team.other.seats
        self.pack = table.rules.pack
        self.trick = table.trick
        self.legal = view.legal
        self.seen = {*view.cards, *table.plays}
        self.still_to_play = view.seat.clockwise[1 : 4 - len(table.trick.cards)]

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
        return self.table.needs(self.seat.team)

    @cached_property
    def they_need(self) -> int:
        return self.table.needs(self.seat.team.other)

    def suit(self, card: Card) -> Suit:
        return self.pack.suit[card]

    def is_trump(self, card: Card) -> bool:
        return self.pack.suit[card] is SPADES

    def length(self, card: Card) -> int:
        return len(self.held[self.pack.suit[card]])

    def above(self, card: Card) -> int:
        """How many cards in the other hands outrank this one in its suit."""
        height = self.pack.height
        return sum([height[other] > height[card] for other in self.out[self.pack.suit[card]]])

    def below(self, card: Card) -> int:
        return len(self.out[self.pack.suit[card]]) - self.above(card)

    def is_boss(self, card: Card) -> bool:
        return not self.above(card)

    def may_trump(self, seat: Seat, suit: Suit) -> bool:
        """Whether the seat is known to be out of a side suit and not known to be out of spades."""
        return suit in self.voids[seat] and SPADES not in self.voids[seat]

    def touching(self, one: Card, other: Card) -> bool:
        """Whether two of the seat's cards are equals: nothing that matters lies between them."""
        pack = self.pack
        if pack.suit[one] is not pack.suit[other]:
            return False
        low, high = sorted((pack.height[one], pack.height[other]))
        between = pack.suits[pack.suit[one]][low + 1 : high]
        return self.seen.issuperset(between) and (one in self.winners) == (other in self.winners)

    @property
    def has_no_choice_left(self) -> bool:
        """Whether the rest of the hand comes out the same, however the seat plays it."""
        if self.table.is_bidding or not self.legal:
            return False
        cards = self.view.cards
        if all(self.touching(low, high) for low, high in pairwise(cards)):
            return True
        if self.trick.cards or not all(map(self.is_boss, cards)):
            return False
        # While a trump is out, the order in which side suits are cashed could still matter.
        return not self.out[SPADES]
