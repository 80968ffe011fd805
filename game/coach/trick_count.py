"""A hand counted card by card, in whole tricks, as a player would say it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.counting import HONOUR_TRICKS, RUFFS, SIDE_SUITS, depths
from game.engine.cards import SPADES, SUIT_NAMES
from game.engine.reading import Reading
from game.wording.moves import card_name

PROBABLE, POSSIBLE = 0.5, 0.1
EXTRA, RUFFER, SMALL = "leftover spade", "spade", "small spade"
BEST_RUFF = 0.6  # a small spade must last until the suit is led, and not be overtrumped
SUPPORT = 0.15  # for a king with its ace or its queen
ANY_ACE = 0.75  # however long its suit, so that it is counted before a king
A_PREFERENCE = 0.25  # for counting high cards before small spades, as players do


class Trick(NamedTuple):
    chance: float
    name: str  # a card's, or a kind of small spade
    use: str = ""  # of a small spade
    is_a_side_card: bool = False

    @property
    def is_small_trump(self) -> bool:
        return self.name in (EXTRA, RUFFER, SMALL)

    @property
    def as_a_hope(self) -> "Trick":
        """The same trick, without a use that may already have been counted."""
        return Trick(self.chance, SMALL) if self.is_small_trump else self


def possible_tricks(reading: Reading) -> list[Trick]:
    """In the order that a player would count them. No card is counted twice."""
    tricks = [*_trump_tricks(reading), *_side_tricks(reading)]
    return sorted(
        (each for each in tricks if each.chance >= POSSIBLE),
        key=lambda each: (each.chance < PROBABLE, A_PREFERENCE * each.is_small_trump - each.chance),
    )


def probable_tricks(reading: Reading) -> list[Trick]:
    return [trick for trick in possible_tricks(reading) if trick.chance >= PROBABLE]


def _trump_tricks(reading: Reading) -> Iterator[Trick]:
    trumps, sure = reading.held[SPADES][::-1], reading.sure_trumps
    honors = small = spent = 0  # a small spade that is spent under a higher one wins nothing
    for place, (card, depth) in enumerate(zip(trumps, depths(reading, SPADES), strict=True)):
        higher, guards = depth - place, len(trumps) - place - 1
        if not higher or (depth < 4 and higher <= guards):
            chance = (1, 0.96, 0.8, 0.8 if guards > higher else 0.5)[higher]
            honors, spent = honors + 1, max(spent, higher)
            yield Trick(chance, card_name(card, reading.pack))
        elif depth < 3 or card in (*reading.pack.promoted, "AS", "KS"):
            yield Trick(0.35, card_name(card, reading.pack))
        else:
            small += 1
    small = max(small - spent, 0)
    usual_length = len(reading.pack.suits[SPADES]) // 4
    long_trumps = max(min(len(trumps) - usual_length, small), sure - honors, 0)
    yield from [Trick(0.86, EXTRA)] * long_trumps
    ruffs = [
        Trick(min(chance, BEST_RUFF / (1 + later / 8)), RUFFER, f" to trump {SUIT_NAMES[suit]}")
        for suit in SIDE_SUITS
        for later, chance in enumerate(RUFFS[len(reading.held[suit]) :][:2])
    ]
    yield from sorted(ruffs, reverse=True)[: max(small - long_trumps, 0)]


def _side_tricks(reading: Reading) -> Iterator[Trick]:
    for suit in SIDE_SUITS:
        cards = reading.held[suit][::-1]
        for card, depth in zip(cards, depths(reading, suit), strict=True):
            if depth < len(HONOUR_TRICKS):
                chance = HONOUR_TRICKS[depth][min(len(cards), 7)]
                chance += SUPPORT * (depth == 1 and not {0, 2}.isdisjoint(depths(reading, suit)))
                chance = chance if depth else max(chance, ANY_ACE)
                yield Trick(chance, card_name(card, reading.pack), is_a_side_card=True)
