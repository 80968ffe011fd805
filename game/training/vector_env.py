"""Many tables advanced together by compiled code, one decision each a step."""

from inspect import getmembers, isfunction
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch
from numba import njit
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, overload_method, register_jitable
from numba.types import Integer
from torch import Tensor

from game.bots.expert import BLIND_WHEN_BEHIND
from game.bots.network import facts, features
from game.bots.network.blocks import OPTION_WIDTH, SUIT_WIDTH, TABLE_WIDTH
from game.bots.network.position import BIDDING, TRUMPS

from . import privileged, simulator
from .privileged import HIDDEN_WIDTH, describe_hidden
from .simulator import State, behind, distinct_moves, may_bid_blind, position

Array: TypeAlias = Any

MOST_OPTIONS = 15  # the cards of a seat that has been passed two


@intrinsic
def _count_ones(context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def _count_leading_zeros(context: Any, bits: Any) -> Any:
    return bits(bits), lambda context, builder, signature, args: builder.ctlz(args[0], false_bit)


# numba lacks these two methods of int.
overload_method(Integer, "bit_count")(lambda n: lambda n: _count_ones(np.int64(n)))
overload_method(Integer, "bit_length")(lambda n: lambda n: 64 - _count_leading_zeros(np.int64(n)))
_MODULES = (facts, features, privileged, simulator)
for _function in {each for module in _MODULES for _, each in getmembers(module, isfunction)}:
    register_jitable(_function)


class Observations(NamedTuple):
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

    @property
    def legal(self) -> Tensor:
        return torch.arange(MOST_OPTIONS) < self.counts[:, None]

    def moves_for(self, actions: Tensor) -> Array:
        return self.moves[self.starts + actions].numpy()

    def take(self, index: Tensor) -> "Observations":
        counts = self.counts[index]
        shifts = self.starts[index] - (counts.cumsum(0) - counts)
        options = shifts.repeat_interleave(counts) + torch.arange(int(counts.sum()))
        return Observations(
            *(each.index_select(0, index) for each in self[:4]),
            *(each.index_select(0, options) for each in self[4:]),
        )

    @staticmethod
    def join(parts: list["Observations"]) -> "Observations":
        return Observations(*map(torch.cat, zip(*parts, strict=True)))


class Outcomes(NamedTuple):
    """How a hand ended at each table. The last three have a column for each side."""

    winners: Array
    margins: Array
    made: Array
    overtricks: Array


@njit(nogil=True)
def _observe(states: State, live: Array, blind_from: int, arrays: Any) -> tuple[int, int]:
    table, suits, hidden, counts, options, option_suits, moves = arrays
    deciding = listed = 0
    for index in live:
        state = states[index]
        while state.played < 52:
            p = position(state, state.turn, may_bid_blind(state) and behind(state) >= blind_from)
            known = facts.gather(p)
            choices = distinct_moves(state, p, known)
            if len(choices) == 1:
                simulator.step(state, choices[0])
                continue
            mine = options[listed : listed + len(choices)].reshape(-1)
            mine[:] = 0
            features.describe(p, known, choices, table[deciding], suits[deciding].reshape(-1), mine)
            for suit in range(4 * (hidden.size > 0)):
                describe_hidden(state, known, suit, hidden[deciding, suit])
            for move in choices:
                moves[listed] = move
                option_suits[listed] = TRUMPS if state.stage == BIDDING else move >> 4
                listed += 1
            live[deciding], counts[deciding] = index, len(choices)
            deciding += 1
            break
    return deciding, listed


def observe(
    states: State, live: Array, *, hidden: bool = False, blind_from: int = BLIND_WHEN_BEHIND
) -> tuple[Array, Observations]:
    """Play the forced moves. Gives the tables that now have a choice, and what their movers see."""
    live, size = live.copy(), len(live)
    by_table = (
        np.zeros((size, TABLE_WIDTH), np.float32),
        np.zeros((size, 4, SUIT_WIDTH), np.float32),
        np.zeros((size, 4, HIDDEN_WIDTH * hidden), np.float32),
        np.zeros(size, np.int64),
    )
    by_option = (
        np.empty((size * MOST_OPTIONS, OPTION_WIDTH), np.float32),
        np.empty(size * MOST_OPTIONS, np.int64),
        np.empty(size * MOST_OPTIONS, np.int64),
    )
    deciding, listed = _observe(states, live, blind_from, by_table + by_option)
    arrays = [each[:deciding] for each in by_table] + [each[:listed] for each in by_option]
    return live[:deciding], Observations(*map(torch.from_numpy, arrays))


@njit(nogil=True)
def step(states: State, live: Array, moves: Array) -> None:
    for n, index in enumerate(live):
        simulator.step(states[index], moves[n])


@njit(nogil=True)
def deal(states: State, rng: np.random.Generator, freak_share: float) -> None:
    """In a freak deal, one seat gets far more than its share of trumps and high cards."""
    for state in states:
        cards = np.array([card for card in range(64) if card & 15 < state.sizes[card >> 4]])
        cards = cards[np.argsort(rng.random(52))]
        if rng.random() < freak_share:
            pull = 1.2 * rng.random() * (cards >> 4 == TRUMPS) + rng.random() * (cards & 15) / 14
            order = np.argsort(rng.random(52) - pull)
            cards = np.concatenate((cards[order[:13]], cards[np.sort(order[13:])]))
            cards = np.roll(cards, 13 * rng.integers(0, 4))
        simulator.deal(state, (state.dealer + 1) & 3, cards)


@njit(nogil=True)
def deal_as(states: State, dealer: int, deals: Array) -> None:
    for n, state in enumerate(states):
        simulator.deal(state, dealer, deals[n])


@njit(nogil=True)
def _settle(states: State, outcomes: Outcomes) -> None:
    winners, margins, made, overtricks = outcomes
    for n, state in enumerate(states):
        winners[n] = simulator.settle(state, margins[n], made[n], overtricks[n])


def settle(states: State) -> Outcomes:
    by_side = np.zeros((3, len(states), sides(states)), np.float32)
    outcomes = Outcomes(np.zeros(len(states), np.int64), *by_side)
    _settle(states, outcomes)
    return outcomes


def sides(states: State) -> int:
    return int(states["terms"]["sides"][0])
