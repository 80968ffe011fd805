"""Behaviour cloning: networks that copy the rule-based bots, fast enough for the league."""

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from game.bots.network.inputs import Inputs, inputs
from game.bots.turns import Bot, play_on
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS

from .networks import Policy
from .ppo import CLONE_WIDTHS
from .scenarios import Scenarios
from .soap import Soap
from .vector_env import Observations


def demonstrations(bot: Bot, hands: int, scenarios: Scenarios) -> tuple[Observations, torch.Tensor]:
    """The choices that a bot faces in matches against itself, and the option it takes in each."""
    seen, taken = [], []

    def watched(view: SeatView) -> Move:
        move = bot(view)
        if not view.face_down or view.table.behind(view.seat) > 150:
            choice = inputs(view)
            if len(choice.options) > 1:
                seen.append(choice)
                taken.append(choice.rows[move])
        return move

    match = None
    for _ in range(hands):
        if match is None or match.is_over:
            match = Match.start(MatchDeals(scenarios.rng.bytes(32)), scenarios.rules())
        else:
            match = match.next_hand()
        match = match._replace(hand=play_on(match.hand, dict.fromkeys(SEATS, watched)))
    return stack(seen), torch.tensor(taken)


def stack(seen: list[Inputs]) -> Observations:
    table, suits, options, option_suits, _ = zip(*seen, strict=True)
    option_suit = np.concatenate(option_suits)
    arrays = (
        np.stack(table),
        np.stack(suits),
        np.zeros((len(seen), 0)),
        np.array([len(each) for each in options]),
        np.concatenate(options),
        option_suit,
        np.zeros_like(option_suit),
    )
    return Observations(*map(torch.from_numpy, arrays))


def clone(network: Policy, seen: Observations, taken: torch.Tensor, smoothing: float) -> float:
    """Fit the network, with label smoothing. Gives its late accuracy."""
    optimiser = Soap(network.parameters())
    batches = [batch for _ in range(2) for batch in torch.randperm(len(taken)).split(1024)]
    hits = []
    for step, batch in enumerate(batches):
        faced = seen.take(batch)
        logits, _ = network(faced)
        legal = faced.legal.float()
        wanted = smoothing * legal / legal.sum(1, keepdim=True)
        wanted[torch.arange(len(batch)), taken[batch]] += 1 - smoothing
        optimiser.minimise(cross_entropy(logits, wanted), 6e-3 * (1 - step / len(batches)))
        hits.append(float((logits.argmax(1) == taken[batch]).float().mean()))
    return float(np.mean(hits[-20:]))


def clone_of(bot: Bot, hands: int, scenarios: Scenarios) -> Policy:
    network = Policy(CLONE_WIDTHS)
    alike = clone(network, *demonstrations(bot, hands, scenarios), smoothing=0)
    print(f"The clone of {bot.__module__} is {alike:.1%} alike", flush=True)
    return network
