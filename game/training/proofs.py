"""Proving a puzzle: its moves are played out on many layouts, at two kinds of table."""

from typing import NamedTuple

import numpy as np
import torch

from game.bots.network.facts import NOBODY
from game.bots.network.position import move_codes
from game.engine.moves import Move, Moves
from game.engine.seat_view import SeatView

from . import layouts, vector_env
from .networks import Policy
from .simulator import State
from .vector_env import Array

FEWEST_EFFECTIVE = 0.1  # of the layouts asked for
THE_MATCH = 150  # points, won or lost


class Lead(NamedTuple):
    mean: float  # over both kinds of table
    least: float  # at either, with 95% confidence


class Prover(NamedTuple):
    expert: Policy
    normal: Policy

    def leads(
        self, view: SeatView, best: Move, others: Moves, size: int, rng: np.random.Generator
    ) -> dict[Move, Lead] | None:
        """The best move's over each other. None if too few layouts fit the play so far."""
        states, weights = layouts.sample(self.expert, view, size, rng)
        if not len(states):
            return None
        states, weights = layouts.resample(states, weights, size, rng)
        if layouts.effective(weights) < FEWEST_EFFECTIVE * size:
            return None
        codes = np.tile([move_codes(view)[move] for move in (best, *others)], len(states))
        means, least = [], []
        for characters in (self.normal, self.expert):
            worth = self._play_out(np.repeat(states, len(others) + 1), codes, characters)
            by_layout = worth.reshape(len(states), -1)
            gaps = by_layout[:, :1] - by_layout[:, 1:]
            means.append(weights @ gaps)
            least.append(means[-1] - 1.96 * np.sqrt(weights**2 @ (gaps - means[-1]) ** 2))
        found = map(Lead, np.mean(means, 0).tolist(), np.min(least, 0).tolist())
        return dict(zip(others, found, strict=True))

    @torch.no_grad()
    def _play_out(self, states: State, moves: Array, characters: Policy) -> Array:
        """What the hand is worth to South, who plays on as the expert among those bots."""
        live = np.arange(len(states))
        while len(live):
            vector_env.step(states, live, moves)
            live, seen = vector_env.observe(states, live)
            actions, is_south = characters(seen)[0].argmax(1), states["turn"][live] == 0
            if characters is not self.expert:
                south = torch.from_numpy(np.flatnonzero(is_south))
                actions[south] = self.expert(seen.take(south))[0].argmax(1)
            moves = seen.moves_for(actions)
        winners, margins, *_ = vector_env.settle(states)
        return margins[:, 0] + THE_MATCH * np.where(winners == NOBODY, 0, 1 - 2 * winners)
