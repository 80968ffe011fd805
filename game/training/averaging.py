"""Average the weights at the start and the end of a run, which cancels some of each one's noise."""

import argparse
from pathlib import Path

from .checkpoints import export, warm_start
from .networks import Policy

ENDS_SHARE = 0.55


def average(start: Path, end: Path, out: Path) -> None:
    mean, last = warm_start(Policy(), start), warm_start(Policy(), end)
    for ours, theirs in zip(mean.parameters(), last.parameters(), strict=True):
        ours.data.lerp_(theirs.data, ENDS_SHARE)
    export(mean, out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.averaging", description=__doc__)
    for name in ("start", "end", "out"):
        parser.add_argument(name, type=Path, help="an expert's weights, as an .npz file")
    try:
        average(**vars(parser.parse_args()))
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
