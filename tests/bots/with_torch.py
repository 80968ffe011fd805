"""The tests that need the training extra. `make test-training` runs them."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from game.bots import normal
from game.bots.network.curves import OUTPUTS, log_weights
from game.bots.network.inputs import inputs
from game.bots.network.known_game import is_trained
from game.bots.network.model import WEIGHTS, Network, network
from game.engine.rules import PRESETS
from game.learning.puzzles import shuffled
from game.training import averaging, judge, mining
from game.training.checkpoints import warm_start
from game.training.imitation import clone_of, stack
from game.training.networks import ILLEGAL, Policy
from game.training.proofs import Prover
from game.training.scenarios import Scenarios
from tests.playouts import turns


@pytest.mark.parametrize("teams", ["partners", "solo"])
@pytest.mark.parametrize(
    ("role", "outputs"),
    [("expert", (1, 5)), ("judge", (OUTPUTS, OUTPUTS))],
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
    sizes = ["--hands", "600", "--clone-hands", "20", "--tables", "128"]
    options = ["--teams", teams, "--start-from", start, "--folder", tmp_path, *sizes]
    subprocess.run([sys.executable, "-m", "game.training", *options], check=True)
    expert = Network(tmp_path / f"expert-{teams}.npz")
    rules = PRESETS["solo" if teams == "solo" else "standard"]
    choices = [inputs(hand.mover) for hand in turns(rules, 2, normal.choose)]
    alike = [expert(each)[0].argmax() == Network(start)(each)[0].argmax() for each in choices]
    assert np.mean(alike) > 0.8


def test_averaged_weights_lie_between_the_two(tmp_path):
    paths = [WEIGHTS / "expert-solo.npz", WEIGHTS / "expert-pass.npz", tmp_path / "mean.npz"]
    averaging.average(*paths)
    start, end, mean = (warm_start(Policy(), path).weigh.weight.detach().numpy() for path in paths)
    assert mean == pytest.approx(0.45 * start + 0.55 * end, abs=2e-3)


@pytest.mark.parametrize("teams", ["partners", "solo"])
def test_a_tiny_run_gives_a_judge_whose_curves_are_the_same_in_both_libraries(teams, tmp_path):
    options = ["--teams", teams, "--folder", tmp_path]
    sizes = ["--hands", "200", "--clone-hands", "20"]
    subprocess.run([sys.executable, "-m", "game.training.playouts", *options, *sizes], check=True)
    subprocess.run([sys.executable, "-m", "game.training.judge", *options], check=True)
    trained = judge.starting_from(tmp_path / f"judge-{teams}.npz")
    batch = judge.batch_of(np.load(next(tmp_path.glob("*.npy"))), np.random.default_rng(0))
    with torch.no_grad():
        outputs = judge.outputs_for(trained, batch)
        in_torch = judge.draw_curves(outputs, batch).numpy()
    in_numpy = log_weights(outputs.numpy(), batch.seats, batch.least)
    assert in_numpy.clip(ILLEGAL) == pytest.approx(in_torch, abs=1e-2)
    assert np.isfinite(np.take_along_axis(in_numpy, batch.finishes.numpy()[..., None], 2)).all()


def test_the_miner_proves_a_puzzles_answer_and_not_another_move():
    standard = Scenarios("partners", np.random.default_rng(0), usual_share=1)
    expert = warm_start(Policy(), WEIGHTS / "expert-partners.npz")
    prover = Prover(expert, clone_of(normal.choose, 600, standard))
    # Late in a hand, too few layouts may fit the play for any proof.
    early = [entry for entry in shuffled() if 0 < len(entry.hand.table.tricks) < 5]
    entry = max(early, key=lambda entry: entry.lead)
    view = entry.hand.mover
    wrong = next(move for move in view.legal if move not in entry.answers)
    answers, lead = mining.proved(prover, view, entry.answers[0], seed=1)
    assert (wrong in answers, lead >= mining.LEAD) == (False, True)
    assert mining.proved(prover, view, wrong, seed=1) is None
