"""The tests that need the training extra. `make test-training` runs them."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from game.bots import normal
from game.bots.network.blocks import FORECAST_WIDTH
from game.bots.network.familiar import is_trained
from game.bots.network.inputs import inputs
from game.bots.network.model import WEIGHTS, Network, network
from game.engine.rules import PRESETS
from game.school.puzzle_book import served
from game.training import averaging, mining
from game.training.checkpoints import warm_start
from game.training.imitation import clone_of, stack
from game.training.networks import Policy
from game.training.proofs import Prover
from game.training.scenarios import Scenarios
from tests.playouts import turns


@pytest.mark.parametrize("teams", ["partners", "solo"])
@pytest.mark.parametrize(
    ("role", "outputs"),
    [("expert", (1, 5)), *((role, (FORECAST_WIDTH,) * 2) for role in ("judge", "odds"))],
)
def test_both_libraries_give_the_same_numbers(role, outputs, teams):
    original = Policy(outputs=outputs)
    warm_start(original, WEIGHTS / f"{role}-{teams}.npz")
    games = [rules for rules in PRESETS.values() if rules.teams == teams and is_trained(rules)]
    for hand in (hand for rules in games for hand in turns(rules, 1, normal.choose, 0.1)):
        choice = inputs(hand.mover)
        with torch.no_grad():
            by_option, level = original.heads(stack([choice]))
        in_numpy = network(role, teams)(choice)
        assert in_numpy[0] == pytest.approx(by_option.numpy(), abs=2e-3)
        assert in_numpy[1] == pytest.approx(level[0].numpy(), abs=2e-3)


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


def test_a_tiny_run_of_the_odds_gives_weights_that_serve(tmp_path):
    options = ["--hands", "200", "--clone-hands", "20", "--folder", tmp_path]
    subprocess.run([sys.executable, "-m", "game.training.odds", *options], check=True)
    odds = Network(tmp_path / "odds-partners.npz")
    choices = [inputs(hand.mover) for hand in turns(PRESETS["standard"], 2, normal.choose)]
    assert all(np.isfinite(odds(each)[0]).all() for each in choices)


def test_the_miner_proves_a_puzzles_answer_and_not_another_move():
    standard = Scenarios("partners", np.random.default_rng(0), usual_share=1)
    expert = warm_start(Policy(), WEIGHTS / "expert-partners.npz")
    prover = Prover(expert, clone_of(normal.choose, 600, standard))
    # Late in a hand, too few layouts may fit the play for any proof.
    early = [entry for entry in served() if 0 < len(entry.hand.table.tricks) < 5]
    entry = max(early, key=lambda entry: entry.lead)
    view = entry.hand.mover
    wrong = next(move for move in view.legal if move not in entry.answers)
    answers, lead = mining.proved(prover, view, entry.answers[0], seed=1)
    assert (wrong in answers, lead >= mining.LEAD) == (False, True)
    assert mining.proved(prover, view, wrong, seed=1) is None
