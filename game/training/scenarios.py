"""The rules and scores that training matches start from. Rare ones get more than their share."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.network.known_game import TRAINED, is_trained
from game.engine.rules import FLOOR, PRESETS, Rules

from . import simulator
from .simulator import STATE, State

KITCHEN_STAND_IN = replace(PRESETS["street"], target="300", bags="free")
HOUSE_GAMES = [*filter(is_trained, PRESETS.values()), *[PRESETS["nil_pass"], KITCHEN_STAND_IN] * 2]
FREAK_DEALS = 0.03
ODD_SCORES = 0.15


class Scenarios(NamedTuple):
    teams: str
    rng: np.random.Generator
    usual_share: float = 0.62  # of matches are the standard game, or the Solo preset
    with_pass: bool = True

    def rules(self) -> Rules:
        """The usual game, or else a preset with the odd field changed."""
        rng, usual = self.rng, PRESETS["solo" if self.teams == "solo" else "standard"]
        if rng.random() < self.usual_share:
            return usual
        preset = HOUSE_GAMES[rng.integers(len(HOUSE_GAMES))]
        changed = {field: rng.choice(TRAINED[field]) for field in TRAINED if rng.random() < 0.16}
        fixed = {"teams": self.teams} | ({} if self.with_pass else {"pass": usual.fields["pass"]})
        return Rules.parse(preset.fields | changed | fixed)

    def new_match(self) -> State:
        rng, rules = self.rng, self.rules()
        state, sides = simulator.new_match(rules), len(rules.sides)
        state.dealer = rng.integers(4)
        if rng.random() < ODD_SCORES:
            span = rules.winning_score - FLOOR - 2
            state.score[:sides] = rules.winning_score - 1 - span * rng.random(sides) ** 2
            state.bags[:sides] = rng.integers(rules.bag_limit, size=sides) * rules.bags_count
        return state

    def new_matches(self, count: int) -> State:
        states = np.zeros(count, STATE)
        for table in range(count):
            states[table] = self.new_match()
        return states
