"""Mine puzzles from the expert's self-play, and add them to the book."""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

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
from game.engine.moves import Move, Moves
from game.engine.seat_view import SeatView
from game.engine.shorthand import to_log
from game.school.puzzle_book import BOOK, Entry, dealt, read_book

from . import layouts
from .checkpoints import warm_start
from .networks import Policy
from .playouts import play_out

LEAD = 10  # points by which the answer must beat each other move
JUDGES_LEAD, PROMISING, FAR_AHEAD = 20, 13, 25
SMALL_TRIAL, LARGE_TRIAL = 300, 3600  # layouts drawn
PLAYED = 0.25  # of those, resampled by weight
FEWEST_EFFECTIVE = 25  # layouts
DIFFICULTIES = (1, 2, 3)


class Lead(NamedTuple):
    mean: float
    least: float  # with 95% confidence


def trial(
    policy: Policy, view: SeatView, answer: Move, others: Moves, size: int, rng: np.random.Generator
) -> list[Lead]:
    """The answer's lead over each other move, on layouts drawn for this trial alone."""
    states, weights = layouts.sample(policy, view, size, rng)
    if len(states) >= FEWEST_EFFECTIVE:
        states, weights = layouts.resample(states, weights, int(size * PLAYED), rng)
    if len(states) < FEWEST_EFFECTIVE or 1 / np.square(weights).sum() < FEWEST_EFFECTIVE:
        return [Lead(0, 0)] * len(others)
    moves = [move_codes(view)[move] for move in (answer, *others)]
    tables = np.repeat(states, len(moves))
    margins = play_out(policy, tables, np.tile(moves, len(states)))[:, 0].reshape(len(states), -1)
    gaps = margins[:, :1] - margins[:, 1:]
    means = weights @ gaps
    errors = np.sqrt(np.square(weights) @ np.square(gaps - means))
    return list(map(Lead, means.tolist(), (means - 1.96 * errors).tolist()))


def proven_lead(policy: Policy, view: SeatView, answer: Move, rng: np.random.Generator) -> float:
    """The least lead on fresh layouts, or 0. A first trial says which moves need a large one."""
    rows = inputs(view).rows
    others = tuple({row: move for move, row in rows.items() if row != rows[answer]}.values())
    first = dict(zip(others, trial(policy, view, answer, others, SMALL_TRIAL, rng), strict=True))
    if min(lead.mean for lead in first.values()) < PROMISING:
        return 0
    near = tuple(move for move in others if first[move].least < FAR_AHEAD)
    far = tuple(move for move in others if move not in near)
    return min(
        lead.least
        for moves, size in ((near, LARGE_TRIAL), (far, SMALL_TRIAL))
        if moves
        for lead in trial(policy, view, answer, moves, size, rng)
    )


def decisions(deal: int, last_trick: int) -> Iterator[Hand]:
    """South's, as the expert plays every seat."""
    hand = dealt(deal)
    while hand.table.is_bidding or len(hand.table.tricks) < last_trick:
        if hand.table.turn is YOU:
            yield hand
        hand = hand.play(expert.choose(hand.mover))


def candidate(deal: int, hand: Hand, least_cost: float = JUDGES_LEAD) -> Entry | None:
    view = hand.mover
    advice = Advice(view)
    answers = tuple(move for move in view.legal if advice.are_equals(advice.move, move))
    others = [move for move in view.legal if move not in answers]
    if not others or min(map(advice.cost, others)) < least_cost:
        return None
    theme = advice.aim(advice.move, advice.likeliest(others) or others[0])
    difficulty = 3 if normal.choose(view) in others else 2 if easy.choose(view) in others else 1
    return Entry(0, theme, difficulty, deal, to_log(hand), answers, 0)


def has_room(book: list[Entry], entry: Entry, each: int) -> bool:
    """An answer has a quota too, or the bid to find would nearly always be Nil."""
    theme = [other for other in book if other.theme is entry.theme]
    as_hard = sum(other.difficulty == entry.difficulty for other in theme)
    alike = sum(other.answers == entry.answers for other in theme)
    return as_hard < each and alike < each / 2


def mine(
    policy: Policy, book: list[Entry], each: int, deals: range, last_trick: int
) -> Iterator[Entry]:
    """Adds to the book, and yields each addition. A deal gives one puzzle at most."""
    for deal in deals:
        if len(book) >= each * len(Aim) * len(DIFFICULTIES):
            return
        rng = np.random.default_rng(deal)
        for hand in decisions(deal, last_trick):
            entry = candidate(deal, hand)
            if not entry or not has_room(book, entry, each):
                continue
            if (lead := proven_lead(policy, hand.mover, entry.answers[0], rng)) >= LEAD:
                book.append(entry._replace(number=len(book) + 1, lead=round(lead, 1)))
                yield book[-1]
                break


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.mining", description=__doc__)
    parser.add_argument("--each", type=int, default=32, help="for each theme and difficulty")
    parser.add_argument("--deals", type=int, default=100_000, help="the last deal to try")
    parser.add_argument(
        "--last-trick", type=int, choices=range(13), default=9, help="0 for bids alone"
    )
    parser.add_argument("--book", type=Path, default=BOOK)
    args = parser.parse_args()
    torch.set_num_threads(1)
    policy = Policy()
    warm_start(policy, WEIGHTS / "expert-partners.npz")
    book = read_book(args.book) if args.book.exists() else []
    deals = range(max((entry.deal for entry in book), default=0) + 1, args.deals + 1)
    with args.book.open("a", encoding="utf-8", newline="", buffering=1) as file:
        writer = csv.writer(file, lineterminator="\n")
        if not file.tell():
            writer.writerow(Entry._fields)
        for entry in mine(policy, book, args.each, deals, args.last_trick):
            writer.writerow(
                " ".join(field) if isinstance(field, tuple) else field for field in entry
            )
            print(
                f"puzzle {entry.number}, from deal {entry.deal}: {entry.theme} {entry.difficulty}",
                flush=True,
            )


if __name__ == "__main__":
    main()
