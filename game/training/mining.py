"""Mine puzzles from the expert's self-play, and add them to the book."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from game.bots import expert, normal
from game.bots.forecast import forecasts
from game.bots.network.inputs import inputs
from game.bots.network.model import WEIGHTS
from game.bots.playbook.goals import Aim
from game.bots.rivals import PAIRS
from game.engine.hand import Hand
from game.engine.log import to_log
from game.engine.moves import NIL, NUMBERS, Move, Moves
from game.engine.rules import STANDARD
from game.engine.seat_view import SeatView
from game.engine.seats import YOU
from game.engine.standing import Standing
from game.learning.puzzles import BOOK, Puzzle, dealt, last_number, read_book, theme_of, write_book

from .checkpoints import warm_start
from .imitation import clone_of
from .networks import Policy
from .proofs import Prover
from .scenarios import Scenarios

LEAD = 6  # points by which the answer must beat each move that is refused
AS_GOOD = 8  # a move that is not refused must come this close
JUDGES_CLOSE, JUDGES_LEAD, OUT_OF_THE_QUESTION = 5, 13, 50
LAYOUTS = {"bid": 1000, "score": 600, "early": 600, "late": 400}  # played out, by kind
PILOT = 7  # a first trial, this many times smaller, drops most candidates cheaply
RETRIAL = 3  # and a last one, this many times larger, settles the near misses
LAST_EARLY_TRICK, LAST_TRICK = 8, 11
BIDS_ASKED = NUMBERS[1:7]
LOVE_ALL = Standing.at_start(STANDARD)


def kind_of(view: SeatView) -> str:
    if view.table.standing != LOVE_ALL:
        return "score"
    if view.table.is_bidding:
        return "bid"
    return "early" if len(view.table.tricks) < LAST_EARLY_TRICK else "late"


def misses(view: SeatView, answers: Moves) -> int:
    """By the ladder's pairs above the lowest, who miss almost anything."""
    return sum(pair.choose(view) not in answers for pair in PAIRS.values() if pair.rung > 1)


def graded(entry: Puzzle) -> Puzzle | None:
    """Give the puzzle its theme and difficulty, unless no play explains it or nobody misses it."""
    view = entry.hand.mover
    theme, missed = theme_of(view, entry.answers), misses(view, entry.answers)
    if not theme or not missed:
        return None
    return entry._replace(theme=theme, difficulty=1 + (missed > 3) + (missed > 4))


def judged_costs(view: SeatView, best: Move) -> dict[Move, float]:
    worth = {move: forecast.value.worth for move, forecast in forecasts(view).items()}
    return {move: worth[best] - each for move, each in worth.items()}


def is_promising(view: SeatView, best: Move) -> bool:
    """Whether the judge sees a clear answer that a club player would miss."""
    kind = kind_of(view)
    if kind in ("early", "late") and normal.choose(view) == best:
        return False
    costs = judged_costs(view, best)
    close = tuple(move for move, cost in costs.items() if cost < JUDGES_CLOSE)
    if min(costs.values()) < -JUDGES_CLOSE or 2 * len(close) > len(costs):
        return False
    if kind == "bid":
        is_clear = sum(cost < JUDGES_LEAD for cost in costs.values()) == len(close) <= 2
        return is_clear and set(close) <= set(BIDS_ASKED) and misses(view, close) > 0
    if kind == "score":
        at_level = view._replace(table=view.table._replace(standing=LOVE_ALL))
        return costs[expert.choose(at_level)] >= 2 * JUDGES_LEAD
    unclear = sum(AS_GOOD <= cost < JUDGES_LEAD for cost in costs.values())
    return costs[normal.choose(view)] >= JUDGES_LEAD and unclear <= 1


def contenders(view: SeatView, best: Move) -> Moves:
    """One of each set of equal cards. A bid further out than a refused one is worse still."""
    if not view.table.is_bidding:
        rows = inputs(view).rows
        return tuple({row: move for move, row in rows.items() if row != rows[best]}.values())
    costs = judged_costs(view, best)
    close = [int(bid) for bid in NUMBERS if costs[bid] < JUDGES_CLOSE] or [1]
    near = NUMBERS[max(min(close) - 3, 0) : max(close) + 1]
    nil = (NIL,) if costs[NIL] < OUT_OF_THE_QUESTION else ()
    return tuple(bid for bid in (*nil, *near) if bid != best)


