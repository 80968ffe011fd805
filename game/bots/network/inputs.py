"""A view's features as NumPy arrays, ready for a network."""

from array import array
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.moves import Move
from game.engine.seat_view import SeatView

from .blocks import OPTION_WIDTH, SUIT_WIDTH, TABLE_WIDTH
from .facts import gather, is_distinct
from .features import describe
from .known_game import as_known_game
from .position import TRUMPS, move_codes, position

Floats: TypeAlias = NDArray[np.float32]


class Inputs(NamedTuple):
    table: Floats
    suits: Floats  # a row for each suit
    options: Floats  # a row for each distinct move
    option_suits: list[int]  # a bid is read beside the trumps
    rows: dict[Move, int]  # each legal move's option; touching cards share one


def inputs(view: SeatView) -> Inputs:
    shown, codes, bidding = as_known_game(view), move_codes(view), view.table.is_bidding
    seen = position(shown)
    facts = gather(seen)
    moves: list[int] = []
    rows = {}
    for move in shown.offer.bids if bidding and not view.face_down else view.legal:
        if bidding or is_distinct(seen, facts, codes[move]):
            moves.append(codes[move])
        rows[move] = len(moves) - 1
    # Single writes to an array.array cost a third of what they do in NumPy.
    widths = (TABLE_WIDTH, 4 * SUIT_WIDTH, len(moves) * OPTION_WIDTH)
    buffers = [array("f", bytes(4 * width)) for width in widths]
    describe(seen, facts, moves, *buffers)
    table, suits, options = (np.frombuffer(buffer, np.float32) for buffer in buffers)
    option_suits = [TRUMPS if bidding else move >> 4 for move in moves]
    return Inputs(table, suits.reshape(4, -1), options.reshape(len(moves), -1), option_suits, rows)
