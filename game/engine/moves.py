"""Moves in the public notation, their one-character log, and the ways one can be refused."""

from collections.abc import Iterable
from string import ascii_letters
from typing import TypeAlias

from .cards import CARD_NAMES

Bid: TypeAlias = str
Move: TypeAlias = str  # a bid, a card or LOOK
Moves: TypeAlias = tuple[Move, ...]

NIL = "nil"
BLIND = "blind"
LOOK = "look"
NILS = (NIL, BLIND)
NUMBERS = tuple(str(tricks) for tricks in range(1, 14))
TRICKS_BID = {NIL: 0, BLIND: 0} | {bid: int(bid) for bid in NUMBERS}
MOVES = frozenset({LOOK, *TRICKS_BID, *CARD_NAMES})

# Saved matches are written in these characters, so their order is fixed.
_BIDS_BY_CHARACTER = dict(zip("0!123456789abcd", TRICKS_BID, strict=True))
_CARDS_BY_CHARACTER = dict(zip(ascii_letters + "01", CARD_NAMES, strict=True))
_CHARACTERS = {
    move: character
    for character, move in (*_BIDS_BY_CHARACTER.items(), *_CARDS_BY_CHARACTER.items())
}


class MoveError(ValueError):
    """A refused move. The message is the reason, worded for the player."""


class UnreadableMoveError(MoveError):
    pass


class IllegalMoveError(MoveError):
    pass


def to_log(moves: Iterable[Move]) -> str:
    return "".join([_CHARACTERS[move] for move in moves])


def from_log(log: str) -> Moves:
    try:
        bids = [_BIDS_BY_CHARACTER[character] for character in log[:4]]
        return (*bids, *[_CARDS_BY_CHARACTER[character] for character in log[4:]])
    except KeyError as error:
        raise UnreadableMoveError(f"{error} stands for no move") from None
