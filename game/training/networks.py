"""The networks in PyTorch. `game.bots.network.model` runs `Policy` again in NumPy."""

import numpy as np
import torch
from torch import Tensor, nn

from game.bots.network.blocks import OPTION_WIDTH, SUIT, SUIT_WIDTH, TABLE_WIDTH

from .privileged import HIDDEN_WIDTH
from .simulator import State
from .vector_env import Observations, sides

ILLEGAL = -1e4


class Body(nn.Module):
    """Reads each suit with shared weights, in the light of the table, and pools them."""

    def __init__(self, suit_inputs: int, suit_width: int, width: int) -> None:
        super().__init__()
        self.widths = (suit_width, width)
        self.table = nn.Linear(TABLE_WIDTH, suit_width + width)
        self.suit = nn.Linear(suit_inputs, suit_width, bias=False)
        self.pool = nn.Linear(3 * suit_width, width, bias=False)
        self.deep = nn.ModuleList(nn.Linear(width, width) for _ in range(2))

    def forward(self, table: Tensor, suits: Tensor, led: Tensor) -> tuple[Tensor, Tensor]:
        for_suits, state = self.table(table).split(self.widths, 1)
        suits = (self.suit(suits) + for_suits[:, None]).relu_()
        mix = torch.zeros(len(table), 3, 4)
        mix[:, 0, :3], mix[:, 1, 3], mix[:, 2] = 0.5, 1, led
        state = (state + self.pool(torch.bmm(mix, suits).flatten(1))).relu_()
        for layer in self.deep:
            state = state + layer(state).relu_()
        return state, suits


class Policy(nn.Module):
    """Outputs for each option, and for the position.

    A player has a logit for each option, and as an auxiliary task it forecasts its return and the
    tricks that each seat has yet to win. The judge is the same network with other heads.
    """

    def __init__(
        self, widths: tuple[int, int, int] = (80, 192, 96), outputs: tuple[int, int] = (1, 5)
    ) -> None:
        super().__init__()
        suit_width, width, option_width = widths
        self.body = Body(SUIT_WIDTH, suit_width, width)
        self.from_state = nn.Linear(width, option_width)
        self.from_suit = nn.Linear(suit_width, option_width, bias=False)
        self.from_option = nn.Linear(OPTION_WIDTH, option_width, bias=False)
        self.weigh = nn.Linear(option_width, option_width // 2)
        self.score = nn.Linear(option_width // 2, outputs[0], bias=False)
        self.forecast = nn.Linear(width, outputs[1])

    def heads(self, seen: Observations) -> tuple[Tensor, Tensor]:
        state, suits = self.body(seen.table, seen.suits, seen.suits[:, :, SUIT.led])
        owners = torch.repeat_interleave(seen.counts)
        context = self.from_suit(suits) + self.from_state(state)[:, None]
        options = context.flatten(0, 1).index_select(0, 4 * owners + seen.option_suits)
        options = (options + self.from_option(seen.options)).relu_()
        return self.score(self.weigh(options).relu_()), self.forecast(state)

    def forward(self, seen: Observations) -> tuple[Tensor, Tensor]:
        """The logits, padded to one row a decision, and the forecasts."""
        scores, forecasts = self.heads(seen)
        legal = seen.legal
        return torch.full(legal.shape, ILLEGAL).masked_scatter(legal, scores[:, 0]), forecasts


class Critic(nn.Module):
    """Sees all four hands. Gives each seat's value and its tricks to come, from the mover round."""

    def __init__(self) -> None:
        super().__init__()
        self.body = Body(HIDDEN_WIDTH, 80, 176)
        self.forecast = nn.Linear(176, 8)

    def forward(self, seen: Observations) -> Tensor:
        state, _ = self.body(seen.table, seen.hidden, seen.suits[:, :, SUIT.led])
        forecast: Tensor = self.forecast(state)
        return forecast


class WinChance(nn.Module):
    """Each side's logit of winning the match, between hands."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(20, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU(), nn.Linear(64, 1)
        )

    def forward(self, states: State) -> Tensor:
        count, terms = sides(states), states["terms"]
        score, bags = states["score"][:, :count], states["bags"][:, :count]
        to_go = terms["target"][:, None] - score
        own = np.stack(
            [
                to_go / 150 - 1.5,
                2 * np.exp(-np.maximum(to_go, 0) / 60),
                np.minimum(score, 0) / 100,
                bags / 3 - 1.5,
                (states["dealer"][:, None] - np.arange(count)) % count / count,
            ],
            axis=2,
        )
        rivals = (own.sum(1, keepdims=True) - own) / (count - 1)
        flags = [terms[name] > 0 for name in ("ten_for_200", "nil_allowed", "nil_passes")]
        flags += [terms["bidding"] == style for style in range(1, 5)]
        flags += [terms["bag_limit"] / 10, terms["nil"] < 2, terms["nil_value"] / 100]
        rules = np.stack(flags, axis=1)[:, None].repeat(count, 1)
        inputs = torch.from_numpy(np.concatenate([own, rivals, rules], 2, dtype=np.float32))
        logits: Tensor = self.layers(inputs)[:, :, 0] + torch.from_numpy(score / 110).float()
        return logits
