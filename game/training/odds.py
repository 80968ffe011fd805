"""Train the coach's odds: how hands really end, against opponents of each level."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from game.bots import easy, normal
from game.bots.network.blocks import FORECAST, FORECAST_UNITS, FORECAST_WIDTH, TABLE
from game.bots.network.facts import NOBODY
from game.bots.network.model import WEIGHTS
from game.bots.network.position import BIDDING
from game.engine.rules import CHOICES

from . import vector_env
from .checkpoints import export, warm_start
from .imitation import clone_of
from .networks import Policy
from .playouts import ANY_SCORE, seen_from
from .scenarios import FREAK_DEALS, Scenarios
from .simulator import State
from .soap import Soap
from .vector_env import Array, Observations

TABLES, MINIBATCH, LEARNING_RATE = 6144, 2048, 1.2e-3
NORMAL, EASY, EXPERT, PASSING_EXPERT = range(4)  # the first two are places in `TABLE.opponents`
OPPONENTS = {EXPERT: 0.45, NORMAL: 0.42, EASY: 0.13}
BLIND_SEATS = 0.025  # which bid it whatever the score
ODD_BIDS, ODD_CARDS = 0.08, 0.01  # of the student's
LOOKS_SAMPLED, OTHERS_SAMPLED = 0.05, 0.6


class Samples(NamedTuple):
    seen: Observations
    actions: Tensor
    ends: Tensor


def players(scenarios: Scenarios, clone_hands: int) -> dict[int, Policy]:
    """The shipped experts, and clones of the rule-based bots."""
    is_solo = scenarios.teams == "solo"
    found = {
        kind: warm_start(Policy(), WEIGHTS / f"expert-{'solo' if is_solo else game}.npz")
        for kind, game in {EXPERT: "partners", PASSING_EXPERT: "pass"}.items()
    }
    return found | {
        NORMAL: clone_of(normal.choose, clone_hands, scenarios),
        EASY: clone_of(easy.choose, clone_hands // 4 + 1, scenarios),
    }


@torch.no_grad()
def play_a_hand(
    policies: dict[int, Policy], states: State, rng: np.random.Generator
) -> tuple[Samples, Array]:
    """South and any partner are experts. Gives their decisions, and each table's winner."""
    vector_env.deal(states, rng, FREAK_DEALS)
    size, sides = len(states), vector_env.sides(states)
    opponents = rng.choice(list(OPPONENTS), size, p=list(OPPONENTS.values()))
    seating = np.where(np.arange(4) % sides == 0, EXPERT, opponents[:, None])
    has_pass = states["terms"]["blind_passes"][:, None] > 0
    policy_at = np.where(has_pass & (seating == EXPERT), PASSING_EXPERT, seating)
    live, kept = np.arange(size), []
    while True:
        live, seen = vector_env.observe(states, live, blind_from=ANY_SCORE)
        if not len(live):
            break
        movers, face_down = states["turn"][live], seen.table[:, TABLE.bidding + 1].numpy() > 0
        actions = _actions(policies, seen, policy_at[live, movers])
        is_bid, counts = states["stage"][live] == BIDDING, seen.counts.numpy()
        is_odd = (movers == 0) & (rng.random(len(live)) < np.where(is_bid, ODD_BIDS, ODD_CARDS))
        nearby = (actions + rng.choice((-2, -1, 1, 2), len(live))).clip(0, counts - 1)
        actions = np.where(is_odd, nearby, actions)
        actions = np.where(face_down, rng.random(len(live)) < BLIND_SEATS, actions)
        share = np.select(
            [face_down & (actions == 0), face_down], [LOOKS_SAMPLED, 1], OTHERS_SAMPLED
        )
        is_kept = (seating[live, movers] == EXPERT) & (rng.random(len(live)) < share)
        index = np.flatnonzero(is_kept)
        kept.append(
            (seen.take(torch.from_numpy(index)), actions[index], live[index], movers[index])
        )
        vector_env.step(states, live, seen.moves_for(torch.from_numpy(actions)))
    parts, *columns = zip(*kept, strict=True)
    seen, (actions, tables, movers) = Observations.join(list(parts)), map(np.concatenate, columns)
    for kind in (NORMAL, EASY):
        seen.table[:, TABLE.opponents + kind] = torch.from_numpy(opponents[tables] == kind)
    outcomes = vector_env.settle(states)
    by_table = vector_env.Outcomes(*(each[tables] for each in outcomes))
    ends = seen_from(movers, by_table, states["won"][tables]) / FORECAST_UNITS
    samples = Samples(seen, torch.from_numpy(actions), torch.from_numpy(ends).float())
    return samples, outcomes.winners


def _actions(policies: dict[int, Policy], seen: Observations, kinds: Array) -> Array:
    actions = np.zeros(len(kinds), np.int64)
    for kind, policy in policies.items():
        theirs = np.flatnonzero(kinds == kind)
        actions[theirs] = policy(seen.take(torch.from_numpy(theirs)))[0].argmax(1)
    return actions


def loss_of(odds: Policy, samples: Samples, batch: Tensor) -> Tensor:
    """The amounts are not served. They are there to teach it more from each hand."""
    seen, ends = samples.seen.take(batch), samples.ends[batch]
    by_option, level = odds.heads(seen)
    outputs = by_option[seen.starts + samples.actions[batch]] + level
    amounts, logits = outputs.tensor_split([FORECAST.made], 1)
    errors = binary_cross_entropy_with_logits(logits, ends[:, FORECAST.made :])
    return errors + 0.1 * (amounts - ends[:, : FORECAST.made]).square().mean()


def train(odds: Policy, scenarios: Scenarios, hands: int, clone_hands: int, path: Path) -> None:
    policies, optimiser = players(scenarios, clone_hands), Soap(odds.parameters())
    states = scenarios.new_matches(min(TABLES, hands))
    for done in range(0, hands, len(states)):
        samples, winners = play_a_hand(policies, states, scenarios.rng)
        over = np.flatnonzero(winners != NOBODY)
        states[over] = scenarios.new_matches(len(over))
        for batch in torch.randperm(len(samples.ends)).split(MINIBATCH):
            loss = loss_of(odds, samples, batch)
            optimiser.minimise(loss, LEARNING_RATE * (1 - done / hands))
        export(odds, path)
        print(f"{done + len(states):,} of {hands:,} hands: loss {loss.item():.4f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.odds", description=__doc__)
    parser.add_argument("--teams", choices=CHOICES["teams"], default="partners")
    parser.add_argument("--start-from", type=Path, help="the default is the shipped judge")
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--clone-hands", type=int, default=4000)
    parser.add_argument("--folder", type=Path, default=Path(".training"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    start = args.start_from or WEIGHTS / f"judge-{args.teams}.npz"
    if min(args.hands, args.clone_hands) < 1 or args.seed < 0 or not start.is_file():
        parser.error("the hands must be 1 or more, --seed 0 or more, and --start-from a file")
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    odds = warm_start(Policy(outputs=(FORECAST_WIDTH, FORECAST_WIDTH)), start)
    scenarios = Scenarios(args.teams, np.random.default_rng(args.seed))
    train(odds, scenarios, args.hands, args.clone_hands, args.folder / f"odds-{args.teams}.npz")


if __name__ == "__main__":
    main()
