"""Train the expert, or carry on from the checkpoint if there is one."""

import argparse
import time
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch

from game.bots import easy, normal

from . import imitate, judge
from .networks import Chooser
from .selfplay import School, SelfPlay

SECONDS_BETWEEN_SAVES = 60


def export(network: Chooser, path: Path) -> None:
    weights = {name: each.half().numpy() for name, each in network.state_dict().items()}
    np.savez_compressed(path, allow_pickle=False, **weights)


def enrol(school: School, rng: np.random.Generator) -> None:
    print("Copying the rule-based bots", flush=True)
    habits = imitate.watch(normal.choose, 9000, rng)
    for name, accuracy in (
        ("normal", imitate.copy(school.normal, *habits, doubt=0)),
        ("learner", imitate.copy(school.learner, *habits, doubt=0.15)),
        ("easy", imitate.copy(school.easy, *imitate.watch(easy.choose, 2000, rng), doubt=0)),
    ):
        print(f"  {name} agrees with its model on {accuracy:.1%} of choices", flush=True)
    for network in (school.average, *school.elders):
        network.load_state_dict(school.learner.state_dict())


def save(school: School, folder: Path) -> None:
    torch.save(school.state_dict(), folder / "saving.pt")
    (folder / "saving.pt").replace(folder / "checkpoint.pt")
    export(school.average, folder / "expert.npz")


def practise(school: School, hands: int, folder: Path, rng: np.random.Generator) -> None:
    play = SelfPlay(school, rng)
    saved_at, saved_hands = time.monotonic(), int(school.hands)
    while (played := int(school.hands)) < hands:
        figures = play.round(played / hands)
        if (seconds := time.monotonic() - saved_at) > SECONDS_BETWEEN_SAVES:
            save(school, folder)
            shown = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
            pace = (played - saved_hands) / seconds
            print(f"{played:,} of {hands:,} hands, {pace:.0f} a second: {shown}", flush=True)
            saved_at, saved_hands = time.monotonic(), played
    save(school, folder)


def appoint_judge(school: School, hands: int, folder: Path, rng: np.random.Generator) -> None:
    network = deepcopy(school.average)
    judge.fit(network, judge.gather_trials(school.average, hands, rng))
    export(network, folder / "judge.npz")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training", description=__doc__)
    parser.add_argument("--hands", type=int, default=2_800_000, help="of self-play, in all")
    parser.add_argument("--judge-hands", type=int, default=40_000)
    parser.add_argument("--folder", type=Path, default=Path(".training"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.judge_hands < 1 or args.seed < 0:
        parser.error("--judge-hands must be 1 or more, and --seed 0 or more")
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    school = School()
    if (args.folder / "checkpoint.pt").exists():
        school.load_state_dict(torch.load(args.folder / "checkpoint.pt"))
    else:
        enrol(school, np.random.default_rng(args.seed))
        save(school, args.folder)
    rng = np.random.default_rng([args.seed, int(school.hands), 1])
    if school.hands < args.hands:
        practise(school, args.hands, args.folder, rng)
    appoint_judge(school, args.judge_hands, args.folder, rng)
    print(f"Copy expert.npz and judge.npz from {args.folder} into game/bots/weights to use them.")


if __name__ == "__main__":
    main()
