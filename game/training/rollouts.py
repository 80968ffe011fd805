"""Playing hands for PPO, in a league of partners and opponents."""

from collections import deque
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot

from game.bots.network.facts import NOBODY

from . import vector_env
from .networks import Critic, Policy, WinChance
from .scenarios import FREAK_DEALS, Scenarios
from .simulator import State
from .vector_env import Array, Observations

ACTOR, NORMAL, EASY, PAST = range(4)
# Who sits South, West, North and East, and the share of matches that they get.
SEATINGS = {
    (ACTOR, ACTOR, ACTOR, ACTOR): 0.54,
    (ACTOR, ACTOR, NORMAL, NORMAL): 0.18,
    (ACTOR, ACTOR, NORMAL, ACTOR): 0.06,
    (ACTOR, NORMAL, ACTOR, NORMAL): 0.05,
    (ACTOR, PAST, ACTOR, PAST): 0.07,
    (ACTOR, ACTOR, PAST, PAST): 0.05,
    (ACTOR, NORMAL, NORMAL, NORMAL): 0.02,
    (ACTOR, NORMAL, EASY, NORMAL): 0.015,
    (ACTOR, EASY, NORMAL, EASY): 0.015,
}
# The reward is mostly the change in the chance of winning the match, scaled to be near a hundredth
# of the points at 0-0. The points themselves keep play sound once the match is all but decided.
CHANCE_WEIGHT, POINTS_WEIGHT = 3.0, 0.0045
GAE_LAMBDA = 0.8


class Rollout(NamedTuple):
    """The actor's decisions in one hand at every table."""

    seen: Observations
    actions: Tensor
    log_probs: Tensor
    advantages: Tensor
    targets: Tensor  # for the critic


class Step(NamedTuple):
    tables: Tensor
    clockwise: Tensor  # the seats, from the mover round
    won: Tensor
    seen: Observations
    actions: Tensor
    log_probs: Tensor


class League:
    def __init__(self, size: int, scenarios: Scenarios) -> None:
        self.scenarios, self.rng = scenarios, scenarios.rng
        self.states = scenarios.new_matches(size)
        self.seating = self._seatings(size)
        self.transitions: deque[tuple[State, State, Array]] = deque(maxlen=40)

    def _seatings(self, count: int) -> Array:
        return self.rng.choice(list(SEATINGS), count, p=list(SEATINGS.values()))

    @torch.no_grad()
    def play_hand(self, players: list[Policy], critic: Critic, win_chance: WinChance) -> Rollout:
        states, before = self.states, self.states.copy()
        vector_env.deal(states, self.rng, FREAK_DEALS)
        steps = self._play_out(players)
        winners, margins, _, _ = vector_env.settle(states)
        gain = _chances(win_chance, states, winners) - win_chance(before).softmax(1)
        by_side = CHANCE_WEIGHT * gain + POINTS_WEIGHT * torch.from_numpy(margins)
        rollout = self._estimate_advantages(steps, by_side.repeat(1, 4)[:, :4], critic)
        even = (self.seating[:, ::2] == self.seating[:, 1::2]).all(1)
        self.transitions.append((before[even], states[even], winners[even]))
        over = np.flatnonzero(winners != NOBODY)
        states[over] = self.scenarios.new_matches(len(over))
        self.seating[over] = self._seatings(len(over))
        return rollout

    def win_chance_loss(self, win_chance: WinChance) -> Tensor:
        """The temporal-difference error over one recent hand at the evenly matched tables."""
        before, after, winners = self.transitions[self.rng.integers(len(self.transitions))]
        return cross_entropy(win_chance(before), _chances(win_chance, after, winners).detach())

    def _play_out(self, players: list[Policy]) -> list[Step]:
        steps: list[Step] = []
        live = np.arange(len(self.states))
        while True:
            live, seen = vector_env.observe(self.states, live, hidden=True)
            if not len(live):
                return steps
            movers = self.seating[live, self.states["turn"][live]]
            actions = torch.zeros(len(live), dtype=torch.long)
            for player in np.unique(movers):
                theirs = np.flatnonzero(movers == player)
                faced = seen.take(torch.from_numpy(theirs))
                logits, _ = players[player](faced)
                if player == ACTOR:
                    steps.append(self._sample(live[theirs], faced, logits))
                actions[theirs] = steps[-1].actions if player == ACTOR else logits.argmax(1)
            vector_env.step(self.states, live, seen.moves_for(actions))

    def _sample(self, tables: Array, seen: Observations, logits: Tensor) -> Step:
        log_probs = logits.log_softmax(1)
        actions = torch.multinomial(log_probs.exp(), 1)
        return Step(
            tables=torch.from_numpy(tables),
            clockwise=torch.from_numpy((self.states["turn"][tables, None] + np.arange(4)) % 4),
            won=torch.from_numpy(self.states["won"][tables]),
            seen=seen,
            actions=actions[:, 0],
            log_probs=log_probs.gather(1, actions)[:, 0],
        )

    def _estimate_advantages(self, steps: list[Step], rewards: Tensor, critic: Critic) -> Rollout:
        """Generalised advantage estimation (Schulman et al., 2015), for all four seats at once."""
        won = torch.from_numpy(self.states["won"].copy())
        returns, advantages, targets = rewards.clone(), [], []
        for step in reversed(steps):
            seats = (step.tables[:, None], step.clockwise)
            values, target = critic(step.seen)[:, :4], returns[seats]
            returns[seats] = torch.lerp(values, target, GAE_LAMBDA)
            to_win = (won[step.tables] - step.won).gather(1, step.clockwise)
            advantages.append(target[:, 0] - values[:, 0])
            targets.append(torch.column_stack([target, to_win / 4]))
        return Rollout(
            Observations.join([step.seen for step in steps]),
            torch.cat([step.actions for step in steps]),
            torch.cat([step.log_probs for step in steps]),
            torch.cat(advantages[::-1]),
            torch.cat(targets[::-1]),
        )


def _chances(win_chance: WinChance, states: State, winners: Array) -> Tensor:
    chances, winner = win_chance(states).softmax(1), torch.from_numpy(winners)
    certain = one_hot(winner.clamp(min=0), chances.shape[1]).float()
    return torch.where(winner[:, None] == NOBODY, chances, certain)
