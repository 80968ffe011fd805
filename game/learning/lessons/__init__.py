"""The lessons, read from the TOML files beside this one. docs/learning.md says how to write one."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.bots.playbook.goals import Aim
from game.engine.cards import Card, Cards, Suit
from game.engine.hand import Hand
from game.engine.moves import Move, Moves
from game.engine.rules import STANDARD
from game.engine.seats import SEATS, YOU, Seat
from game.engine.standing import Standing
from game.engine.table import Table

FIRST_COURSE = 12  # lessons
RULES_LESSONS = 2  # those that anyone who has finished a match can skip
OFFERS_A_MATCH = (5, FIRST_COURSE)  # the lessons that end with that offer
FOLDER = Path(__file__).parent


class Step(NamedTuple):
    say: str
    right: Moves
    wrong: dict[str, str]  # by the moves that it answers, or "else"
    then: Moves  # the other seats' replies

    def objection(self, move: Move) -> str:
        fitting = (words for moves, words in self.wrong.items() if move in moves.split())
        return next(fitting, self.wrong["else"])


class Scene(NamedTuple):
    hand: Hand
    steps: tuple[Step, ...]
    done: str


class Lesson(NamedTuple):
    number: int
    name: str
    title: str
    blurb: str
    theme: Aim  # of the puzzles that it leads to
    hides: frozenset[str]  # the parts of the table that later lessons teach
    scenes: tuple[Scene, ...]


@cache
def lessons() -> dict[str, Lesson]:
    found = [_lesson(number, path) for number, path in enumerate(sorted(FOLDER.glob("*.toml")), 1)]
    return {lesson.name: lesson for lesson in found}


def _lesson(number: int, path: Path) -> Lesson:
    data, name = tomllib.loads(path.read_text(encoding="utf-8")), path.stem.partition("-")[2]
    scenes = tuple(map(_scene, data["scenes"]))
    theme, hides = Aim(data["theme"]), frozenset(data.get("hides", ()))
    return Lesson(number, name, data["title"], data["blurb"], theme, hides, scenes)


def _scene(data: dict[str, Any]) -> Scene:
    steps = tuple(
        Step(
            step["say"],
            tuple(step["right"].split()),
            step["wrong"],
            tuple(step.get("then", "").split()),
        )
        for step in data["steps"]
    )
    standing = Standing(tuple(data.get("score", (0, 0))), tuple(data.get("bags", (0, 0))))
    table = Table.start(STANDARD, Seat[data.get("dealer", "E")], standing)
    before = data.get("before", "").split()
    script = [*before, *(move for step in steps for move in (step.right[0], *step.then))]
    held = _deal(table, tuple(data["hand"].split()), script)
    unseen = frozenset([YOU] if data.get("face_down") else [])
    return Scene(Hand(b"", table, held, unseen).retrace(before), steps, data["done"])


def _deal(table: Table, yours: Cards, script: list[Move]) -> tuple[Cards, ...]:
    """Each other seat gets the cards that it plays, and any others that it could hold."""
    pack = table.rules.pack
    held: dict[Seat, list[Card]] = {seat: [] for seat in SEATS} | {YOU: list(yours)}
    voids: set[tuple[Seat, Suit]] = set()
    for move in script:
        if not table.is_bidding and table.turn is not YOU:
            held[table.turn].append(move)
            if table.led and table.led is not pack.suit[move]:
                voids.add((table.turn, table.led))
        table = table.after(move)

    def takers(card: Card) -> list[Seat]:
        return [
            seat for seat in SEATS if len(held[seat]) < 13 and (seat, pack.suit[card]) not in voids
        ]

    spare = [card for card in pack.cards if not any(card in cards for cards in held.values())]
    for card in sorted(spare, key=lambda card: len(takers(card))):
        held[min(takers(card), key=lambda seat: len(held[seat]))].append(card)
    return tuple(pack.sort(held[seat]) for seat in SEATS)
