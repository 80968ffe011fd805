"""What a careful player would remember: the cards still out and the voids shown."""

from itertools import groupby
from typing import NamedTuple

from game.engine.cards import SUIT_NAMES, Card, Deck, Suit
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.wording.moves import SYMBOLS
from game.wording.names import Names

LONG_RUN = 4  # cards
JOKER_NAMES = {"BJ": "Big", "LJ": "Little"}


class TrackedSuit(NamedTuple):
    symbol: str
    name: str
    out: str
    voids: str


def tracker(view: SeatView, names: Names) -> list[TrackedSuit]:
    reading, others = Reading(view), view.seat.clockwise[1:]
    return [
        TrackedSuit(
            symbol=f"{SYMBOLS[suit]}\N{VARIATION SELECTOR-15}",  # as text, not as an emoji
            name=SUIT_NAMES[suit],
            out=_ranks(reading.pack, suit, out),
            voids=" or ".join(names.name(s) for s in others if out and reading.is_void(s, suit)),
        )
        for suit, out in reading.out.items()
    ]


def _ranks(pack: Deck, suit: Suit, out: list[Card]) -> str:
    """From the top, with a long run given by its ends: "A K, 9 to 5, 3"."""
    phrases: list[list[str]] = [[]]
    for is_out, cards in groupby(reversed(pack.suits[suit]), out.__contains__):
        run = [_rank(card, pack) for card in cards if is_out]
        if len(run) >= LONG_RUN:
            phrases += [[run[0], "to", run[-1]], []]
        else:
            phrases[-1] += run
    return ", ".join(" ".join(words) for words in phrases if words) or "none"


def _rank(card: Card, pack: Deck) -> str:
    if card in pack.promoted:
        return JOKER_NAMES.get(card) or f"2{SYMBOLS[card[1]]}\N{VARIATION SELECTOR-15}"
    return card[0].replace("T", "10")
