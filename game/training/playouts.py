"""Training the judge: each of a student's options is played out by the expert on the true deal."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from game.bots.network.blocks import FORECAST, FORECAST_UNITS, FORECAST_WIDTH, TABLE
from game.bots.network.facts import NOBODY
from game.bots.network.position import BIDDING

from . import vector_env
from .networks import Policy
from .ppo import Agent
from .scenarios import FREAK_DEALS, Scenarios
from .simulator import State
from .soap import Soap
from .vector_env import Array, Observations

TABLES = 512
EXPERT, NORMAL, EASY, HIGHEST = range(4)
# South is the student. These are its kinds, each with its rate of random moves, and their shares.
STUDENTS = {
    (EXPERT, 0.03): 0.2,
    (NORMAL, 0.02): 0.3,
    (NORMAL, 0.25): 0.2,
    (EASY, 0.02): 0.18,
    (HIGHEST, 0.05): 0.12,
}
NORMAL_OPPONENTS = 0.15  # of tables
BIDS_SAMPLED, EARLY_CARDS_SAMPLED = 0.7, 0.35  # from trick 8 on, playouts are short, so all are
WILD_BIDS_TRIED = 0.15  # of those more than two from the expert's
FACE_DOWN_HANDS = 0.04  # in which the student weighs blind Nil, whatever the score
ANY_SCORE = -10_000
EPOCHS, MINIBATCH, LEARNING_RATE = 2, 1024, 1.5e-3
LEVEL_WEIGHT = 0.04


class Dataset(NamedTuple):
    states: State
    ends: Tensor  # a padded row of outcomes for each option, NaN where it was not tried


def train_judge(agent: Agent, scenarios: Scenarios, hands: int) -> Policy:
    def gather(rng: np.random.Generator) -> list[Dataset]:
        return _gather(agent, scenarios._replace(rng=rng), (hands + 1) // 2)

    with ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        parts = [each for half in pool.map(gather, scenarios.rng.spawn(2)) for each in half]
    states, ends = zip(*parts, strict=True)
    return fit(agent.average, Dataset(np.concatenate(states), torch.cat(ends)))


@torch.no_grad()
def play_out(expert: Policy, states: State, moves: Array) -> Array:
    """Make a move at each table and finish the hand. Gives the outcomes, as the movers see them."""
    movers, live = states["turn"].copy(), np.arange(len(states))
    while len(live):
        vector_env.step(states, live, moves)
        live, seen = vector_env.observe(states, live)
        moves = seen.moves_for(expert(seen)[0].argmax(1))
    return seen_from(movers, vector_env.settle(states), states["won"])


def seen_from(movers: Array, outcomes: vector_env.Outcomes, won: Array) -> Array:
    """Finished hands, laid out like a forecast."""
    _, margins, made, overtricks = outcomes
    clockwise = (movers[:, None] + np.arange(4)) % 4
    by_side = clockwise % margins.shape[1]
    return np.column_stack([
        np.take_along_axis(margins, by_side[:, :1], 1),
        np.take_along_axis(overtricks, by_side, 1),
        np.take_along_axis(made, by_side, 1),
        np.take_along_axis(won == 0, clockwise, 1),
    ])  # fmt: skip


def _gather(agent: Agent, scenarios: Scenarios, hands: int) -> list[Dataset]:
    states, parts = scenarios.new_matches(min(TABLES, hands)), []
    for done in range(0, hands, TABLES):
        decisions = _study_a_hand(agent, states, scenarios.rng)
        parts.append(_try_every_option(agent.average, decisions, scenarios.rng))
        over = np.flatnonzero(vector_env.settle(states).winners != NOBODY)
        states[over] = scenarios.new_matches(len(over))
        if len(parts) % 20 == 1:
            print(f"{done:,} of {hands:,} hands played out on this thread", flush=True)
    return parts


@torch.no_grad()
def _study_a_hand(agent: Agent, states: State, rng: np.random.Generator) -> State:
    """Play a hand at every table. Gives a sample of the student's decisions."""
    vector_env.deal(states, rng, FREAK_DEALS)
    size, live = len(states), np.arange(len(states))
    sampled: list[State] = []
    kinds, whims = rng.choice(list(STUDENTS), size, p=list(STUDENTS.values())).T
    opponents = np.where(rng.random(size) < NORMAL_OPPONENTS, NORMAL, EXPERT)
    seating = np.column_stack([kinds, opponents, np.full(size, EXPERT), opponents])
    while True:
        live, seen = vector_env.observe(states, live)
        if not len(live):
            return np.concatenate(sampled)
        now = states[live]
        is_student, is_bid = now["turn"] == 0, now["stage"] == BIDDING
        face_down = seen.table[:, TABLE.bidding + 1].numpy() > 0
        now["looked"] = is_bid & ~face_down & (rng.random(len(live)) > FACE_DOWN_HANDS)
        share = np.select([is_bid, now["played"] < 28], [BIDS_SAMPLED, EARLY_CARDS_SAMPLED], 1)
        sampled.append(now[is_student & (rng.random(len(live)) < share)])
        actions = _actions(agent, seen, seating[live, now["turn"]], is_bid)
        counts = seen.counts.numpy()
        nearby = np.clip(actions + rng.choice((-2, -1, -1, 1, 1, 2), len(live)), 0, counts - 1)
        on_a_whim = is_student & (rng.random(len(live)) < whims[live])
        actions = np.where(on_a_whim, np.where(is_bid, nearby, rng.integers(counts)), actions)
        vector_env.step(states, live, seen.moves_for(torch.from_numpy(actions)))


