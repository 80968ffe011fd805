"""Moves in the public notation, and the ways one can be refused."""

from typing import TypeAlias

from .cards import CARD_NAMES

Bid: TypeAlias = str
Move: TypeAlias = str  # a bid, a card or LOOK
Moves: TypeAlias = tuple[Move, ...]

NIL = "nil"
BLIND = "blind"
LOOK = "look"
FACE_DOWN = "?"  # a passed card, as the table at large sees it
NILS = (NIL, BLIND)
NUMBERS = tuple(str(tricks) for tricks in range(1, 14))
TRICKS_BID = {NIL: 0, BLIND: 0} | {bid: int(bid) for bid in NUMBERS}
MOVES = frozenset({LOOK, *TRICKS_BID, *CARD_NAMES})


class MoveError(ValueError):
    """A refused move. The message is the reason, worded for the player."""


class UnreadableMoveError(MoveError):
    pass


class IllegalMoveError(MoveError):
    pass
