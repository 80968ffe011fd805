"""The form of a forecast: for each seat, a curve over the tricks that it may finish with.

A curve is a bell, with a pull toward the tricks that the seat's side has bid. The judge gives the
weights of those terms, and it gives one set for all the number bids. So it is never asked about a
bid of 13: a higher bid only moves the goal further along the same bell.

Partners with no Nil between them share one curve, in the place of the first from the mover.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.projection import USUAL_BID
from game.engine.table import TRICKS_IN_A_HAND

from .inputs import Floats

Integers: TypeAlias = NDArray[np.int64]
Booleans: TypeAlias = NDArray[np.bool_]

TRICKS = np.arange(TRICKS_IN_A_HAND + 1)
OVERTRICKS = np.arange(-3, 5)  # each has a pull of its own, which those beyond it share
NARROWNESS = 0  # the place of the bell's one term that must be positive
TERMS = 3 + len(OVERTRICKS)
HEADS = 8  # one for each side's bid, and then one for each seat's Nil
OUTPUTS = HEADS * TERMS
PLACES = np.arange(4)
_SPLITS = np.indices((len(TRICKS),) * 4).reshape(4, -1).T
SPLITS = _SPLITS[_SPLITS.sum(1) == TRICKS_IN_A_HAND]  # the 560 ways to share the tricks


class Seats(NamedTuple):
    """These have a row for each move, and a column for each seat from the mover."""

    sides: int
    bids: Integers  # in tricks, with the usual bid for a seat that has yet to make one
    nils: Booleans
    won: Integers  # before the move

    @property
    def share_a_curve(self) -> Booleans:
        shared: Booleans = ~self.nils & ~self.nils[:, PLACES ^ 2] & (self.sides == 2)
        return shared

    @property
    def has_a_curve(self) -> Booleans:
        found: Booleans = ~self.share_a_curve | (PLACES < 2)
        return found

    @property
    def goals(self) -> Integers:
        """The tricks with which each curve makes its bid, or takes no more than it has."""
        return self.by_curve(self.bids).clip(self.by_curve(self.won))

    @property
    def heads(self) -> Integers:
        return np.where(self.nils, 4 + PLACES, PLACES % self.sides)

    def by_curve(self, tricks: Integers) -> Integers:
        added: Integers = (tricks + tricks[:, PLACES ^ 2] * self.share_a_curve) * self.has_a_curve
        return added

    def terms(self, lean: float = 0) -> Floats:
        """Each term's value for each total of tricks. `lean` shifts tricks to the mover's side."""
        is_rival, is_trying = PLACES % self.sides > 0, self.has_a_curve & ~self.nils
        even_share = self._tricks_left * is_trying / is_trying.sum(1, keepdims=True).clip(1)
        centres = self.by_curve(self.won) + even_share + np.where(is_rival, -lean, lean)
        offsets = TRICKS - centres[..., None]
        over_the_usual = (self.bids - USUAL_BID)[:, ~is_rival].sum(1, keepdims=True)
        crowding = is_rival * over_the_usual / 8  # what our side's bid does to theirs
        bell = np.stack([-(offsets**2) / 2, offsets, offsets * crowding[..., None]], -1)
        over = (TRICKS - self.goals[..., None]).clip(OVERTRICKS[0], OVERTRICKS[-1])
        return np.concatenate([bell, over[..., None] == OVERTRICKS], -1, dtype=np.float32)

    def possible(self, least: Integers) -> Booleans:
        """Which totals each curve can reach, given the tricks that each seat is sure of."""
        most = self.by_curve(self.won) + self._tricks_left * self.has_a_curve
        return (self.by_curve(least)[..., None] <= TRICKS) & (most[..., None] >= TRICKS)

    @property
    def _tricks_left(self) -> Integers:
        left: Integers = TRICKS_IN_A_HAND - self.won.sum(1, keepdims=True)
        return left


def log_weights(outputs: Floats, seats: Seats, least: Integers, lean: float = 0) -> Floats:
    """Draw the curves from the judge's outputs. `game.training.judge` does so in PyTorch."""
    weights = np.take_along_axis(outputs.reshape(-1, HEADS, TERMS), seats.heads[..., None], 1)
    weights[..., NARROWNESS] = np.logaddexp(0, weights[..., NARROWNESS])
    curves = np.einsum("mstf,msf->mst", seats.terms(lean), weights)
    return np.where(seats.possible(least), curves, -np.inf)
