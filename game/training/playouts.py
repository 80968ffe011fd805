"""Gather what the judge learns from: a student's options, each played out on the true deal."""

import argparse
from pathlib import Path

import numpy as np
import torch

from game.bots import easy, normal
from game.bots.network.blocks import TABLE
from game.bots.network.facts import NOBODY
from game.bots.network.model import WEIGHTS
from game.bots.network.position import BIDDING, BLIND_BID, NIL_BID
from game.engine.rules import CHOICES

from . import vector_env
from .checkpoints import warm_start
from .imitation import clone_of
from .networks import Policy
from .scenarios import FREAK_DEALS, Scenarios
from .simulator import BLIND_ALWAYS, STATE, State
from .vector_env import MOST_OPTIONS, Array, Observations

TABLES, HANDS_A_FILE = 1000, 10_000
NORMAL, EASY, EXPERT, PASSING_EXPERT, HIGHEST = range(5)  # the first two as in `TABLE.opponents`
OPPONENTS = {EXPERT: 0.55, NORMAL: 0.35, EASY: 0.1}
# South is the student. These are its kinds, each with its rate of random moves, and their shares.
STUDENTS = {
    (EXPERT, 0.03): 0.35,
    (NORMAL, 0.02): 0.25,
    (NORMAL, 0.25): 0.15,
    (EASY, 0.02): 0.15,
    (HIGHEST, 0.05): 0.1,
}
BLIND_SEATS = 0.015  # which bid it whatever the score
# One hand's decisions share their luck, so few are taken from each. Late ones are cheap to play.
BIDS_SAMPLED, EARLY_CARDS_SAMPLED, LATE_CARDS_SAMPLED = 0.3, 0.14, 0.4
FACE_DOWN_BIDS = 0.1  # of those sampled, in which the student weighs blind Nil
WILD_BIDS_TRIED, NILS_TRIED = 0.12, 0.6  # of those more than two from the expert's
ANY_SCORE = -10_000

# A decision, and for each of its options how the hand went. Seats count from South.
DECISION = np.dtype([
    ("state", STATE),
    ("opponents", np.int8),
    ("tried", bool, MOST_OPTIONS),
    ("won_at_once", np.int8, (MOST_OPTIONS, 4)),  # the tricks once the move is made
    ("bids", np.int8, (MOST_OPTIONS, 4)),
    ("won", np.int8, (MOST_OPTIONS, 4)),
])  # fmt: skip


