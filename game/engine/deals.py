"""Where the cards come from. docs/formats.md specifies this for checkers in other languages."""

from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from .cards import Cards, Deck
from .seats import SEATS, Seat


@lru_cache(maxsize=2000)  # each move of a hand asks again, for this and the next
def shuffle(seed: bytes, pack: Deck) -> Cards:
    return tuple(sorted(pack.cards, key=lambda card: sha256(seed + card.encode()).digest()))


@lru_cache(maxsize=2000)
def deal(hand_seed: bytes, pack: Deck) -> tuple[Cards, ...]:
    """Thirteen cards to each seat, from South."""
    cards = shuffle(hand_seed, pack)
    return tuple(pack.sort(cards[13 * seat : 13 * seat + 13]) for seat in SEATS)


class MatchDeals(NamedTuple):
    """Every deal of a match, fixed by one seed."""

    seed: bytes

    @property
    def commitment(self) -> str:
        return sha256(self.seed).hexdigest()

    def hand_seed(self, number: int) -> bytes:
        return sha256(self.seed + number.to_bytes(4)).digest()

    def dealer(self, number: int) -> Seat:
        # There is no hand 0, so its seed is free to pick the first dealer.
        return SEATS[(self.hand_seed(0)[0] + number - 1) % 4]
