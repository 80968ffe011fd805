"""Stage one: networks that copy the rule-based bots, as a first expert and as its company."""

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from game.bots.inputs import Inputs, inputs
from game.bots.turns import Bot, play_on
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.seats import SEATS
from game.engine.view import View

from .house import draw_rules
from .lockstep import Choices
from .networks import ILLEGAL, Chooser
from .soap import Soap


def watch(bot: Bot, hands: int, rng: np.random.Generator) -> tuple[Choices, torch.Tensor]:
    """The choices that a bot faces in matches against itself, and the option it takes in each."""
    seen, taken = [], []

    def watched(view: View) -> Move:
        move = bot(view)
        if not view.face_down or view.table.standing.behind(view.seat.team) > 150:
            choice = inputs(view)
            if len(choice.options) > 1:
                seen.append(choice)
                taken.append(choice.rows[move])
        return move

    match = None
    for _ in range(hands):
        if match is None or match.is_over:
            match = Match.start(MatchDeals(rng.bytes(32)), draw_rules(rng, 0.6))
        else:
            match = match.next_hand()
        match = match._replace(hand=play_on(match.hand, dict.fromkeys(SEATS, watched)))
    return stack(seen), torch.tensor(taken)


def stack(seen: list[Inputs]) -> Choices:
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
    return Choices(*map(torch.from_numpy, arrays))


def copy(network: Chooser, choices: Choices, taken: torch.Tensor, doubt: float) -> float:
    """Fit the network, leaving `doubt` of its probability spread out. Gives its late accuracy."""
    optimiser = Soap(network.parameters())
    batches = [batch for _ in range(2) for batch in torch.randperm(len(taken)).split(1024)]
    hits = []
    for step, batch in enumerate(batches):
        logits, _ = network(choices.take(batch))
        legal = (logits > ILLEGAL).float()
        wanted = doubt * legal / legal.sum(1, keepdim=True)
        wanted[torch.arange(len(batch)), taken[batch]] += 1 - doubt
        optimiser.minimise(cross_entropy(logits, wanted), 6e-3 * (1 - step / len(batches)))
        hits.append(float((logits.argmax(1) == taken[batch]).float().mean()))
    return float(np.mean(hits[-20:]))
