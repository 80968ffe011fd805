"""A trained network, run with NumPy. `game.training.networks.Chooser` is its original."""

from pathlib import Path

import numpy as np

from .features import LED
from .inputs import Floats, Inputs

WEIGHTS = Path(__file__).parent / "weights"
POOLS = np.array([[0.5, 0.5, 0.5, 0], [0, 0, 0, 1], [0, 0, 0, 0]], np.float32)


class Network:
    def __init__(self, path: Path) -> None:
        with np.load(path) as saved:
            self._weights = {
                name: np.ascontiguousarray(saved[name].T, np.float32) for name in saved
            }

    def __call__(self, inputs: Inputs) -> tuple[list[float], Floats]:
        """A number for each option, and the state that they were drawn from."""
        w = self._weights
        table = inputs.table.dot(w["body.table.weight"]) + w["body.table.bias"]
        suits = inputs.suits.dot(w["body.suit.weight"])
        split = suits.shape[1]
        suits = np.maximum(suits + table[:split], 0)
        pools = POOLS.copy()  # the side suits, the trumps and the suit led
        pools[2] = inputs.suits[:, LED]
        state = np.maximum(table[split:] + pools.dot(suits).ravel().dot(w["body.pool.weight"]), 0)
        for layer in ("body.deep.0", "body.deep.1"):
            state += np.maximum(state.dot(w[f"{layer}.weight"]) + w[f"{layer}.bias"], 0)
        options = suits.take(inputs.option_suits, 0).dot(w["from_suit.weight"])
        options += inputs.options.dot(w["from_option.weight"])
        options += state.dot(w["from_state.weight"]) + w["from_state.bias"]
        weighed = np.maximum(options, 0).dot(w["weigh.weight"]) + w["weigh.bias"]
        return np.maximum(weighed, 0).dot(w["score.weight"]).ravel().tolist(), state

    def forecast(self, state: Floats) -> float:
        w = self._weights
        return float(state.dot(w["forecast.weight"][:, 0]) + w["forecast.bias"][0])
