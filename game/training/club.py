"""The tables at which the learner plays its matches, and the company it keeps there."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from . import lockstep
from .house import draw_rules
from .lockstep import Choices
from .networks import Chooser, Critic, Odds
from .simulator import DEALER, ROW_WIDTH, TURN, WON, new_table

LEARNER, NORMAL, EASY, ELDER = range(4)
# Who sits South, West, North and East, and the share of matches that they get.
SEATINGS = {
    (LEARNER, LEARNER, LEARNER, LEARNER): 0.56,
    (LEARNER, LEARNER, NORMAL, NORMAL): 0.20,
    (LEARNER, LEARNER, NORMAL, LEARNER): 0.06,
    (LEARNER, NORMAL, LEARNER, NORMAL): 0.04,
    (LEARNER, ELDER, LEARNER, ELDER): 0.04,
    (LEARNER, LEARNER, ELDER, ELDER): 0.06,
    (LEARNER, NORMAL, EASY, NORMAL): 0.02,
    (LEARNER, EASY, NORMAL, EASY): 0.02,
}
STANDARD_SHARE = 0.72
# The reward is mostly the change in the chance of winning the match, scaled to be near a hundredth
# of the points at 0-0. The points themselves keep play sound once the match is all but decided.
CHANCE_WEIGHT, POINTS_WEIGHT = 3.5, 0.0035
TRACE = 0.85  # the lambda of generalised advantage estimation


class Lessons(NamedTuple):
    """The learner's decisions in one hand at every table."""

    choices: Choices
    taken: Tensor
    log_chance: Tensor
    advantage: Tensor
    outcomes: Tensor  # what the networks' forecasts should have been


class Step(NamedTuple):
    tables: Tensor
    seats: Tensor
    won: Tensor
    choices: Choices
    taken: Tensor
    log_chance: Tensor


class Club:
    def __init__(self, size: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.rows = np.zeros((size, ROW_WIDTH), np.int64)
        self.seating = np.zeros((size, 4), np.int64)
        self._start_matches(np.arange(size))

    def _start_matches(self, tables: np.ndarray) -> None:
        for table in tables:
            self.rows[table] = new_table(draw_rules(self.rng, STANDARD_SHARE))
        self.rows[tables, DEALER] = self.rng.integers(4, size=len(tables))
        self.seating[tables] = self.rng.choice(
            list(SEATINGS), len(tables), p=list(SEATINGS.values())
        )

    def play_hand(
        self, players: list[Chooser], critic: Critic, odds: Odds
    ) -> tuple[Lessons, Tensor]:
        """Play a hand at every table. Gives the lessons, and the loss from which `odds` learns."""
        before = odds(self.rows)
        with torch.no_grad():
            lockstep.deal(self.rows, self.rng)
            steps = self._play_out(players)
            margins, verdicts = lockstep.settle(self.rows)
            verdict = torch.from_numpy(verdicts)
            after = torch.where(verdict == 0, odds(self.rows).sigmoid(), (verdict + 1) / 2)
            rewards = CHANCE_WEIGHT * (after - before.sigmoid())
            rewards += POINTS_WEIGHT * torch.from_numpy(margins)
            lessons = self._look_back(steps, rewards, critic)
        even = torch.from_numpy((self.seating[:, ::2] == self.seating[:, 1::2]).all(1))
        loss = torch.binary_cross_entropy_with_logits(before[even], after[even]).mean()
        self._start_matches(np.flatnonzero(verdicts))
        return lessons, loss

    def _play_out(self, players: list[Chooser]) -> list[Step]:
        steps: list[Step] = []
        live = np.arange(len(self.rows))
        while True:
            live, choices = lockstep.reach_decisions(self.rows, live, hidden=True)
            if not len(live):
                return steps
            movers = self.seating[live, self.rows[live, TURN]]
            options = choices.starts
            for player in np.unique(movers):
                theirs = np.flatnonzero(movers == player)
                faced = choices.take(torch.from_numpy(theirs))
                logits, _ = players[player](faced)
                if player == LEARNER:
                    steps.append(self._sample(live[theirs], faced, logits))
                    taken = steps[-1].taken
                else:
                    taken = logits.argmax(1)
                options[theirs] += taken
            lockstep.play(self.rows, live, choices.moves[options].numpy())

    def _sample(self, tables: np.ndarray, choices: Choices, logits: Tensor) -> Step:
        chances = logits.log_softmax(1)
        taken = torch.multinomial(chances.exp(), 1)
        return Step(
            tables=torch.from_numpy(tables),
            seats=torch.from_numpy(self.rows[tables, TURN]),
            won=torch.from_numpy(self.rows[tables, WON : WON + 4]),
            choices=choices,
            taken=taken[:, 0],
            log_chance=chances.gather(1, taken)[:, 0],
        )

    def _look_back(self, steps: list[Step], rewards: Tensor, critic: Critic) -> Lessons:
        won = torch.from_numpy(self.rows[:, WON : WON + 4])
        returns, advantages, outcomes = rewards.clone(), [], []
        for step in reversed(steps):
            sign = 1 - 2 * (step.seats % 2)
            value, target = critic(step.choices)[:, 0], sign * returns[step.tables]
            returns[step.tables] = sign * torch.lerp(value, target, TRACE)
            clockwise = (step.seats[:, None] + torch.arange(4)) % 4
            to_win = (won[step.tables] - step.won).gather(1, clockwise)
            advantages.append(target - value)
            outcomes.append(torch.column_stack([target, to_win / 4]))
        return Lessons(
            Choices.join([step.choices for step in steps]),
            torch.cat([step.taken for step in steps]),
            torch.cat([step.log_chance for step in steps]),
            torch.cat(advantages[::-1]),
            torch.cat(outcomes[::-1]),
        )
