"""One move set against another, as its maker could see them."""

from enum import IntEnum, auto
from typing import NamedTuple

from game.engine.cards import SPADES, Card, Cards
from game.engine.moves import NILS, Move
from game.engine.reading import Reading
from game.engine.seats import Seat

from .names import Voice

CLEARLY = 0.25  # of a suit's unseen cards
FEW_LEFT = 4  # of a suit's cards in three hands, when one hand is likely to have none
MOST_ROUNDS = 3  # of a suit, before a card can win


class Question(IntEnum):
    """What a choice between two cards turns on, in the order that a player settles them."""

    WIN_OR_DUCK = auto()
    WHICH_SUIT = auto()
    HOW_HIGH = auto()
    OBVIOUS = auto()  # a Nil bidder's choice not to trump, which needs no explaining


class Choice(NamedTuple):
    """`move` in place of `other`. A fact counts only if it fails with the two reversed."""

    reading: Reading
    voice: Voice
    move: Move
    other: Move
    subject: Seat  # whose Nil or contract is at stake

    @property
    def reversed(self) -> "Choice":
        return self._replace(move=self.other, other=self.move)

    @property
    def is_the_least_bid(self) -> bool:
        """Of the numbers that the rules allow."""
        return self.move == next(bid for bid in self.reading.legal if bid not in NILS)

    @property
    def is_lead(self) -> bool:
        return not self.reading.trick.cards

    @property
    def follows_suit(self) -> bool:
        return self.reading.suit(self.move) is self.reading.table.led

    @property
    def is_a_discard(self) -> bool:
        return not (self.is_lead or self.follows_suit or self.reading.is_trump(self.move))

    @property
    def question(self) -> Question:
        if self.takes[0] == self.takes[1]:
            return Question.HOW_HIGH if self.in_one_suit else Question.WHICH_SUIT
        is_obvious = self.reading.can_make_nil and not self.in_one_suit
        return Question.OBVIOUS if is_obvious else Question.WIN_OR_DUCK

    @property
    def is_a_judgement(self) -> bool:
        """Whether a player would stop to think: on lead, or over whether to trump."""
        may_trump = self.question is Question.WIN_OR_DUCK and not self.in_one_suit
        return self.is_lead or (may_trump and bool(self.reading.still_to_play))

    @property
    def takes(self) -> tuple[bool, bool]:
        """Whether each card would take over the trick in progress."""
        return self.move in self.reading.winners, self.other in self.reading.winners

    @property
    def is_cheapest(self) -> bool:
        """Of the cards that would take over the trick."""
        return self.reading.touching(self.move, self.reading.winners[0])

    @property
    def is_lowest(self) -> bool:
        """Of the seat's cards in its suit, or as good as."""
        return self.reading.touching(self.move, self.reading.holding(self.move)[0])

    @property
    def in_one_suit(self) -> bool:
        return self.reading.suit(self.move) is self.reading.suit(self.other)

    @property
    def is_lower(self) -> bool:
        """In the same suit, with an unseen card between the two."""
        return self.in_one_suit and self.reading.above(self.move) > self.reading.above(self.other)

    @property
    def is_a_hair(self) -> bool:
        """Whether the two cards do the same here, with one unseen card between them at most."""
        apart = abs(self.reading.above(self.move) - self.reading.above(self.other))
        is_top = self.reading.is_boss(self.move) or self.reading.is_boss(self.other)
        return self.question is Question.HOW_HIGH and apart <= 1 and not is_top

    @property
    def is_higher(self) -> bool:
        return self.reversed.is_lower

    @property
    def best(self) -> str:
        """The card now winning, with its owner."""
        trick = self.reading.trick
        return f"{self.voice.whose(trick.winner)} {self.voice.card(trick.best)}"

    @property
    def partner_has_it(self) -> bool:
        """Whether the partner is winning the trick, and is unlikely to lose it."""
        reading = self.reading
        if self.is_lead or reading.trick.winner is not reading.partner:
            return False
        best = reading.trick.best
        return not self.opponents_to_play or (reading.is_boss(best) and not self.ruffers(best))

    @property
    def the_other(self) -> str:
        return self.voice.move(self.other)

    @property
    def opponents_to_play(self) -> list[Seat]:
        return [seat for seat in self.reading.still_to_play if seat in self.reading.opponents]

    @property
    def hunters(self) -> list[Seat]:
        """The opponents still to play who would like to win the trick."""
        return [seat for seat in self.opponents_to_play if not self.reading.table.on_nil(seat)]

    def left_in(self, card: Card) -> int:
        """The cards of its suit that the others hold."""
        return len(self.reading.out[self.reading.suit(card)])

    def is_running_out(self, card: Card) -> bool:
        """Whether so few of a side suit are out that an opponent may well be able to trump it."""
        is_short = not self.reading.is_trump(card) and self.left_in(card) <= FEW_LEFT
        return is_short and self.they_may_have_trumps

    @property
    def they_may_have_trumps(self) -> bool:
        return any(not self.reading.is_void(seat, SPADES) for seat in self.reading.opponents)

    def is_out(self, seat: Seat, card: Card) -> str:
        return f"{self.voice.does(seat, 'are')} out of {self.voice.suit(card)}"

    def ruffers(self, card: Card) -> list[Seat]:
        """The hunters who are out of the card's suit, and may trump it."""
        suit = self.reading.suit(card)
        return [seat for seat in self.hunters if self.reading.may_trump(seat, suit)]

    def holds_up(self, card: Card) -> bool:
        """Whether no opponent still to play can beat the card, once it is winning."""
        reading = self.reading
        led, suit = reading.table.led or reading.suit(card), reading.suit(card)
        return all(
            (reading.is_boss(card) or reading.is_void(seat, suit))
            and (SPADES in (led, suit) or reading.is_void(seat, SPADES))
            for seat in self.opponents_to_play
        )

    def has_a_future(self, card: Card) -> bool:
        """Whether it may well win later: it has guards, and its suit will last that long."""
        reading = self.reading
        suit, rounds = reading.suit(card), reading.above(card) + 1
        if rounds > min(reading.length(card), MOST_ROUNDS, reading.table.tricks_left - 1):
            return False
        if suit is SPADES or not reading.out[SPADES]:
            return True
        is_trumped = any(reading.may_trump(seat, suit) for seat in reading.opponents)
        return not is_trumped and len(reading.out[suit]) >= 3 * rounds

    def is_top_of(self, cards: Cards) -> bool:
        return bool(cards) and self.reading.touching(self.move, cards[-1])

    def beaten(self, card: Card) -> float:
        """The share of its suit's unseen cards that the card beats."""
        out = self.left_in(card)
        return self.reading.below(card) / out if out else 1

    @property
    def is_stronger(self) -> bool:
        """Whether the move is plainly likelier than the other to win a trick some time."""
        cards = (self.move, self.other)
        move, other = (self.reading.is_trump(card) + self.beaten(card) for card in cards)
        return self.is_higher or move > other + CLEARLY

    @property
    def is_weaker(self) -> bool:
        return self.reversed.is_stronger
