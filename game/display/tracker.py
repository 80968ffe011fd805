"""What a careful player would remember: the cards gone and the voids shown."""

from functools import lru_cache
from itertools import groupby

from game.coach.names import NAMES, SYMBOLS
from game.engine.cards import SUIT_NAMES, Card, Deck, Suit
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

LONG_RUN = 4  # cards


def tracker(view: SeatView) -> list[tuple[str, str, str, str]]:
    """For each suit: its symbol and name, the ranks played, and who has none left."""
    reading, pack = Reading(view), view.table.rules.pack
    others, gone = view.seat.clockwise[1:], frozenset(view.table.plays)
    return [
        (
            SYMBOLS[suit],
            SUIT_NAMES[suit],
            _ranks(pack, suit, gone.intersection(cards)),
            ", ".join(NAMES[seat] for seat in others if reading.is_void(seat, suit)),
        )
        for suit, cards in pack.suits.items()
    ]


@lru_cache(maxsize=4000)
def _ranks(pack: Deck, suit: Suit, gone: frozenset[Card]) -> str:
    """From the top, with a long run given by its ends."""
    words = []
    for is_gone, cards in groupby(reversed(pack.suits[suit]), gone.__contains__):
        run = [card if card in pack.promoted else card[0].replace("T", "10") for card in cards]
        if is_gone:
            words += [f"{run[0]}–{run[-1]}"] if len(run) >= LONG_RUN else run
    return " ".join(words) or "none"
