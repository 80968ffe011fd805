"""Train an expert, or carry on from the checkpoint if there is one."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from game.bots import easy, normal
from game.engine.rules import CHOICES

from . import imitation
from .checkpoints import export, warm_start
from .ppo import Agent, Trainer
from .scenarios import Scenarios

SECONDS_BETWEEN_SAVES = 60


def initialise(agent: Agent, args: argparse.Namespace, scenarios: Scenarios) -> None:
    print("Cloning the rule-based bots", flush=True)
    by_normal = imitation.demonstrations(normal.choose, args.clone_hands, scenarios)
    by_easy = imitation.demonstrations(easy.choose, args.clone_hands // 4 + 1, scenarios)
    print(f"  normal: {imitation.clone(agent.normal, *by_normal, smoothing=0):.1%} alike")
    print(f"  easy: {imitation.clone(agent.easy, *by_easy, smoothing=0):.1%} alike")
    if args.start_from:
        warm_start(agent.policy, args.start_from)
    else:
        imitation.clone(agent.policy, *by_normal, smoothing=0.15)
    for network in (agent.average, *agent.snapshots):
        network.load_state_dict(agent.policy.state_dict())


def save(agent: Agent, args: argparse.Namespace) -> None:
    torch.save(agent.state_dict(), args.folder / "saving.pt")
    (args.folder / "saving.pt").replace(args.folder / f"checkpoint-{args.teams}.pt")
    export(agent.average, args.folder / f"expert-{args.teams}.npz")


def train(agent: Agent, args: argparse.Namespace, scenarios: Scenarios) -> None:
    trainer = Trainer(agent, scenarios, args.tables)
    saved_at, saved_hands = time.monotonic(), int(agent.hands)
    while (played := int(agent.hands)) < args.hands:
        figures = trainer.iterate(played / args.hands)
        if (seconds := time.monotonic() - saved_at) > SECONDS_BETWEEN_SAVES:
            save(agent, args)
            shown = ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
            pace = (played - saved_hands) / seconds
            print(f"{played:,} of {args.hands:,} hands, {pace:.0f} a second: {shown}", flush=True)
            saved_at, saved_hands = time.monotonic(), played
    save(agent, args)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m game.training", description=__doc__)
    parser.add_argument("--teams", choices=CHOICES["teams"], default="partners")
    parser.add_argument("--no-pass", action="store_true", help="leave out games with a pass")
    parser.add_argument("--start-from", type=Path, help="an expert's weights, as an .npz file")
    parser.add_argument("--hands", type=int, default=2_800_000, help="of self-play, in all")
    parser.add_argument("--clone-hands", type=int, default=6000)
    parser.add_argument("--tables", type=int, default=1536, help="played at once")
    parser.add_argument("--folder", type=Path, default=Path(".training"))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if min(args.clone_hands, args.tables) < 1 or args.seed < 0:
        parser.error("--clone-hands and --tables must be 1 or more, and --seed 0 or more")
    if args.start_from and not args.start_from.is_file():
        parser.error(f"--start-from: there is no file {args.start_from}")
    return args


def main() -> None:
    args = parse_arguments()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    scenarios = Scenarios(args.teams, np.random.default_rng(args.seed), with_pass=not args.no_pass)
    agent, checkpoint = Agent(), args.folder / f"checkpoint-{args.teams}.pt"
    if checkpoint.exists():
        agent.load_state_dict(torch.load(checkpoint))
    else:
        initialise(agent, args, scenarios)
        save(agent, args)
    scenarios = scenarios._replace(rng=np.random.default_rng([args.seed, int(agent.hands), 2]))
    if agent.hands < args.hands:
        train(agent, args, scenarios)
    print(f"To use it, copy the .npz file from {args.folder} into game/bots/network/weights.")


if __name__ == "__main__":
    main()
