"""Fit the judge to the playouts: how the tricks fall, and the gaps between moves."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import one_hot, softplus

from game.bots.network.blocks import TABLE
from game.bots.network.curves import (
    HEADS,
    NARROWNESS,
    OUTPUTS,
    PLACES,
    SPLITS,
    TERMS,
    TRICKS,
    Seats,
)
from game.bots.network.model import WEIGHTS, load_weights
from game.bots.network.position import BIDDING, BLIND_BID, LOOKING, NIL_BID, NO_BID
from game.engine.projection import USUAL_BID
from game.engine.rules import CHOICES

from .checkpoints import export
from .networks import ILLEGAL, Policy
from .playouts import EASY, NORMAL, observe
from .simulator import BLIND_ALWAYS, SUICIDE
from .soap import Soap
from .vector_env import Array, Observations, sides

MINIBATCH, LEARNING_RATE = 1024, 1.5e-3
STEPS_BETWEEN_SAVES = 500
GAPS_WEIGHT = 3
HIDDEN_BIDS = 0.15  # a team names its bid without hearing the seat on its right, or at all if blind
# Roughly what each is worth, in hundreds of points.
A_BID, A_NIL, A_BAG = 1.2, 2, 0.1
IN_SPLITS = one_hot(torch.from_numpy(SPLITS), len(TRICKS)).flatten(1).float()


class Batch(NamedTuple):
    """After `seen`, each has a row for each option that was tried."""

    seen: Observations
    owners: Tensor  # the decisions
    rows: Tensor  # among the options that the network is shown
    seats: Seats
    least: Array
    all_have_bid: Tensor
    finishes: Tensor  # the tricks that each curve came to


def batch_of(decisions: Array, rng: np.random.Generator) -> Batch:
    states = decisions["state"].copy()
    _hide_some_bids(states, rng)
    seen = observe(states)
    for kind in (NORMAL, EASY):
        seen.table[:, TABLE.opponents + kind] = torch.from_numpy(decisions["opponents"] == kind)
    owners, places = decisions["tried"].nonzero()
    starts, is_bid = seen.starts.numpy()[owners], states["stage"][owners] == BIDDING
    moves, codes = seen.moves.numpy(), states["bids"][owners]
    codes[is_bid, 0] = moves[starts + places][is_bid]
    least_number = starts + (moves[starts] == NIL_BID)
    rows = np.where(is_bid & (_tricks_bid(codes[:, 0]) > 0), least_number, starts + places)
    is_suicide = states["terms"]["bidding"][owners, None] == SUICIDE
    codes[is_suicide & (codes == NO_BID) & (_tricks_bid(codes[:, PLACES ^ 2]) > 0)] = NIL_BID
    is_unbid = np.isin(codes, (NO_BID, LOOKING))
    bids = np.where(is_unbid, USUAL_BID, _tricks_bid(codes))
    seats = Seats(sides(states), bids, np.isin(codes, (NIL_BID, BLIND_BID)), states["won"][owners])
    ends = decisions["won"][owners, places]
    return Batch(
        seen,
        torch.from_numpy(owners),
        torch.from_numpy(rows),
        seats,
        decisions["won_at_once"][owners, places],
        torch.from_numpy(~is_unbid.any(1)),
        torch.from_numpy(_as_if_bid(seats, is_unbid, decisions["bids"][owners, places], ends)),
    )


def _hide_some_bids(states: Array, rng: np.random.Generator) -> None:
    may_hide = (states["stage"] == BIDDING) & (rng.random(len(states)) < HIDDEN_BIDS)
    is_face_down = ~states["looked"].astype(bool) & (states["terms"]["nil"] == BLIND_ALWAYS)
    tables, seats = np.arange(len(states)), np.where(is_face_down, 2, 3)
    may_hide &= states["terms"]["bidding"] != SUICIDE  # where one bid settles another
    is_hidden = may_hide & (_tricks_bid(states["bids"][tables, seats]) > 0)
    states["bids"][tables[is_hidden], seats[is_hidden]] = NO_BID


def _tricks_bid(codes: Array) -> Array:
    return np.where((codes > NIL_BID) & (codes < BLIND_BID), codes, 0)


def _as_if_bid(seats: Seats, is_unbid: Array, codes: Array, won: Array) -> Array:
    """A seat that is taken to make the usual bid ends as far over that as it did over its own."""
    went_nil = np.isin(codes, (NIL_BID, BLIND_BID))
    as_if = np.where(is_unbid, won * ~went_nil - _tricks_bid(codes) + USUAL_BID, won)
    return seats.by_curve(as_if).clip(0, TRICKS[-1])


def outputs_for(judge: Policy, batch: Batch) -> Tensor:
    by_option, level = judge.heads(batch.seen)
    return by_option[batch.rows] + level[batch.owners]


def draw_curves(outputs: Tensor, batch: Batch) -> Tensor:
    """Do what `game.bots.network.curves.log_weights` does in NumPy."""
    heads = torch.from_numpy(batch.seats.heads)
    weights = outputs.view(-1, HEADS, TERMS).take_along_dim(heads[..., None], 1)
    weights = torch.where(torch.arange(TERMS) == NARROWNESS, softplus(weights), weights)
    curves = (torch.from_numpy(batch.seats.terms()) * weights[:, :, None]).sum(3)
    return curves.masked_fill(~torch.from_numpy(batch.seats.possible(batch.least)), ILLEGAL)


def chances(judge: Policy, batch: Batch) -> tuple[Tensor, Tensor]:
    """Give each curve's chance of each total, and the log chance of the finish that came about."""
    curves = draw_curves(outputs_for(judge, batch), batch)
    splits = curves.flatten(1) @ IN_SPLITS.T
    together = (splits.softmax(1) @ IN_SPLITS).view(curves.shape)
    totals = torch.where(batch.all_have_bid, splits.logsumexp(1), curves.logsumexp(2).sum(1))
    came = curves.take_along_dim(batch.finishes[..., None], 2).sum((1, 2))
    forecast = torch.where(batch.all_have_bid[:, None, None], together, curves.softmax(2))
    return forecast, came - totals


