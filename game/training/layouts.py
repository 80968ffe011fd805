"""The ways in which the unseen cards may lie, weighted by how well each fits the bids and play."""

import numpy as np
import torch

from game.bots.network.position import BID_CODES, card_codes
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

from . import simulator, vector_env
from .networks import Policy
from .simulator import STATE, State
from .vector_env import Array

POOL = 48  # layouts weighed for each that is wanted, since few fit all the bids and the play
SHUFFLES = 6  # of the pool at most, since those that break a known void are dropped
# People are less exact than the network, so each move keeps some chance, and a card counts less.
ANY_BID, ANY_CARD, CARDS_WEIGHT, TEMPERATURE = 0.02, 0.15, 0.35, 2


def sample(
    expert: Policy, view: SeatView, size: int, rng: np.random.Generator
) -> tuple[State, Array]:
    """Tables at the view's moment, and their weights, which sum to 1. Standard rules only.

    The pool is thinned as the moves are replayed, so that little work goes on layouts that misfit.
    """
    table = view.table
    deals = _deals(view, size * POOL, rng)
    states = np.zeros(len(deals), STATE)
    states[:] = simulator.new_match(table.rules)
    states["score"][:, :2], states["bags"][:, :2], *_ = table.standing
    vector_env.deal_as(states, int(table.dealer), deals)
    log_weights = np.zeros(len(states))
    for number, move in enumerate(table.moves):
        is_bid = number < 4
        code = (BID_CODES if is_bid else card_codes(table.rules.pack))[move]
        if len(states) and states["turn"][0] != view.seat:
            log_weights += _log_chances(expert, states, code, is_bid=is_bid)
            weights = _normalised(log_weights)
            if 7 * effective(weights) < len(states):
                states, weights = resample(states, weights, len(states) // 2, rng)
                log_weights = np.log(weights)
        vector_env.step(states, np.arange(len(states)), np.full(len(states), code))
    return states, _normalised(log_weights)


def effective(weights: Array) -> float:
    """How many equal draws the weighted ones are worth."""
    return float(1 / np.square(weights).sum())


def resample(
    states: State, weights: Array, size: int, rng: np.random.Generator
) -> tuple[State, Array]:
    """One that is drawn twice stays one table, so that it never counts as two samples."""
    picked, times = np.unique(rng.choice(len(states), size, p=weights), return_counts=True)
    return states[picked], times / size


def _normalised(log_weights: Array) -> Array:
    weights: Array = np.exp(log_weights - log_weights.max(initial=-1e9))
    return weights / weights.sum()


def _deals(view: SeatView, size: int, rng: np.random.Generator) -> Array:
    """Each row is the 52 cards as dealt, thirteen to a seat from South."""
    reading, table = Reading(view), view.table
    codes, others = card_codes(reading.pack), view.seat.clockwise[1:]
    unseen = [card for cards in reading.out.values() for card in cards]
    seats = np.repeat(others, [table.cards_held(seat) for seat in others])
    barred = np.array(
        [[reading.suit(card) in voids for voids in reading.voids.values()] for card in unseen]
    )
    shuffles = size * (SHUFFLES if barred.any() else 1)
    owners = rng.permuted(np.tile(seats.astype(np.int8), (shuffles, 1)), axis=1)
    owners = owners[~barred[np.arange(len(unseen)), owners].any(1)][:size]
    known = [play for trick in (*table.tricks, table.trick) for play in trick.plays]
    known += [(view.seat, card) for card in view.cards]
    owners = np.hstack([owners, np.tile([seat for seat, _ in known], (len(owners), 1))])
    cards = np.array([codes[card] for card in (*unseen, *(card for _, card in known))])
    return cards[owners.argsort(1)]


@torch.no_grad()
def _log_chances(expert: Policy, states: State, code: int, *, is_bid: bool) -> Array:
    """Of the seat on turn making that move at each table. The lowest of equals stands for all."""
    scratch = states.copy()  # observing plays a forced move, and goes on to the next
    live, seen = vector_env.observe(scratch, np.arange(len(states)))
    options = torch.full(seen.legal.shape, -1).masked_scatter(seen.legal, seen.moves)
    fits = options == code if is_bid else (options <= code) & (options >> 4 == code >> 4)
    chosen = torch.where(fits, options, -1).argmax(1, keepdim=True)
    liked = (expert(seen)[0] / TEMPERATURE).softmax(1).gather(1, chosen)[:, 0] * fits.any(1)
    whim = ANY_BID if is_bid else ANY_CARD
    chances = np.ones(len(states))
    had_a_choice = scratch["played"][live] == states["played"][live]
    chances[live[had_a_choice]] = ((1 - whim) * liked + whim / seen.counts).numpy()[had_a_choice]
    return np.log(chances) * (1 if is_bid else CARDS_WEIGHT)
