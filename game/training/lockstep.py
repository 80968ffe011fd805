"""Many tables advanced together by compiled code, one decision each a step."""

from inspect import getmembers, isfunction
from typing import Any, NamedTuple

import numpy as np
import torch
from numba import njit
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable
from numba.types import Integer
from torch import Tensor

from game.bots import facts, features
from game.bots.expert import BLIND_WHEN_BEHIND
from game.bots.features import MOVE_WIDTH, SUIT_WIDTH, TABLE_WIDTH, describe
from game.bots.position import TRUMPS

from . import simulator
from .simulator import (
    BIDS_MADE,
    DEALER,
    HIDDEN_WIDTH,
    PLAYED,
    SIZES,
    TURN,
    Row,
    apply,
    behind,
    describe_hidden,
    distinct_moves,
    may_bid_blind,
    position,
)

MOST_OPTIONS = 14


@intrinsic
def _population_count(context: Any, cards: Any) -> Any:
    return cards(cards), lambda context, builder, signature, args: builder.ctpop(args[0])


# numba lacks these two methods of int.
overload_method(Integer, "bit_count")(lambda bits: lambda bits: _population_count(np.int64(bits)))
overload_method(Integer, "bit_length")(lambda bits: lambda bits: 64 - leading_zeros(np.int64(bits)))
for _function in {f for m in (facts, features, simulator) for _, f in getmembers(m, isfunction)}:
    register_jitable(_function)


class Choices(NamedTuple):
    """Some decisions. Each has its own number of options, so those are listed end to end."""

    table: Tensor
    suits: Tensor
    hidden: Tensor
    counts: Tensor
    options: Tensor
    option_suits: Tensor
    moves: Tensor

    @property
    def starts(self) -> Tensor:
        return self.counts.cumsum(0) - self.counts

    def take(self, index: Tensor) -> "Choices":
        counts = self.counts[index]
        shifts = self.starts[index] - (counts.cumsum(0) - counts)
        options = shifts.repeat_interleave(counts) + torch.arange(int(counts.sum()))
        return Choices(
            *(each.index_select(0, index) for each in self[:4]),
            *(each.index_select(0, options) for each in self[4:]),
        )

    @staticmethod
    def join(parts: list["Choices"]) -> "Choices":
        return Choices(*map(torch.cat, zip(*parts, strict=True)))


@njit(nogil=True)
def _reach_decisions(rows: Row, live: Row, blind_from: int, arrays: Any) -> tuple[int, int]:
    table, suits, hidden, counts, options, option_suits, moves = arrays
    deciding = listed = 0
    for index in live:
        row = rows[index]
        while row[PLAYED] < 52:
            p = position(row, row[TURN], may_bid_blind(row) and behind(row) >= blind_from)
            known = facts.gather(p)
            choices = distinct_moves(row, p, known)
            if len(choices) == 1:
                apply(row, choices[0])
                continue
            mine = options[listed : listed + len(choices)].reshape(-1)
            mine[:] = 0
            describe(p, known, choices, table[deciding], suits[deciding].reshape(-1), mine)
            for suit in range(4 * (hidden.size > 0)):
                describe_hidden(row, known, suit, hidden[deciding, suit], 0)
            for move in choices:
                moves[listed] = move
                option_suits[listed] = TRUMPS if row[BIDS_MADE] < 4 else move >> 4
                listed += 1
            live[deciding], counts[deciding] = index, len(choices)
            deciding += 1
            break
    return deciding, listed


def reach_decisions(
    rows: Row, live: Row, *, hidden: bool = False, blind_from: int = BLIND_WHEN_BEHIND
) -> tuple[Row, Choices]:
    """Play the forced moves. Gives the tables that now have a choice to make, and the choices."""
    live, size = live.copy(), len(live)
    by_table = (
        np.zeros((size, TABLE_WIDTH), np.float32),
        np.zeros((size, 4, SUIT_WIDTH), np.float32),
        np.zeros((size, 4, HIDDEN_WIDTH * hidden), np.float32),
        np.zeros(size, np.int64),
    )
    by_option = (
        np.empty((size * MOST_OPTIONS, MOVE_WIDTH), np.float32),
        np.empty(size * MOST_OPTIONS, np.int64),
        np.empty(size * MOST_OPTIONS, np.int64),
    )
    deciding, listed = _reach_decisions(rows, live, blind_from, by_table + by_option)
    arrays = [each[:deciding] for each in by_table] + [each[:listed] for each in by_option]
    return live[:deciding], Choices(*map(torch.from_numpy, arrays))


@njit(nogil=True)
def play(rows: Row, live: Row, moves: Row) -> None:
    for n, index in enumerate(live):
        apply(rows[index], moves[n])


@njit(nogil=True)
def deal(rows: Row, rng: np.random.Generator) -> None:
    for row in rows:
        cards = np.array([card for card in range(64) if card & 15 < row[SIZES + (card >> 4)]])
        simulator.deal(row, (row[DEALER] + 1) & 3, cards[np.argsort(rng.random(52))])


@njit(nogil=True)
def settle(rows: Row) -> Row:
    """North-South's margins, and their verdicts."""
    results = np.zeros((2, len(rows)), np.float32)
    for n, row in enumerate(rows):
        results[0, n], results[1, n] = simulator.settle(row)
    return results
