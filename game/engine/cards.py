"""Cards, and the decks that give each its suit and its height within that suit."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

Card: TypeAlias = str  # rank and printed suit, such as "TD", or a joker
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
JOKERS = ("LJ", "BJ")
RANK_NAMES = {rank: rank for rank in RANKS} | {
    "T": "10",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    "A": "ace",
}


class Suit(StrEnum):
    """In the order that a hand is sorted, which alternates the colours."""

    DIAMONDS = "D"
    CLUBS = "C"
    HEARTS = "H"
    SPADES = "S"


SUITS = tuple(Suit)
SPADES = Suit.SPADES
SUIT_NAMES = {suit: suit.name.lower() for suit in SUITS}
CARD_NAMES = {
    rank + suit: f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}" for suit in SUITS for rank in RANKS
} | {"LJ": "little joker", "BJ": "big joker"}


class Deck:
    """Fifty-two cards. Ask the deck for a card's suit: a promoted 2♦ is a spade."""

    def __init__(self, *, without: Cards = (), over_the_ace: Cards = ()) -> None:
        moved = {*without, *over_the_ace}
        self.suits = {
            suit: tuple(rank + suit for rank in RANKS if rank + suit not in moved) for suit in SUITS
        }
        self.suits[SPADES] += over_the_ace
        self.promoted = over_the_ace
        self.suit = {card: suit for suit, cards in self.suits.items() for card in cards}
        self.height = {card: n for cards in self.suits.values() for n, card in enumerate(cards)}
        self.cards = tuple(self.suit)
        self.lowest_club = self.suits[Suit.CLUBS][0]
        self._place = {card: n for n, card in enumerate(self.cards)}

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self._place.__getitem__))

    def of_suit(self, cards: Iterable[Card], suit: Suit) -> Cards:
        return tuple([card for card in cards if self.suit[card] is suit])

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self.suit[card] is self.suit[best]:
            return self.height[card] > self.height[best]
        return self.suit[card] is SPADES


DECKS = {
    "standard": Deck(),
    "jokers": Deck(without=("2C", "2D"), over_the_ace=JOKERS),
    "deuce_high": Deck(without=("2C", "2D"), over_the_ace=("2S", *JOKERS)),
    "deuces": Deck(without=("2C", "2H"), over_the_ace=("2S", "2D", *JOKERS)),
}