def _actions(agent: Agent, seen: Observations, movers: Array, is_bid: Array) -> Array:
    heights = torch.full(seen.legal.shape, -1).masked_scatter(seen.legal, seen.moves & 15)
    actions = heights.argmax(1).numpy()
    movers = np.where(is_bid & (movers == HIGHEST), NORMAL, movers)
    for kind, policy in {EXPERT: agent.average, NORMAL: agent.normal, EASY: agent.easy}.items():
        theirs = np.flatnonzero(movers == kind)
        actions[theirs] = policy(seen.take(torch.from_numpy(theirs)))[0].argmax(1)
    return actions


def _observe(decisions: State) -> Observations:
    return vector_env.observe(decisions, np.arange(len(decisions)), blind_from=ANY_SCORE)[1]


@torch.no_grad()
def _try_every_option(expert: Policy, decisions: State, rng: np.random.Generator) -> Dataset:
    seen = _observe(decisions)
    owners, places = seen.legal.numpy().nonzero()
    favourites = expert(seen)[0].argmax(1).numpy()
    is_wild = (decisions["stage"][owners] == BIDDING) & (abs(places - favourites[owners]) > 2)
    tried = ~is_wild | (rng.random(len(owners)) < WILD_BIDS_TRIED * (1 + 3 * (places == 0)))
    ends = np.full((*seen.legal.shape, FORECAST_WIDTH), np.nan, np.float16)
    outcomes = play_out(expert, decisions[owners[tried]], seen.moves.numpy()[tried])
    ends[owners[tried], places[tried]] = outcomes / FORECAST_UNITS
    return Dataset(decisions, torch.from_numpy(ends))


def fit(expert: Policy, dataset: Dataset) -> Policy:
    """Start from the expert's body, with new heads."""
    judge = Policy(outputs=(FORECAST_WIDTH, FORECAST_WIDTH))
    body = {k: v for k, v in expert.state_dict().items() if not k.startswith(("score", "forecast"))}
    judge.load_state_dict(body, strict=False)
    judge.score.weight.data *= 0.1
    judge.score.weight.data[FORECAST.margin] = 0.04 * expert.score.weight.data[0]
    optimiser, size = Soap(judge.parameters()), len(dataset.states)
    batches = torch.cat([torch.randperm(size) for _ in range(EPOCHS)]).split(MINIBATCH)
    for step, batch in enumerate(batches):
        seen = _observe(dataset.states[batch.numpy()])
        loss = _loss(judge, seen, dataset.ends[batch].float())
        optimiser.minimise(loss, LEARNING_RATE * (1 - step / len(batches)))
    return judge


def _loss(judge: Policy, seen: Observations, ends: Tensor) -> Tensor:
    """Mostly the error in the differences between options, in which the deal's luck cancels."""
    by_option, level = judge.heads(seen)
    outputs = torch.zeros_like(ends).masked_scatter(seen.legal[:, :, None], by_option)
    amounts, logits = (outputs + level[:, None]).tensor_split([FORECAST.made], 2)
    tried, ends = ends[:, :, :1].isfinite(), ends.nan_to_num()
    errors = (torch.cat([amounts, logits.sigmoid()], 2) - ends) * tried
    count = tried.sum(1, keepdim=True)
    mean = errors.sum(1, keepdim=True) / count
    spread = ((errors - mean) * tried).square().sum(1, keepdim=True) * (4 / count).clamp(max=1)
    events = ends[:, :, FORECAST.made :]
    log_loss = binary_cross_entropy_with_logits(logits, events, reduction="none") * tried / count
    levels = torch.cat([mean[:, :, : FORECAST.made].square(), log_loss.sum(1, keepdim=True)], 2)
    weights = torch.tensor([1] + [0.15] * 4 + [1.5] * 8)
    return ((spread + LEVEL_WEIGHT * levels) * weights).sum(2).mean()
