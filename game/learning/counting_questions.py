"""Questions on what has been played, which a player who counts could answer."""

from typing import NamedTuple
from zlib import crc32

from game.engine.cards import SPADES, SUIT_NAMES, SUITS, Suit
from game.engine.reading import Reading
from game.engine.seats import Seat
from game.wording.names import Names
from game.wording.text import sentence

CHOICES = 5  # numbers of cards
NOBODY = "Nobody"


class Question(NamedTuple):
    words: str
    choices: list[str]
    answer: str
    working: str


def cards_out(reading: Reading, since: int) -> Question:
    """About spades, unless none has been played since the trick when they were last counted."""
    later = [reading.suit(card) for card in reading.table.plays[4 * since + 3 :]]
    suit = SPADES if not since or SPADES in later else max(SUITS, key=later.count)
    out, held = len(reading.out[suit]), len(reading.held[suit])
    played = len(reading.pack.suits[suit]) - out - held
    least = max(
        out - _chance_number(reading) % CHOICES, 0
    )  # the answer may be anywhere among the choices
    return Question(
        f"How many {SUIT_NAMES[suit]} do the other three players have?",
        [str(number) for number in range(least, least + CHOICES)],
        str(out),
        f"They have {out}. That is 13, minus {played} played and {held} in your hand.",
    )


def who_is_void(reading: Reading, names: Names, since: int) -> Question:
    """About news since that trick if there is any, and never about what lies on the table."""
    this_trick = len(reading.table.tricks) + 1
    shown = {suit: _first_to_show_out(reading, suit) for suit in SUITS}
    news = [suit for suit, first in shown.items() if first and since < first[1] < this_trick]
    suits = news or [suit for suit in SUITS if not shown[suit]] or SUITS
    suit = suits[_chance_number(reading) % len(suits)]
    words = f"Who was first to show that they had no {SUIT_NAMES[suit]}?"
    choices = [*map(names.name, reading.seat.clockwise[1:]), NOBODY]
    if not (first := shown[suit]):
        working = f"None of the others has failed to follow {SUIT_NAMES[suit]} yet."
        return Question(words, choices, NOBODY, working)
    seat, number = first
    working = sentence(f"{names.name(seat)} had no {SUIT_NAMES[suit]} to play on trick {number}")
    return Question(words, choices, names.name(seat), working)


def _first_to_show_out(reading: Reading, suit: Suit) -> tuple[Seat, int] | None:
    """Of the other seats, with the trick's number."""
    for number, trick in enumerate((*reading.table.tricks, reading.trick), 1):
        for seat, card in trick.plays:
            is_out = reading.suit(trick.cards[0]) is suit is not reading.suit(card)
            if is_out and seat is not reading.seat:
                return seat, number
    return None


def _chance_number(reading: Reading) -> int:
    return crc32(repr(reading.table.moves).encode())
