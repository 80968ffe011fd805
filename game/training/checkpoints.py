"""Weights on disk, in the form that the game loads."""

from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from game.bots.network.blocks import INPUT_NAMES
from game.bots.network.model import load_weights

from .networks import Policy


def export(policy: Policy, path: Path) -> None:
    weights = {name: _rounded(each) for name, each in policy.state_dict().items()}
    names = {f"{part}_inputs": np.array(each) for part, each in INPUT_NAMES.items()}
    np.savez_compressed(path, allow_pickle=False, **weights, **names)


def _rounded(weights: torch.Tensor) -> NDArray[np.float16]:
    """Round to eight significant bits, which compress well and play the same."""
    fractions, exponents = np.frexp(weights.numpy())
    rounded: NDArray[np.float16] = np.ldexp(np.round(fractions * 256) / 256, exponents)
    return rounded.astype(np.float16)


def warm_start(policy: Policy, path: Path) -> Policy:
    weights = {name: torch.from_numpy(each) for name, each in load_weights(path).items()}
    policy.load_state_dict(weights)
    return policy