def proved(prover: Prover, view: SeatView, best: Move, seed: int) -> tuple[Moves, float] | None:
    """Every move to accept, the best first, and its least lead over the rest."""
    others, rng = contenders(view, best), np.random.default_rng(seed)
    size = LAYOUTS[kind_of(view)]
    if not others or not (pilot := prover.leads(view, best, others, size // PILOT, rng)):
        return None
    means = [lead.mean for lead in pilot.values()]
    if min(means) < -AS_GOOD or max(means) < 2 * LEAD:
        return None
    if not (leads := prover.leads(view, best, others, size, rng)):
        return None
    doubtful = tuple(
        move for move, lead in leads.items() if lead.mean > AS_GOOD and lead.least < LEAD
    )
    if doubtful and all(leads[move].least >= 0 for move in doubtful):
        leads |= prover.leads(view, best, doubtful, size * RETRIAL, rng) or {}
    refused = {move: lead.least for move, lead in leads.items() if lead.least >= LEAD}
    close = [move for move in leads if move not in refused]
    if not refused or any(abs(leads[move].mean) > AS_GOOD for move in close):
        return None
    rows = inputs(view).rows
    alike = {rows[move] for move in (best, *close)}
    answers = (best, *(move for move in view.legal if move != best and rows[move] in alike))
    if 2 * len(answers) > len(view.legal):  # a guess would do
        return None
    if view.table.is_bidding and not _is_fenced(answers, refused):
        return None
    return answers, round(min(refused.values()), 1)


def _is_fenced(answers: Moves, refused: dict[Move, float]) -> bool:
    """Whether there are two bids at most, and each of their neighbours is proved worse."""
    numbers = [int(bid) for bid in answers if bid in NUMBERS] or [0]
    fence = {str(min(numbers) - 1), str(max(numbers) + 1)} & set(NUMBERS)
    return len(answers) <= 2 and fence <= refused.keys()


def decisions(deal: int, standing: Standing, last_trick: int) -> Iterator[Hand]:
    """South's, as the expert plays every seat."""
    hand = dealt(deal, standing)
    while hand.table.is_bidding or len(hand.table.tricks) < last_trick:
        if hand.table.turn is YOU:
            yield hand
        hand = hand.play(expert.choose(hand.mover))


def near_the_end(deal: int) -> Standing:
    rng = np.random.default_rng([deal, 1])
    return Standing(
        tuple(rng.integers(420, 495, 2).tolist()), tuple(rng.integers(10, size=2).tolist())
    )


def mine(prover: Prover, wanted: Counter[str], deals: range, last_trick: int) -> Iterator[Puzzle]:
    """A deal gives one puzzle at most. Late ones with a Nil are the easiest, and passed by."""
    bids: Counter[Move] = Counter()
    most_alike = wanted["bid"] / 4.5
    for deal in deals:
        if not +wanted:
            return
        is_scored = wanted["score"] > 0 and (deal % 3 == 0 or set(+wanted) == {"score"})
        standing = near_the_end(deal) if is_scored else LOVE_ALL
        for hand in decisions(deal, standing, last_trick):
            view, kind = hand.mover, kind_of(hand.mover)
            if kind == "late" and any(map(view.table.bid_nil, YOU.clockwise)):
                break
            if wanted[kind] <= 0 or len(view.legal) == 1:
                continue
            best = expert.choose(view)
            if (kind == "bid" and bids[best] >= most_alike) or not is_promising(view, best):
                continue
            if not (proof := proved(prover, view, best, deal)):
                continue
            if kind == "bid" and not set(proof[0]) <= set(BIDS_ASKED):
                continue
            if entry := graded(Puzzle(0, Aim.BID, 0, deal, to_log(hand), *proof, standing)):
                wanted[kind] -= 1
                bids[best] += kind == "bid"
                yield entry
                break


def rechecked(prover: Prover, entry: Puzzle) -> Puzzle | None:
    """Drop a puzzle that has become automatic, or that would now refuse one of its answers."""
    proof = graded(entry) and proved(prover, entry.hand.mover, entry.answers[0], entry.deal)
    if not proof or not set(proof[0]) >= set(entry.answers):
        return None
    return graded(entry._replace(answers=proof[0], lead=proof[1]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.training.mining", description=__doc__)
    for kind in LAYOUTS:
        parser.add_argument(f"--{kind}", type=int, default=0, help="how many of the kind to add")
    parser.add_argument("--recheck", action="store_true", help="grade and prove the book afresh")
    parser.add_argument("--each", type=int, default=0, help="how many of every kind to add")
    parser.add_argument("--deals", type=int, default=1_000_000, help="the last deal to try")
    parser.add_argument(
        "--last-trick", type=int, choices=range(13), default=LAST_TRICK, help="0 for bids alone"
    )
    parser.add_argument("--clone-hands", type=int, default=5000)
    parser.add_argument("--book", type=Path, default=BOOK)
    args = parser.parse_args()
    torch.set_num_threads(1)
    standard = Scenarios("partners", np.random.default_rng(0), usual_share=1)
    prover = Prover(
        warm_start(Policy(), WEIGHTS / "expert-partners.npz"),
        clone_of(normal.choose, args.clone_hands, standard),
    )
    book, last = (read_book(args.book), last_number(args.book)) if args.book.exists() else ([], 0)
    deals = range(max((entry.deal for entry in book), default=0) + 1, args.deals + 1)
    if args.recheck:
        book = [kept for entry in book if (kept := rechecked(prover, entry))]
        write_book(args.book, book, last)
    wanted = Counter({kind: getattr(args, kind) + args.each for kind in LAYOUTS})
    for number, entry in enumerate(mine(prover, wanted, deals, args.last_trick), last + 1):
        book.append(entry._replace(number=number))
        write_book(args.book, book, number)
        print(f"puzzle {number}, from deal {entry.deal}. Still wanted: {+wanted}", flush=True)


if __name__ == "__main__":
    main()
