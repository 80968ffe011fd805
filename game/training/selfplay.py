"""Stage two: proximal policy optimisation. One thread plays while another learns."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np
import torch
from torch import nn
from torch.nn.functional import mse_loss

from .club import Club, Lessons
from .networks import Chooser, Critic, Odds
from .soap import Soap

TABLES = 1536
BATCH = 3072
CLIP = 0.2
RATE = (1.2e-3, 4e-5)  # at the start and at the end, like the next two
CRITIC_RATE = (2e-3, 2e-4)
ENTROPY = (0.035, 0.004)
WARM_UP_HANDS = 30_000  # for the critic, before the learner trusts it
HANDS_BETWEEN_ELDERS = 200_000


class School(nn.Module):
    """Everything that a checkpoint holds."""

    def __init__(self) -> None:
        super().__init__()
        self.learner = Chooser()
        self.average = Chooser()  # of the learner's recent weights; this is what ships
        self.normal = Chooser(48, 96, 64)
        self.easy = Chooser(48, 96, 64)
        self.elders = nn.ModuleList(Chooser() for _ in range(4))
        self.critic = Critic()
        self.odds = Odds()
        self.hands = nn.Buffer(torch.tensor(0))


class SelfPlay:
    def __init__(self, school: School, rng: np.random.Generator) -> None:
        self.school = school
        self.rng = rng
        self.club = Club(TABLES, rng)
        self.actor = deepcopy(school.learner)
        self.optimisers = {
            name: Soap(getattr(school, name).parameters()) for name in ("learner", "critic", "odds")
        }
        self.pool = ThreadPoolExecutor(1, initializer=torch.set_num_threads, initargs=(1,))
        self.lessons = self._play(0)

    def round(self, progress: float) -> dict[str, float]:
        """Play a hand at every table while learning from the last. Gives figures to watch."""
        school = self.school
        self.actor.load_state_dict(school.learner.state_dict())
        playing = self.pool.submit(self._play, progress)
        figures = self._learn(self.lessons, progress) if school.hands > WARM_UP_HANDS else {}
        self._criticise(self.lessons, progress)
        self.lessons = playing.result()
        school.hands += TABLES
        for mean, weights in zip(
            school.average.parameters(), school.learner.parameters(), strict=True
        ):
            mean.data.lerp_(weights.data, 0.04)
        if school.hands % HANDS_BETWEEN_ELDERS < TABLES:
            oldest = int(school.hands) // HANDS_BETWEEN_ELDERS % len(school.elders)
            school.elders[oldest].load_state_dict(school.learner.state_dict())
        return figures | {"surprise": float(self.lessons.advantage.std())}

    def _play(self, progress: float) -> Lessons:
        school = self.school
        elder = school.elders[self.rng.integers(len(school.elders))]
        players = [self.actor, school.normal, school.easy, elder]
        lessons, odds_loss = self.club.play_hand(players, school.critic, school.odds)
        self.optimisers["odds"].minimise(odds_loss, 2 * _between(CRITIC_RATE, progress))
        return lessons

    def _criticise(self, lessons: Lessons, progress: float) -> None:
        rate = _between(CRITIC_RATE, progress)
        # Decisions in one hand share an outcome, so half of them teach the critic nearly as much.
        for batch in _batches(lessons, 2048)[::2]:
            forecast = self.school.critic(lessons.choices.take(batch))
            errors = (forecast - lessons.outcomes[batch]).square()
            self.optimisers["critic"].minimise(errors[:, 0].mean() + errors[:, 1:].mean(), rate)

    def _learn(self, lessons: Lessons, progress: float) -> dict[str, float]:
        rate, bonus = _between(RATE, progress), _between(ENTROPY, progress)
        advantages = lessons.advantage / lessons.advantage.std()
        for batch in _batches(lessons, BATCH):
            logits, forecast = self.school.learner(lessons.choices.take(batch))
            chances = logits.log_softmax(1)
            drift = chances.gather(1, lessons.taken[batch, None])[:, 0] - lessons.log_chance[batch]
            ratio, advantage = drift.exp().clamp(max=4), advantages[batch]
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
            entropy = -(chances.exp() * chances).sum(1).mean()
            loss = mse_loss(forecast, lessons.outcomes[batch]) - gain - bonus * entropy
            self.optimisers["learner"].minimise(loss, rate)
        return {"entropy": entropy.item(), "drift": drift.square().mean().item() / 2}


def _between(ends: tuple[float, float], progress: float) -> float:
    return float(np.interp(progress, (0, 1), ends))


def _batches(lessons: Lessons, size: int) -> list[torch.Tensor]:
    return list(torch.randperm(len(lessons.taken)).chunk(len(lessons.taken) // size))
