"""The NumPy network that serves, against the PyTorch one that trains. Needs the training extra."""

import numpy as np
import pytest

from game.bots import expert, normal
from game.bots.inputs import inputs
from game.bots.network import WEIGHTS
from game.engine.rules import PRESETS
from tests.playouts import turns

torch = pytest.importorskip("torch")
pytest.importorskip("numba")

from game.training.imitate import stack  # noqa: E402
from game.training.networks import Chooser  # noqa: E402


@pytest.mark.parametrize("name", ["expert", "judge"])
def test_both_libraries_give_the_same_numbers(name):
    original = Chooser()
    with np.load(WEIGHTS / f"{name}.npz") as saved:
        original.load_state_dict({key: torch.from_numpy(saved[key]) for key in saved})
    hands = [hand for rules in PRESETS.values() for hand in turns(rules, 1, normal.choose, 0.1)]
    faced = [inputs(hand.mover) for hand in hands]
    for choice, scores, forecast in zip(faced, *original(stack(faced)), strict=True):
        served, state = expert.network(name)(choice)
        assert served == pytest.approx(scores[: len(served)].tolist(), abs=1e-3)
        assert expert.network(name).forecast(state) == pytest.approx(forecast[0].item(), abs=1e-3)
