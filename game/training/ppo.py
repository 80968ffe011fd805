"""Proximal policy optimisation (Schulman et al., 2017, arXiv:1707.06347).

One thread collects a rollout while another learns from the last.
"""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import mse_loss

from game.bots.network.blocks import TABLE

from .networks import Critic, Policy, WinChance
from .rollouts import League, Rollout
from .scenarios import Scenarios
from .soap import Soap

MINIBATCH = 3072
CLIP = 0.2
LEARNING_RATE = (6e-4, 2e-5)  # at the start and at the end, like the next three
CRITIC_RATE = (2e-3, 2e-4)
ENTROPY_BONUS = (0.022, 0.004)
LOG_BARRIER = (0.004, 0.0003)  # keeps every bid and pass in use, even one that entropy has let die
SETTLED = -0.002  # an action with a higher log probability has almost no gradient
WARM_UP = 0.04  # of the run, in which only the critic and the win chance learn
HANDS_BETWEEN_SNAPSHOTS = 200_000
CLONE_WIDTHS = (48, 96, 64)


class Agent(nn.Module):
    """Everything that a checkpoint holds."""

    def __init__(self) -> None:
        super().__init__()
        self.policy = Policy()
        self.average = Policy()  # of the policy's recent weights; this is what ships
        self.normal = Policy(CLONE_WIDTHS)
        self.easy = Policy(CLONE_WIDTHS)
        self.snapshots = nn.ModuleList(Policy() for _ in range(4))
        self.critic = Critic()
        self.win_chance = WinChance()
        self.hands = nn.Buffer(torch.tensor(0))


class Trainer:
    def __init__(self, agent: Agent, scenarios: Scenarios, tables: int) -> None:
        self.agent, self.rng, self.tables = agent, scenarios.rng, tables
        self.league = League(tables, scenarios)
        self.actor = deepcopy(agent.policy)
        learners = ("policy", "critic", "win_chance")
        self.optimisers = {name: Soap(getattr(agent, name).parameters()) for name in learners}
        self.pool = ThreadPoolExecutor(1, initializer=torch.set_num_threads, initargs=(1,))
        self.rollout = self._collect(0)

    def iterate(self, progress: float) -> dict[str, float]:
        """Play a hand at every table while learning from the last. Gives figures to watch."""
        agent, rollout = self.agent, self.rollout
        self.actor.load_state_dict(agent.policy.state_dict())
        collecting = self.pool.submit(self._collect, progress)
        figures = self._update_policy(rollout, progress) if progress >= WARM_UP else {}
        self._update_critic(rollout, progress)
        self.rollout = collecting.result()
        agent.hands += self.tables
        for mean, now in zip(agent.average.parameters(), agent.policy.parameters(), strict=True):
            mean.data.lerp_(now.data, 0.04)
        if agent.hands % HANDS_BETWEEN_SNAPSHOTS < self.tables:
            oldest = int(agent.hands) // HANDS_BETWEEN_SNAPSHOTS % len(agent.snapshots)
            agent.snapshots[oldest].load_state_dict(agent.average.state_dict())
        return figures | {"advantage spread": float(rollout.advantages.std())}

    def _collect(self, progress: float) -> Rollout:
        agent = self.agent
        past = agent.snapshots[self.rng.integers(len(agent.snapshots))]
        players = [self.actor, agent.normal, agent.easy, past]
        rollout: Rollout = self.league.play_hand(players, agent.critic, agent.win_chance)
        for _ in range(12 if progress < WARM_UP else 2):
            loss = self.league.win_chance_loss(agent.win_chance)
            self.optimisers["win_chance"].minimise(loss, _annealed(CRITIC_RATE, progress))
        return rollout

    def _update_critic(self, rollout: Rollout, progress: float) -> None:
        batches = _minibatches(torch.arange(len(rollout.actions)), 2048)
        # Decisions in one hand share an outcome, so half of them teach the critic nearly as much.
        for batch in batches if progress < WARM_UP else batches[::2]:
            forecasts = self.agent.critic(rollout.seen.take(batch))
            loss = 2 * mse_loss(forecasts, rollout.targets[batch])
            self.optimisers["critic"].minimise(loss, _annealed(CRITIC_RATE, progress))

    def _update_policy(self, rollout: Rollout, progress: float) -> dict[str, float]:
        advantages = rollout.advantages / rollout.advantages.std()
        before_play = rollout.seen.table[:, TABLE.place : TABLE.place + 4].sum(1) == 0
        unsettled = (before_play | (rollout.log_probs < SETTLED)).nonzero()[:, 0]
        for batch in _minibatches(unsettled, MINIBATCH):
            seen = rollout.seen.take(batch)
            logits, forecasts = self.agent.policy(seen)
            log_probs = logits.log_softmax(1)
            taken = log_probs.gather(1, rollout.actions[batch, None])[:, 0]
            log_ratio = taken - rollout.log_probs[batch]
            ratio, advantage = log_ratio.exp().clamp(max=4), advantages[batch]
            surrogate = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(log_probs.exp() * log_probs).sum(1)
            barrier = (log_probs * seen.legal).sum(1) / seen.counts * before_play[batch]
            objective = surrogate + _annealed(ENTROPY_BONUS, progress) * entropy
            objective += _annealed(LOG_BARRIER, progress) * barrier
            auxiliary = mse_loss(forecasts, rollout.targets[batch][:, [0, 4, 5, 6, 7]])
            rate = _annealed(LEARNING_RATE, progress)
            self.optimisers["policy"].minimise(auxiliary - objective.mean(), rate)
        return {"entropy": entropy.mean().item(), "KL": log_ratio.square().mean().item() / 2}


def _annealed(ends: tuple[float, float], progress: float) -> float:
    return float(np.interp(progress, (0, 1), ends))


def _minibatches(index: Tensor, size: int) -> list[Tensor]:
    return list(index[torch.randperm(len(index))].chunk(max(len(index) // size, 1)))
