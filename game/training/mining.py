"""Mine puzzles from the expert's self-play, and add them to the book."""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
import torch

from game.bots import easy, expert, normal
from game.bots.inputs import inputs
from game.bots.network import WEIGHTS
from game.bots.position import move_codes
from game.coach.advice import Advice
from game.coach.names import YOU
from game.coach.stakes import Aim
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.seat_view import SeatView
from game.engine.shorthand import to_log
from game.school.puzzle_book import BOOK, Entry, dealt, read_book

from . import layouts
from .checkpoints import warm_start
from .networks import Policy
from .playouts import play_out

LEAD = 10  # points by which the answer must beat each other move
PROMISING = (20, 13)  # the lead that the judge must see, and then the first playouts
TRIALS = (300, 1200)  # layouts drawn to pick a puzzle, and fresh ones to prove it
PLAYED = 0.25  # of those, resampled by weight
FEWEST_EFFECTIVE = 25  # layouts
DIFFICULTIES = (1, 2, 3)


def lead(
    policy: Policy, view: SeatView, answer: Move, size: int, rng: np.random.Generator
) -> tuple[float, float]:
    """The answer's least lead over another move: its mean, and its lower bound at 95%."""
    states, weights = layouts.sample(policy, view, size, rng)
    if len(states) < FEWEST_EFFECTIVE:
        return 0, 0
    states, weights = layouts.resample(states, weights, int(size * PLAYED), rng)
    rows = inputs(view).rows
    if 1 / np.square(weights).sum() < FEWEST_EFFECTIVE:
        return 0, 0
    moves = list({row: move_codes(view)[move] for move, row in rows.items()}.values())
    tables = np.repeat(states, len(moves))
    margins = play_out(policy, tables, np.tile(moves, len(states)))[:, 0].reshape(len(states), -1)
    gaps = margins[:, [rows[answer]]] - np.delete(margins, rows[answer], 1)
    means = weights @ gaps
    errors = np.sqrt(np.square(weights) @ np.square(gaps - means))
    return means.min(), (means - 1.96 * errors).min()


def decisions(deal: int, last_trick: int) -> Iterator[Hand]:
    """South's, as the expert plays every seat."""
    hand = dealt(deal)
    while len(hand.table.tricks) < last_trick:
        if hand.table.turn is YOU:
            yield hand
        hand = hand.play(expert.choose(hand.mover))


def candidate(deal: int, hand: Hand) -> Entry | None:
    view = hand.mover
    advice = Advice(view)
    answers = tuple(move for move in view.legal if advice.are_equals(advice.move, move))
    others = [move for move in view.legal if move not in answers]
    if not others or min(map(advice.cost, others)) < PROMISING[0]:
        return None
    theme = advice.aim(advice.move, min(others, key=advice.cost))
    difficulty = 3 if normal.choose(view) in others else 2 if easy.choose(view) in others else 1
    return Entry(0, theme, difficulty, deal, to_log(hand), answers, 0)


def mine(
    policy: Policy, book: list[Entry], each: int, last_deal: int, last_trick: int
) -> Iterator[Entry]:
    """Until each theme has that many of each difficulty. A deal gives one puzzle at most."""
    have = Counter((entry.theme, entry.difficulty) for entry in book)
    for deal in count(max((entry.deal for entry in book), default=0) + 1):
        if deal > last_deal or all(
            have[aim, level] >= each for aim in Aim for level in DIFFICULTIES
        ):
            return
        rng = np.random.default_rng(deal)
        for hand in decisions(deal, last_trick):
            entry = candidate(deal, hand)
            if not entry or have[entry.theme, entry.difficulty] >= each:
                continue
            trial = (policy, hand.mover, entry.answers[0])
            if (
                lead(*trial, TRIALS[0], rng)[0] >= PROMISING[1]
                and (proven := lead(*trial, TRIALS[1], rng)[1]) >= LEAD
            ):
                have[entry.theme, entry.difficulty] += 1
                yield entry._replace(number=have.total(), lead=round(float(proven), 1))
                break


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.mining", description=__doc__)
    parser.add_argument("--each", type=int, default=32, help="for each theme and difficulty")
    parser.add_argument("--deals", type=int, default=100_000, help="the last deal to try")
    parser.add_argument("--last-trick", type=int, choices=range(13), default=9)
    parser.add_argument("--book", type=Path, default=BOOK)
    args = parser.parse_args()
    torch.set_num_threads(1)
    policy = Policy()
    warm_start(policy, WEIGHTS / "expert-partners.npz")
    book = read_book(args.book) if args.book.exists() else []
    with args.book.open("a", encoding="utf-8", newline="", buffering=1) as file:
        writer = csv.writer(file, lineterminator="\n")
        if not file.tell():
            writer.writerow(Entry._fields)
        for entry in mine(policy, book, args.each, args.deals, args.last_trick):
            writer.writerow(
                " ".join(field) if isinstance(field, tuple) else field for field in entry
            )
            print(
                f"puzzle {entry.number}, from deal {entry.deal}: {entry.theme} {entry.difficulty}",
                flush=True,
            )


if __name__ == "__main__":
    main()
