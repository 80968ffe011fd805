"""Stage three: the judge, which learns what each move is worth by playing all of them out."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from game.bots.expert import POINTS_PER_UNIT

from . import lockstep
from .house import draw_rules
from .lockstep import MOST_OPTIONS, Choices
from .networks import Chooser
from .simulator import BIDS_MADE, DEALER, PLAYED, TURN, Row, new_table
from .soap import Soap

TABLES = 256
SAMPLED = 0.25  # of decisions
BLIND_SAMPLED = 0.03  # of bids, whatever the score: a person may go blind at any time
WHIMS = 0.05  # of moves are random, so that the judge meets the positions that people reach
WILD_BIDS_TRIED = 0.12  # of those more than two from the expert's


class Trials(NamedTuple):
    choices: Choices
    margins: Tensor  # for each option, in the judge's units; NaN where it was not tried
    favourite: Tensor  # the expert's option


def _play_out(expert: Chooser, rows: Row) -> Row:
    live = np.arange(len(rows))
    while True:
        live, choices = lockstep.reach_decisions(rows, live)
        if not len(live):
            return lockstep.settle(rows)[0]
        options = choices.starts + expert(choices)[0].argmax(1)
        lockstep.play(rows, live, choices.moves[options].numpy())


def _try_all(expert: Chooser, rows: Row, choices: Choices, rng: np.random.Generator) -> Trials:
    favourite = expert(choices)[0].argmax(1)
    owners = torch.repeat_interleave(choices.counts).numpy()
    places = np.arange(len(owners)) - choices.starts.numpy()[owners]
    wild = (rows[owners, BIDS_MADE] < 4) & (abs(places - favourite.numpy()[owners]) > 2)
    tried = ~wild | (rng.random(len(owners)) < WILD_BIDS_TRIED * (1 + 3 * (places == 0)))
    copies = rows[owners[tried]]
    signs = 1 - 2 * (copies[:, TURN] % 2)
    lockstep.play(copies, np.arange(len(copies)), choices.moves.numpy()[tried])
    margins = np.full((len(rows), MOST_OPTIONS), np.nan, np.float32)
    margins[owners[tried], places[tried]] = signs * _play_out(expert, copies) / POINTS_PER_UNIT
    return Trials(choices, torch.from_numpy(margins), favourite)


class Courtroom:
    def __init__(self, expert: Chooser, rng: np.random.Generator) -> None:
        self.expert, self.rng = expert, rng
        self.rows = np.stack([self._new_match() for _ in range(TABLES)])

    def _new_match(self) -> Row:
        row = new_table(draw_rules(self.rng, 0.7))
        row[DEALER] = self.rng.integers(4)
        return row

    def hear_hand(self) -> Trials:
        """Play a hand at every table, and try every option at a sample of its decisions."""
        rows, rng, live = self.rows, self.rng, np.arange(TABLES)
        lockstep.deal(rows, rng)
        positions, faced = [], []
        with torch.no_grad():
            while len(live):
                if rows[0, PLAYED] == 0 and rng.random() < BLIND_SAMPLED / SAMPLED:
                    live, choices = lockstep.reach_decisions(rows, live, blind_from=-10_000)
                else:
                    live, choices = lockstep.reach_decisions(rows, live)
                sample = np.flatnonzero(rng.random(len(live)) < SAMPLED)
                positions.append(rows[live[sample]])
                faced.append(choices.take(torch.from_numpy(sample)))
                if len(live):
                    lockstep.play(rows, live, self._moves(choices))
            trials = _try_all(self.expert, np.concatenate(positions), Choices.join(faced), rng)
        for table in np.flatnonzero(lockstep.settle(rows)[1]):
            rows[table] = self._new_match()
        return trials

    def _moves(self, choices: Choices) -> Row:
        size, counts = len(choices.counts), choices.counts.numpy()
        taken = self.expert(choices)[0].argmax(1).numpy()
        # A whim is a neighbouring option, which for a bid means one too many or too few.
        whims = (self.rng.random(size) < WHIMS) * self.rng.choice((-1, 1), size)
        options = choices.starts.numpy() + np.clip(taken + whims, 0, counts - 1)
        return choices.moves.numpy()[options]


def gather_trials(expert: Chooser, hands: int, rng: np.random.Generator) -> Trials:
    def sit(rng: np.random.Generator, reports: bool) -> list[Trials]:
        court, heard = Courtroom(expert, rng), []
        for done in range(0, hands, 2 * TABLES):
            heard.append(court.hear_hand())
            if reports and len(heard) % 20 == 1:
                print(f"{done:,} of {hands:,} hands played out for the judge", flush=True)
        return heard

    with ThreadPoolExecutor(2, initializer=torch.set_num_threads, initargs=(1,)) as pool:
        heard = [trials for part in pool.map(sit, rng.spawn(2), (True, False)) for trials in part]
    choices, margins, favourites = zip(*heard, strict=True)
    return Trials(Choices.join(list(choices)), torch.cat(margins), torch.cat(favourites))


def fit(judge: Chooser, trials: Trials, epochs: int = 2, rate: float = 1.5e-3) -> None:
    """Learn the differences between options on the same deal, in which its luck cancels out."""
    judge.score.weight.data *= 0.02  # from logits to something like the judge's units
    optimiser = Soap(judge.parameters())
    order = torch.cat([torch.randperm(len(trials.margins)) for _ in range(epochs)]).split(1024)
    for step, batch in enumerate(order):
        gains, forecast = judge(trials.choices.take(batch))
        tried, margins = trials.margins[batch].isfinite(), trials.margins[batch].nan_to_num()
        errors = (gains - margins) * tried
        errors = (errors - errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)) * tried
        level = margins.gather(1, trials.favourite[batch, None])[:, 0]
        # Bids swing far more than cards, and would drown them out.
        weights = (4 / trials.choices.counts[batch]).clamp(max=1)
        loss = (errors.square().sum(1) * weights).mean()
        loss += 0.05 * (forecast[:, 0] - level).square().mean()
        optimiser.minimise(loss, rate * (1 - step / len(order)))
