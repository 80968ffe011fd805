"""The shipped puzzles. `game.training.mining` finds them, and their numbers never change."""

import csv
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.coach.names import YOU
from game.coach.stakes import Aim
from game.engine.hand import Hand
from game.engine.moves import Moves
from game.engine.rules import STANDARD
from game.engine.seats import SEATS
from game.engine.shorthand import replay_log

BOOK = Path(__file__).parent / "puzzles.csv"


def dealt(deal: int) -> Hand:
    seed = sha256(f"puzzle {deal}".encode()).digest()
    return Hand.start(seed, STANDARD, SEATS[deal % 4]).seen_by(YOU)


class Entry(NamedTuple):
    number: int
    theme: Aim
    difficulty: int
    deal: int
    log: str
    answers: Moves
    lead: float  # the least by which the answer beats any other move, with 95% confidence

    @property
    def hand(self) -> Hand:
        return replay_log(dealt(self.deal), self.log)


def read_book(path: Path) -> list[Entry]:
    with path.open(encoding="utf-8", newline="") as book:
        return [
            Entry(
                int(number),
                Aim(theme),
                int(difficulty),
                int(deal),
                log,
                tuple(answers.split()),
                float(lead),
            )
            for number, theme, difficulty, deal, log, answers, lead in list(csv.reader(book))[1:]
        ]


@cache
def puzzles() -> dict[int, Entry]:
    return {entry.number: entry for entry in read_book(BOOK)}
