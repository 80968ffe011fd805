"""The networks in PyTorch. `game.bots.network` runs `Chooser` again in NumPy."""

import numpy as np
import torch
from torch import Tensor, nn

from game.bots.features import LED, MOVE_WIDTH, SUIT_WIDTH, TABLE_WIDTH
from game.bots.position import TARGET, TARGETS

from .lockstep import MOST_OPTIONS, Choices
from .simulator import BAGS, DEALER, HIDDEN_WIDTH, RULES, SCORE, SIZES, Row

ILLEGAL = -1e4
FORECASTS = 5  # the margin, and the tricks that each seat has yet to win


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


class Chooser(nn.Module):
    """Gives each option one number: a logit in a player, a gain in points in the judge."""

    def __init__(self, suit_width: int = 80, width: int = 192, option_width: int = 96) -> None:
        super().__init__()
        self.body = Body(SUIT_WIDTH, suit_width, width)
        self.from_state = nn.Linear(width, option_width)
        self.from_suit = nn.Linear(suit_width, option_width, bias=False)
        self.from_option = nn.Linear(MOVE_WIDTH, option_width, bias=False)
        self.weigh = nn.Linear(option_width, option_width // 2)
        self.score = nn.Linear(option_width // 2, 1, bias=False)
        self.forecast = nn.Linear(width, FORECASTS)

    def forward(self, choices: Choices) -> tuple[Tensor, Tensor]:
        state, suits = self.body(choices.table, choices.suits, choices.suits[:, :, LED])
        owners = torch.repeat_interleave(choices.counts)
        context = self.from_suit(suits) + self.from_state(state)[:, None]
        options = context.flatten(0, 1).index_select(0, 4 * owners + choices.option_suits)
        options = (options + self.from_option(choices.options)).relu_()
        scores = self.score(self.weigh(options).relu_())[:, 0]
        listed = torch.arange(MOST_OPTIONS) < choices.counts[:, None]
        padded = torch.full(listed.shape, ILLEGAL).masked_scatter(listed, scores)
        return padded, self.forecast(state)


class Critic(nn.Module):
    """The reward that the mover can expect, seeing all four hands."""

    def __init__(self) -> None:
        super().__init__()
        self.body = Body(HIDDEN_WIDTH, 80, 176)
        self.forecast = nn.Linear(176, FORECASTS)

    def forward(self, choices: Choices) -> Tensor:
        state, _ = self.body(choices.table, choices.hidden, choices.suits[:, :, LED])
        forecast: Tensor = self.forecast(state)
        return forecast


class Odds(nn.Module):
    """The log odds that North-South win the match, between hands."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(17, 64), nn.SiLU(), nn.Linear(64, 64), nn.SiLU(), nn.Linear(64, 1)
        )

    def forward(self, rows: Row) -> Tensor:
        ours, theirs = (self.layers(self._describe(rows, team))[:, 0] for team in (0, 1))
        lead = torch.from_numpy(rows[:, SCORE] - rows[:, SCORE + 1])
        odds: Tensor = ours - theirs + lead / 110
        return odds

    @staticmethod
    def _describe(rows: Row, team: int) -> Tensor:
        teams = [team, 1 - team]
        score, bags = rows[:, SCORE:][:, teams], rows[:, BAGS:][:, teams]
        to_go = np.array(TARGETS)[rows[:, RULES + TARGET], None] - score
        columns = (
            to_go / 150 - 1.5,
            2 * np.exp(-np.maximum(to_go, 0) / 60),
            np.minimum(score, 0) / 100,
            bags / 3 - 1.5,
            rows[:, DEALER, None] % 2 == team,
            rows[:, RULES:SIZES] > 0,
        )
        return torch.from_numpy(np.hstack(columns, dtype=np.float32))
