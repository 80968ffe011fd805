"""What a careful player would remember: the cards gone and the voids shown."""

from game.coach.names import NAMES, SYMBOLS
from game.engine.cards import SUIT_NAMES, Cards
from game.engine.reading import Reading
from game.engine.seat_view import SeatView


def tracker(view: SeatView) -> list[tuple[str, str, str, str]]:
    """For each suit: its symbol and name, the ranks played from the top, and who has none left."""
    reading, pack = Reading(view), view.table.rules.pack
    gone = set(view.table.plays)
    ranks = {card: card if card in pack.promoted else card[0].replace("T", "10") for card in gone}

    def played(cards: Cards) -> list[str]:
        return [ranks[card] for card in reversed(cards) if card in gone]

    return [
        (
            SYMBOLS[suit],
            SUIT_NAMES[suit],
            "all" if gone.issuperset(cards) else " ".join(played(cards)),
            ", ".join(
                [NAMES[seat] for seat in view.seat.clockwise[1:] if reading.is_void(seat, suit)]
            ),
        )
        for suit, cards in pack.suits.items()
    ]
