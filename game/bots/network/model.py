"""A trained network, run with NumPy. `game.training.networks.Policy` is its original."""

from functools import cache
from pathlib import Path

import numpy as np

from .blocks import INPUT_NAMES, SUIT
from .inputs import Floats, Inputs

WEIGHTS = Path(__file__).parent / "weights"
INPUT_LAYERS = {
    "table": "body.table.weight",
    "suit": "body.suit.weight",
    "option": "from_option.weight",
}
POOLS = np.array([[0.5, 0.5, 0.5, 0], [0, 0, 0, 1], [0, 0, 0, 0]], np.float32)


def load_weights(path: Path) -> dict[str, Floats]:
    """Saved weights, with their inputs matched to today's by name. A new input starts at zero."""
    with np.load(path) as saved:
        weights = {name: saved[name] for name in saved}
    for part, layer in INPUT_LAYERS.items():
        known = dict(zip(weights.pop(f"{part}_inputs").tolist(), weights[layer].T, strict=True))
        zeros = np.zeros(len(weights[layer]))
        weights[layer] = np.stack([known.get(name, zeros) for name in INPUT_NAMES[part]], axis=1)
    return {name: each.astype(np.float32) for name, each in weights.items()}


class Network:
    def __init__(self, path: Path) -> None:
        self._weights = {
            name: np.ascontiguousarray(each.T) for name, each in load_weights(path).items()
        }

    def __call__(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """A row of outputs for each option, and one for the position."""
        w = self._weights
        table = inputs.table.dot(w["body.table.weight"]) + w["body.table.bias"]
        suits = inputs.suits.dot(w["body.suit.weight"])
        split = suits.shape[1]
        suits = np.maximum(suits + table[:split], 0)
        pools = POOLS.copy()  # the side suits, the trumps and the suit led
        pools[2] = inputs.suits[:, SUIT.led]
        state = np.maximum(table[split:] + pools.dot(suits).ravel().dot(w["body.pool.weight"]), 0)
        for layer in ("body.deep.0", "body.deep.1"):
            state += np.maximum(state.dot(w[f"{layer}.weight"]) + w[f"{layer}.bias"], 0)
        options = suits.take(inputs.option_suits, 0).dot(w["from_suit.weight"])
        options += inputs.options.dot(w["from_option.weight"])
        options += state.dot(w["from_state.weight"]) + w["from_state.bias"]
        weighed = np.maximum(options, 0).dot(w["weigh.weight"]) + w["weigh.bias"]
        return (
            np.maximum(weighed, 0).dot(w["score.weight"]),
            state.dot(w["forecast.weight"]) + w["forecast.bias"],
        )


@cache
def network(role: str, game: str) -> Network:
    """The shipped expert or judge for that kind of game."""
    return Network(WEIGHTS / f"{role}-{game}.npz")
