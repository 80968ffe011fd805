"""The shipped puzzles. `game.training.mining` finds them, and their numbers never change."""

import csv
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.bots.playbook.goals import Aim
from game.coach.names import YOU
from game.engine.hand import Hand
from game.engine.moves import Moves
from game.engine.rules import STANDARD
from game.engine.seats import SEATS
from game.engine.shorthand import replay_log
from game.engine.standing import Standing

BOOK = Path(__file__).parent / "puzzles.csv"


def dealt(deal: int, standing: Standing) -> Hand:
    seed = sha256(f"puzzle {deal}".encode()).digest()
    return Hand.start(seed, STANDARD, SEATS[deal % 4], standing).seen_by(YOU)


class Entry(NamedTuple):
    number: int
    theme: Aim
    difficulty: int
    deal: int
    log: str
    answers: Moves  # the best first
    lead: float  # the least by which that beats any move refused, with 95% confidence
    standing: Standing
    retired: bool = False  # it still opens, but Next passes it by

    @property
    def is_near_the_end(self) -> bool:
        return any(self.standing.score)

    @property
    def hand(self) -> Hand:
        return replay_log(dealt(self.deal, self.standing), self.log)


def read_book(path: Path) -> list[Entry]:
    with path.open(encoding="utf-8", newline="") as book:
        return list(map(_entry, csv.DictReader(book)))


def _entry(row: dict[str, str]) -> Entry:
    ours, theirs, our_bags, their_bags = map(int, row["standing"].split())
    return Entry(
        number=int(row["number"]),
        theme=Aim(row["theme"]),
        difficulty=int(row["difficulty"]),
        deal=int(row["deal"]),
        log=row["log"],
        answers=tuple(row["answers"].split()),
        lead=float(row["lead"]),
        standing=Standing((ours, theirs), (our_bags, their_bags)),
        retired=row["retired"] == "1",
    )


def write_book(path: Path, entries: list[Entry]) -> None:
    with path.open("w", encoding="utf-8", newline="") as book:
        writer = csv.DictWriter(book, Entry._fields, lineterminator="\n")
        writer.writeheader()
        for entry in entries:
            totals = " ".join(map(str, entry.standing.score + entry.standing.bags))
            as_text = {"answers": " ".join(entry.answers), "standing": totals}
            writer.writerow(entry._asdict() | as_text | {"retired": int(entry.retired)})


@cache
def puzzles() -> dict[int, Entry]:
    return {entry.number: entry for entry in read_book(BOOK)}


@cache
def served() -> list[Entry]:
    """Those that Next offers, in an order that says nothing of their answers."""
    current = [entry for entry in puzzles().values() if not entry.retired]
    return sorted(current, key=lambda entry: sha256(str(entry.number).encode()).digest())


def after(number: int) -> int:
    """The puzzle that Next leads to when the browser does not choose."""
    numbers = [entry.number for entry in served()]
    place = numbers.index(number) + 1 if number in numbers else number
    return numbers[place % len(numbers)]
