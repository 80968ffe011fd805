"""Moves in the public notation, and the ways one can be refused."""

from typing import NamedTuple, TypeAlias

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


class Count(NamedTuple):
    """What a partner says in team bidding, before the other names the contract."""

    tricks: int
    possible: bool = False

    @property
    def move(self) -> Move:
        return f"c{self.tricks}{'p' if self.possible else ''}"


COUNTS = {
    count.move: count
    for count in (Count(tricks, possible) for tricks in range(14) for possible in (False, True))
}
BIDS = (NIL, BLIND, *NUMBERS)
MOVES = frozenset({LOOK, *BIDS, *COUNTS, *CARD_NAMES})

# These stand for a seat's bid at the table, and are never moves.
SILENT = "silent"  # the hand bids itself, or the partner went blind
BLIND_CONTRACTS = {6: "blind 6", 7: "blind 7"}

# What each adds to its side's contract.
TRICKS_BID = (
    dict.fromkeys((*NILS, *COUNTS, SILENT), 0)
    | {bid: int(bid) for bid in NUMBERS}
    | {bid: tricks for tricks, bid in BLIND_CONTRACTS.items()}
)


class MoveError(ValueError):
    """A refused move. The message is the reason, worded for the player."""


class UnreadableMoveError(MoveError):
    pass


class IllegalMoveError(MoveError):
    pass
