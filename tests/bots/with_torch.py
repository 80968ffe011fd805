"""The tests that need the training extra. `make test-training` runs them."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from game.bots import normal
from game.bots.blocks import FORECAST_WIDTH
from game.bots.inputs import inputs
from game.bots.network import WEIGHTS, Network, network
from game.engine.rules import PRESETS
from game.school.puzzle_book import puzzles
from game.training import averaging, mining
from game.training.checkpoints import warm_start
from game.training.imitation import stack
from game.training.networks import Policy
from tests.playouts import turns


@pytest.mark.parametrize("teams", ["partners", "solo"])
@pytest.mark.parametrize(
    ("role", "outputs"), [("expert", (1, 5)), ("judge", (FORECAST_WIDTH,) * 2)]
)
def test_both_libraries_give_the_same_numbers(role, outputs, teams):
    original = Policy(outputs=outputs)
    warm_start(original, WEIGHTS / f"{role}-{teams}.npz")
    games = [rules for rules in PRESETS.values() if rules.teams == teams]
    for hand in (hand for rules in games for hand in turns(rules, 1, normal.choose, 0.1)):
        choice = inputs(hand.mover)
        with torch.no_grad():
            by_option, level = original.heads(stack([choice]))
        served = network(role, teams)(choice)
        assert served[0] == pytest.approx(by_option.numpy(), abs=2e-3)
        assert served[1] == pytest.approx(level[0].numpy(), abs=2e-3)


@pytest.mark.parametrize("teams", ["partners", "solo"])
def test_a_tiny_run_starts_from_the_shipped_weights_and_gives_ones_that_serve(teams, tmp_path):
    start = WEIGHTS / f"expert-{teams}.npz"
    sizes = ["--hands", "600", "--clone-hands", "20", "--judge-hands", "60", "--tables", "128"]
    options = ["--teams", teams, "--start-from", start, "--folder", tmp_path, *sizes]
    subprocess.run([sys.executable, "-m", "game.training", *options], check=True)
    expert, judge = (Network(tmp_path / f"{role}-{teams}.npz") for role in ("expert", "judge"))
    rules = PRESETS["solo" if teams == "solo" else "standard"]
    choices = [inputs(hand.mover) for hand in turns(rules, 2, normal.choose)]
    alike = [expert(each)[0].argmax() == Network(start)(each)[0].argmax() for each in choices]
    assert np.mean(alike) > 0.8
    assert all(np.isfinite(judge(each)[0]).all() for each in choices)


def test_averaged_weights_lie_between_the_two(tmp_path):
    paths = [WEIGHTS / "expert-solo.npz", WEIGHTS / "expert-pass.npz", tmp_path / "mean.npz"]
    averaging.average(*paths)
    start, end, mean = (warm_start(Policy(), path).weigh.weight.detach().numpy() for path in paths)
    assert mean == pytest.approx(0.45 * start + 0.55 * end, abs=2e-3)


def test_the_miner_proves_a_puzzles_answer_and_not_another_move():
    policy, rng = Policy(), np.random.default_rng(0)
    warm_start(policy, WEIGHTS / "expert-partners.npz")
    # Late in a hand, too few of a small trial's layouts may fit the play for any proof.
    early = [entry for entry in puzzles().values() if 0 < len(entry.hand.table.tricks) < 5]
    entry = max(early, key=lambda entry: entry.lead)
    view = entry.hand.mover
    wrong = next(move for move in view.legal if move not in entry.answers)
    assert mining.proven_lead(policy, view, entry.answers[0], rng) >= mining.LEAD
    assert mining.proven_lead(policy, view, wrong, rng) == 0
    assert mining.trial(policy, view, wrong, entry.answers[:1], 1200, rng)[0].mean < 0
