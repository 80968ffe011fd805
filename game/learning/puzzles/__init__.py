"""The shipped puzzles. `game.training.mining` finds them, and a number is never reused."""

import csv
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.bots.playbook.goals import Aim
from game.coach.advice import Advice
from game.engine.hand import Hand
from game.engine.log import replay_log
from game.engine.moves import Moves
from game.engine.rules import STANDARD
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, YOU
from game.engine.standing import Standing

BOOK = Path(__file__).parent / "book.csv"


def dealt(deal: int, standing: Standing) -> Hand:
    seed = sha256(f"puzzle {deal}".encode()).digest()
    return Hand.start(seed, STANDARD, SEATS[deal % 4], standing).seen_by(YOU)


class Puzzle(NamedTuple):
    number: int
    theme: Aim
    difficulty: int
    deal: int
    log: str
    answers: Moves  # the best first
    lead: float  # the least by which that beats any move refused, with 95% confidence
    standing: Standing

    @property
    def is_near_the_end(self) -> bool:
        return any(self.standing.score)

    @property
    def hand(self) -> Hand:
        return replay_log(dealt(self.deal, self.standing), self.log)


def theme_of(view: SeatView, answers: Moves) -> Aim | None:
    """Give the aim of the play that explains the answer, if one does.

    It must lead to no refused card, and its aim must be what each of those puts at risk.
    """
    if view.table.is_bidding:
        return Aim.BID
    advice = Advice(view)
    proposal = advice.proposal
    if not proposal or advice.move != answers[0]:
        return None
    refused = [card for card in view.legal if card not in answers]
    is_the_stake = all(advice.aim(answers[0], card) is proposal.goal.aim for card in refused)
    return proposal.goal.aim if is_the_stake and set(proposal.cards) <= set(answers) else None


def read_book(path: Path) -> list[Puzzle]:
    with path.open(encoding="utf-8", newline="") as book:
        return list(map(_puzzle, csv.DictReader(book)))


def _puzzle(row: dict[str, str]) -> Puzzle:
    ours, theirs, our_bags, their_bags = map(int, row["standing"].split())
    return Puzzle(
        number=int(row["number"]),
        theme=Aim(row["theme"]),
        difficulty=int(row["difficulty"]),
        deal=int(row["deal"]),
        log=row["log"],
        answers=tuple(row["answers"].split()),
        lead=float(row["lead"]),
        standing=Standing((ours, theirs), (our_bags, their_bags)),
    )


def last_number(path: Path = BOOK) -> int:
    """Give the highest number that the book has ever held, though that puzzle may have gone."""
    return int(path.with_suffix(".last").read_text(encoding="utf-8"))


def write_book(path: Path, kept: list[Puzzle], last: int) -> None:
    path.with_suffix(".last").write_text(f"{last}\n", encoding="utf-8")
    with path.open("w", encoding="utf-8", newline="") as book:
        writer = csv.DictWriter(book, Puzzle._fields, lineterminator="\n")
        writer.writeheader()
        for puzzle in kept:
            totals = " ".join(map(str, puzzle.standing.score + puzzle.standing.bags))
            as_text = {"answers": " ".join(puzzle.answers), "standing": totals}
            writer.writerow(puzzle._asdict() | as_text)


@cache
def puzzles() -> dict[int, Puzzle]:
    return {puzzle.number: puzzle for puzzle in read_book(BOOK)}


@cache
def shuffled() -> list[Puzzle]:
    """List the puzzles in an order that says nothing of their answers."""
    return sorted(
        puzzles().values(), key=lambda puzzle: sha256(str(puzzle.number).encode()).digest()
    )


def after(number: int) -> int:
    """The puzzle that Next leads to when the browser does not choose."""
    numbers = [puzzle.number for puzzle in shuffled()]
    place = numbers.index(number) + 1 if number in numbers else number
    return numbers[place % len(numbers)]
