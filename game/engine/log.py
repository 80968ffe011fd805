"""A hand's moves as a log of one character each, small enough for a cookie.

The player can read a cookie, so a passed card is written as its place in a shuffle of its own,
which tells nothing without the hand's seed.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_letters, ascii_uppercase

from .cards import CARD_NAMES, Cards
from .deals import shuffle
from .hand import Hand
from .moves import BIDS, COUNTS, LOOK, Move, UnreadableMoveError
from .table import Phase

# Saved games are written in these characters, so their order is fixed.
CALLS = dict(zip(f"0!123456789abcd{ascii_uppercase}yzl", (*BIDS, *COUNTS, LOOK), strict=True))
CARDS = dict(zip(ascii_letters + "01", CARD_NAMES, strict=True))
CHARACTERS = {move: character for character, move in (*CALLS.items(), *CARDS.items())}
LONGEST_LOG = 64  # the bids, two exchanges and the cards


def to_log(hand: Hand) -> str:
    places = [_pass_order(hand, n).index(card) for n, card in enumerate(hand.passes)]
    passes = "".join(ascii_letters[place] for place in places)
    return _write(hand.table.calls) + passes + _write(hand.table.plays)


@lru_cache(maxsize=2000)
def replay_log(dealt: Hand, log: str) -> Hand:
    """Remembered round by round, since each move of a hand asks for the last one's log and more."""
    earlier = log[: min((len(log) - 1) // 4 * 4, LONGEST_LOG)]
    hand = replay_log(dealt, earlier) if earlier else dealt
    for character in log[len(earlier) :]:
        if not (move := _meanings(hand).get(character)):
            raise UnreadableMoveError(f"{character!r} stands for no move")
        hand = hand.replay([move])
    return hand


def _meanings(hand: Hand) -> Mapping[str, Move]:
    if hand.table.phase is Phase.PASSING:
        return dict(zip(ascii_letters, _pass_order(hand, len(hand.passes)), strict=True))
    return CALLS if hand.table.is_bidding else CARDS


def _pass_order(hand: Hand, number: int) -> Cards:
    return shuffle(hand.seed + b"pass" + bytes([number]), hand.table.rules.pack)


def _write(moves: Iterable[Move]) -> str:
    return "".join([CHARACTERS[move] for move in moves])