def losses(judge: Policy, batch: Batch) -> tuple[Tensor, Tensor]:
    """Give the log loss, and the error in the gaps between options, in which luck cancels."""
    forecast, log_chances = chances(judge, batch)
    shares = 1 / torch.bincount(batch.owners)[batch.owners]
    misses = forecast - one_hot(batch.finishes, len(TRICKS))
    errors = (misses[:, :, :, None] * _worths(batch.seats)).sum(2)
    signs = torch.from_numpy(np.where(PLACES % batch.seats.sides, 1 / (1 - batch.seats.sides), 1))
    margin = (errors.sum(2) * signs.float()).sum(1, keepdim=True)
    errors = torch.cat([errors.flatten(1), margin], 1)
    size = len(batch.seen.counts)
    means = torch.zeros(size, errors.shape[1]).index_add(0, batch.owners, errors * shares[:, None])
    gaps = (errors - means[batch.owners]).square().sum(1) * (4 * shares).clamp(max=1)
    return -(log_chances * shares).sum() / size, gaps.sum() / size


def _worths(seats: Seats) -> Tensor:
    """Give what each total is worth for the bid or the Nil, and for the bags."""
    over, nils = TRICKS - seats.goals[..., None], seats.nils[..., None]
    made = np.where(nils, A_NIL * (TRICKS == 0), A_BID * (over >= 0))
    return torch.from_numpy(np.stack([made, -A_BAG * over.clip(0)], -1, dtype=np.float32))


def starting_from(path: Path) -> Policy:
    """Take an earlier judge whole, or else an expert's body with new heads."""
    judge = Policy(outputs=(OUTPUTS, OUTPUTS))
    for head in (judge.score.weight, judge.forecast.weight, judge.forecast.bias):
        head.data *= 0.05
    shapes = {name: each.shape for name, each in judge.state_dict().items()}
    saved = {name: torch.from_numpy(each) for name, each in load_weights(path).items()}
    fitting = {name: each for name, each in saved.items() if each.shape == shapes[name]}
    judge.load_state_dict(fitting, strict=False)
    return judge


def fit(judge: Policy, decisions: Array, epochs: int, path: Path) -> None:
    optimiser, rng = Soap(judge.parameters()), np.random.default_rng(0)
    order = torch.cat([torch.randperm(len(decisions)) for _ in range(epochs)])
    minibatches = order.split(MINIBATCH)
    for step, index in enumerate(minibatches, 1):
        log_loss, gaps = losses(judge, batch_of(decisions[index.numpy()], rng))
        rate = LEARNING_RATE * (1 - (step - 1) / len(minibatches))
        optimiser.minimise(log_loss + GAPS_WEIGHT * gaps, rate)
        if step % STEPS_BETWEEN_SAVES == 0 or step == len(minibatches):
            export(judge, path)
            print(f"{step} of {len(minibatches)}: {log_loss:.3f}, gaps {gaps:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.judge", description=__doc__)
    parser.add_argument("--teams", choices=CHOICES["teams"], default="partners")
    parser.add_argument("--start-from", type=Path, help="the default is the shipped judge")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path(".training"))
    args = parser.parse_args()
    start = args.start_from or WEIGHTS / f"judge-{args.teams}.npz"
    files = sorted(args.folder.glob(f"playouts-{args.teams}-*.npy"))
    if args.epochs < 1 or not start.is_file():
        parser.error("--epochs must be 1 or more, and --start-from a file")
    if not files:
        parser.error(f"{args.folder} has no playouts. Run python -m game.training.playouts first")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    decisions = np.concatenate([np.load(file) for file in files])
    fit(starting_from(start), decisions, args.epochs, args.folder / f"judge-{args.teams}.npz")


if __name__ == "__main__":
    main()
