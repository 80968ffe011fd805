"""The rules that training tables play by."""

from dataclasses import replace

import numpy as np

from game.engine.rules import CHOICES, PRESETS, STANDARD, Rules


def draw_rules(rng: np.random.Generator, standard_share: float) -> Rules:
    """The standard game, or else a preset with the odd field changed."""
    if rng.random() < standard_share:
        return STANDARD
    preset = list(PRESETS.values())[rng.integers(len(PRESETS))]
    changed = [field for field in CHOICES if rng.random() < 0.25]
    return replace(preset, **{field: str(rng.choice(CHOICES[field])) for field in changed})
