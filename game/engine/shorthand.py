"""A hand's moves as a log of one character each, small enough for a cookie.

The player can read a cookie, so a passed card is written as its place in a shuffle of its own,
which tells nothing without the hand's seed.
"""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_letters

from .cards import CARD_NAMES, Cards
from .deals import shuffle
from .hand import Hand
from .moves import TRICKS_BID, Move, UnreadableMoveError

# Saved games are written in these characters, so their order is fixed.
BIDS = dict(zip("0!123456789abcd", TRICKS_BID, strict=True))
CARDS = dict(zip(ascii_letters + "01", CARD_NAMES, strict=True))
CHARACTERS = {move: character for character, move in (*BIDS.items(), *CARDS.items())}


def to_log(hand: Hand) -> str:
    places = [_pass_order(hand, n).index(card) for n, card in enumerate(hand.passes)]
    passes = "".join(ascii_letters[place] for place in places)
    return _write(hand.table.moves[:4]) + passes + _write(hand.table.plays)


def replay_log(dealt: Hand, log: str) -> Hand:
    hand = dealt.replay(_read(log[:4], BIDS))
    first_card = 4 + len(hand.table.exchange)
    for n, character in enumerate(log[4:first_card]):
        order = dict(zip(ascii_letters, _pass_order(hand, n), strict=True))
        hand = hand.replay(_read(character, order))
    return hand.replay(_read(log[first_card:], CARDS))


def _pass_order(hand: Hand, number: int) -> Cards:
    return shuffle(hand.seed + b"pass" + bytes([number]), hand.table.rules.pack)


def _write(moves: Iterable[Move]) -> str:
    return "".join([CHARACTERS[move] for move in moves])


def _read(log: str, moves: Mapping[str, Move]) -> Sequence[Move]:
    try:
        return [moves[character] for character in log]
    except KeyError as error:
        raise UnreadableMoveError(f"{error} stands for no move") from None
