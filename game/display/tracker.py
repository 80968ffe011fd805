"""What a careful player would remember: the cards gone and the voids shown."""

from itertools import groupby
from typing import NamedTuple

from game.coach.names import SYMBOLS, Names
from game.engine.cards import SUIT_NAMES, Card, Deck, Suit
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

LONG_RUN = 4  # cards


class TrackedSuit(NamedTuple):
    symbol: str
    name: str
    gone: str
    voids: str


def tracker(view: SeatView, names: Names) -> list[TrackedSuit]:
    reading, pack = Reading(view), view.table.rules.pack
    others, gone = view.seat.clockwise[1:], frozenset(view.table.plays)
    return [
        TrackedSuit(
            f"{SYMBOLS[suit]}\N{VARIATION SELECTOR-15}",  # as text, not as an emoji
            SUIT_NAMES[suit],
            _ranks(pack, suit, gone),
            ", ".join(names.name(seat) for seat in others if reading.is_void(seat, suit)),
        )
        for suit in pack.suits
    ]


def _ranks(pack: Deck, suit: Suit, gone: frozenset[Card]) -> str:
    """From the top, with a long run given by its ends."""
    words = []
    for is_gone, cards in groupby(reversed(pack.suits[suit]), gone.__contains__):
        run = [card if card in pack.promoted else card[0].replace("T", "10") for card in cards]
        if is_gone:
            words += [f"{run[0]}–{run[-1]}"] if len(run) >= LONG_RUN else run
    return " ".join(words) or "none"
