"""Questions on what has been played, which a player who counts could answer."""

from typing import NamedTuple
from zlib import crc32

from game.coach.names import Names, sentence
from game.engine.cards import SPADES, SUIT_NAMES, SUITS, Suit
from game.engine.reading import Reading
from game.engine.seats import Seat

CHOICES = 5  # numbers of spades
NOBODY = "Nobody"


class Question(NamedTuple):
    words: str
    choices: list[str]
    answer: str
    working: str


def spades_out(reading: Reading) -> Question:
    out, held = len(reading.out[SPADES]), len(reading.held[SPADES])
    played = len(reading.pack.suits[SPADES]) - out - held
    # The answer may be anywhere among the choices.
    least = max(out - crc32(repr(reading.table.moves).encode()) % CHOICES, 0)
    return Question(
        "How many spades do the other three hold?",
        [str(number) for number in range(least, least + CHOICES)],
        str(out),
        f"They hold {out}: that is 13, less {played} played and {held} in your hand.",
    )


def who_is_void(reading: Reading, names: Names) -> Question:
    """About a suit that just one of the others has failed to follow, if there is one."""
    others = reading.seat.clockwise[1:]
    shown = {suit: _shown_out(reading, suit) for suit in SUITS}
    suit = min(SUITS, key=lambda suit: (len(shown[suit]) != 1, -len(shown[suit])))
    choices, name = [*map(names.name, others), NOBODY], SUIT_NAMES[suit]
    words = f"Who {'was the first to show' if len(shown[suit]) > 1 else 'has shown'} out of {name}?"
    if not shown[suit]:
        return Question(words, choices, NOBODY, "All three have followed suit so far.")
    seat, number = next(iter(shown[suit].items()))
    working = sentence(f"{names.name(seat)} could not follow {name} in trick {number}")
    return Question(words, choices, names.name(seat), working)


def _shown_out(reading: Reading, suit: Suit) -> dict[Seat, int]:
    """The other seats that have failed to follow it, in order, with the trick that showed it."""
    found: dict[Seat, int] = {}
    for number, trick in enumerate((*reading.table.tricks, reading.trick), 1):
        for seat, card in trick.plays:
            is_out = reading.suit(trick.cards[0]) is suit is not reading.suit(card)
            if is_out and seat is not reading.seat:
                found.setdefault(seat, number)
    return found
