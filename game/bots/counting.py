"""How a club player sizes up thirteen cards before bidding."""

from game.engine.cards import SPADES, SUITS, Suit
from game.engine.moves import COUNTS, Count
from game.engine.reading import Reading
from game.engine.table import TRICKS_IN_A_HAND

SIDE_SUITS = tuple(suit for suit in SUITS if suit is not SPADES)

# What a side suit's top three cards are worth, by the length of the suit: long suits get trumped.
HONOUR_TRICKS = (
    (0, 1.0, 1.0, 1.0, 0.95, 0.9, 0.75, 0.6),
    (0, 0.15, 0.7, 0.75, 0.65, 0.5, 0.3, 0.1),
    (0, 0.0, 0.1, 0.3, 0.2, 0.1, 0.0, 0.0),
)
RUFFS = (1.5, 0.85, 0.3)  # by the length of the short suit
IN_HAND = 0.2  # tricks kept back from a count, so that a partner can rely on it


def depths(reading: Reading, suit: Suit) -> list[int]:
    """For each card held in the suit, best first, how many cards in the deck outrank it."""
    top = len(reading.pack.suits[suit]) - 1
    return [top - reading.pack.height[card] for card in reversed(reading.held[suit])]


def likely_tricks(reading: Reading) -> float:
    trumps = depths(reading, SPADES)
    # A trump honour makes if it has a small trump to throw under each better one outside.
    honours = sum(
        depth < 4 and depth - place <= len(trumps) - place - 1 for place, depth in enumerate(trumps)
    )
    usual_length = len(reading.pack.suits[SPADES]) / 4
    long_trumps = min(max(len(trumps) - usual_length, 0), len(trumps) - honours)
    side_tricks = ruffs = 0.0
    for suit in SIDE_SUITS:
        cards = depths(reading, suit)
        side_tricks += sum(HONOUR_TRICKS[depth][min(len(cards), 7)] for depth in cards if depth < 3)
        ruffs += RUFFS[len(cards)] if len(cards) < len(RUFFS) else 0
    spare_trumps = len(trumps) - honours - long_trumps
    return 0.95 * honours + long_trumps + side_tricks + min(ruffs, 0.8 * spare_trumps)


def plain_count(reading: Reading) -> int:
    """Count the hand in whole tricks, with the partner's count too if the team bids as one."""
    heard = COUNTS.get(reading.partner_bid or "")
    tricks = likely_tricks(reading) + (tricks_in(heard) if heard else 0)
    return min(max(round(tricks - IN_HAND), 1), TRICKS_IN_A_HAND)


def count_of(tricks: float) -> Count:
    """What to tell a partner, when that many tricks are expected."""
    whole, half = divmod(int(2 * min(max(tricks - IN_HAND, 0), 13)), 2)
    return Count(whole, possible=bool(half))


def tricks_in(count: Count) -> float:
    """What a partner who said that expects."""
    return count.tricks + count.possible / 2 + IN_HAND + 0.25


def nil_chance(reading: Reading) -> float:
    """A rough chance of taking no trick, with a partner who covers."""
    chance = 1.0
    trumps = depths(reading, SPADES)
    for place, depth in enumerate(trumps):
        # The partner must hold one of the better trumps to cover this one.
        chance *= 1 - 0.6 ** max(depth - 1.5 * place, 0)
    chance *= (1, 1, 0.97, 0.85, 0.35)[len(trumps)] if len(trumps) < 5 else 0.05
    for suit in SIDE_SUITS:
        cards = reading.held[suit]
        # Only the three lowest matter: by a fourth round there are discards and trumps.
        for place, card in enumerate(cards[:3]):
            exposure = (reading.below(card) - 2 * place) / max(len(reading.out[suit]), 1)
            chance *= 1 - 0.75 * max(exposure, 0) ** 3
        if len(cards) < 2:
            chance = min(chance * 1.06, 1)
    return chance