def players(scenarios: Scenarios, clone_hands: int) -> dict[int, Policy]:
    """Load the shipped experts, and clone the rule-based bots."""
    is_solo = scenarios.teams == "solo"
    experts = {
        kind: warm_start(Policy(), WEIGHTS / f"expert-{'solo' if is_solo else game}.npz")
        for kind, game in {EXPERT: "partners", PASSING_EXPERT: "pass"}.items()
    }
    return experts | {
        NORMAL: clone_of(normal.choose, clone_hands, scenarios),
        EASY: clone_of(easy.choose, clone_hands // 4 + 1, scenarios),
    }


def observe(states: State) -> Observations:
    """Show each sampled decision to the student, face down if it has not looked."""
    return vector_env.observe(states, np.arange(len(states)), blind_from=ANY_SCORE)[1]


@torch.no_grad()
def gather(policies: dict[int, Policy], states: State, scenarios: Scenarios) -> Array:
    """Play the next hand of every match, and try the options at a sample of its decisions."""
    rng = scenarios.rng
    vector_env.deal(states, rng, FREAK_DEALS)
    decisions = _study_a_hand(policies, states, rng)
    _try_the_options(policies, decisions, rng)
    over = np.flatnonzero(vector_env.settle(states).winners != NOBODY)
    states[over] = scenarios.new_matches(len(over))
    return decisions


def _study_a_hand(policies: dict[int, Policy], states: State, rng: np.random.Generator) -> Array:
    size, live = len(states), np.arange(len(states))
    sampled: list[Array] = []
    students, whims = rng.choice(list(STUDENTS), size, p=list(STUDENTS.values())).T
    opponents = rng.choice(list(OPPONENTS), size, p=list(OPPONENTS.values()))
    while True:
        live, seen = vector_env.observe(states, live)
        if not len(live):
            return np.concatenate(sampled)
        now = states[live]
        is_student, is_bid = now["turn"] == 0, now["stage"] == BIDDING
        sampled.append(_sample(now, seen, opponents[live], rng))
        kinds = np.where(is_student, students[live], _movers(now, opponents[live]))
        kinds[is_bid & (kinds == HIGHEST)] = NORMAL
        actions = _actions(policies, seen, now, kinds)
        counts = seen.counts.numpy()
        nearby = np.clip(actions + rng.choice((-2, -1, -1, 1, 1, 2), len(live)), 0, counts - 1)
        on_a_whim = is_student & (rng.random(len(live)) < whims[live])
        actions = np.where(on_a_whim, np.where(is_bid, nearby, rng.integers(counts)), actions)
        may_go_blind = is_bid & (now["terms"]["nil"] == BLIND_ALWAYS)
        goes_blind = may_go_blind & (rng.random(len(live)) < BLIND_SEATS)
        moves = np.where(goes_blind, BLIND_BID, seen.moves_for(torch.from_numpy(actions)))
        vector_env.step(states, live, moves)


def _sample(now: State, seen: Observations, opponents: Array, rng: np.random.Generator) -> Array:
    is_bid, face_down = now["stage"] == BIDDING, seen.table[:, TABLE.bidding + 1].numpy() > 0
    decisions = np.zeros(len(now), DECISION)
    decisions["state"], decisions["opponents"] = now, opponents
    decisions["state"]["looked"] = is_bid & ~face_down & (rng.random(len(now)) > FACE_DOWN_BIDS)
    shares = np.select(
        [is_bid, now["played"] < 28], [BIDS_SAMPLED, EARLY_CARDS_SAMPLED], LATE_CARDS_SAMPLED
    )
    return decisions[(now["turn"] == 0) & (rng.random(len(now)) < shares)]


def _try_the_options(
    policies: dict[int, Policy], decisions: Array, rng: np.random.Generator
) -> None:
    """The student's side plays on as experts, and the opponents at their own level."""
    states = decisions["state"].copy()
    seen = observe(states)
    (owners, places), moves = seen.legal.numpy().nonzero(), seen.moves.numpy()
    favourites = _actions(policies, seen, states, np.full(len(states), EXPERT))
    is_wild = (states["stage"][owners] == BIDDING) & (abs(places - favourites[owners]) > 2)
    shares = np.where(moves == NIL_BID, NILS_TRIED, WILD_BIDS_TRIED)
    tried = ~is_wild | (rng.random(len(owners)) < shares)
    owners, places = owners[tried], places[tried]
    states, opponents, live = states[owners], decisions["opponents"][owners], np.arange(len(owners))
    vector_env.step(states, live, moves[tried])
    decisions["tried"][owners, places] = True
    decisions["won_at_once"][owners, places] = states["won"]
    while len(live):
        live, seen = vector_env.observe(states, live)
        now = states[live]
        actions = _actions(policies, seen, now, _movers(now, opponents[live]))
        vector_env.step(states, live, seen.moves_for(torch.from_numpy(actions)))
    for field in ("bids", "won"):
        decisions[field][owners, places] = states[field]


def _movers(now: State, opponents: Array) -> Array:
    return np.where(now["turn"] % now["terms"]["sides"] == 0, EXPERT, opponents)


def _actions(policies: dict[int, Policy], seen: Observations, now: State, kinds: Array) -> Array:
    heights = torch.full(seen.legal.shape, -1).masked_scatter(seen.legal, seen.moves & 15)
    actions = heights.argmax(1).numpy()
    kinds = np.where((kinds == EXPERT) & (now["terms"]["blind_passes"] > 0), PASSING_EXPERT, kinds)
    for kind, policy in policies.items():
        theirs = np.flatnonzero(kinds == kind)
        actions[theirs] = policy(seen.take(torch.from_numpy(theirs)))[0].argmax(1)
    return actions


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.playouts", description=__doc__)
    parser.add_argument("--teams", choices=CHOICES["teams"], default="partners")
    parser.add_argument("--hands", type=int, default=500_000)
    parser.add_argument("--clone-hands", type=int, default=4000)
    parser.add_argument("--folder", type=Path, default=Path(".training"))
    parser.add_argument("--seed", type=int, default=0, help="give each run its own")
    args = parser.parse_args()
    if min(args.hands, args.clone_hands) < 1 or args.seed < 0:
        parser.error("--hands and --clone-hands must be 1 or more, and --seed 0 or more")
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    scenarios = Scenarios(args.teams, np.random.default_rng(args.seed))
    policies = players(scenarios, args.clone_hands)
    states = scenarios.new_matches(min(TABLES, args.hands))
    for done in range(0, args.hands, HANDS_A_FILE):
        hands = min(HANDS_A_FILE, args.hands - done)
        parts = [gather(policies, states, scenarios) for _ in range(0, hands, TABLES)]
        path = args.folder / f"playouts-{args.teams}-{args.seed}-{done}.npy"
        np.save(path, np.concatenate(parts))
        print(f"{done + hands:,} of {args.hands:,} hands", flush=True)


if __name__ == "__main__":
    main()
