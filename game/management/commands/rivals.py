import json
from argparse import ArgumentParser
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.bots.arena import Arena, Estimate
from game.bots.levels import LEVELS
from game.bots.rivals import PAIRS, Pair
from game.bots.rivals.habits import HABITS
from game.engine.rules import STANDARD


class Command(BaseCommand):
    help = "Print each rival pair as a line of JSON, from the lowest rung."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--measure",
            type=int,
            metavar="DEALS",
            help="add each pair's lead over the rung below, and its habit beside the expert's",
        )
        parser.add_argument("--seed", default="1")

    def handle(self, *, measure: int | None, seed: str, **options: Any) -> None:
        if measure is not None and measure < 20:
            raise CommandError("--measure needs 20 deals or more")
        below = "easy"
        for pair in PAIRS.values():
            line = {
                "level": pair.level,
                "rung": pair.rung,
                "names": pair.names,
                "habit": pair.habit,
            }
            figures = _measured(pair, below, measure, seed) if measure else {}
            self.stdout.write(json.dumps(line | figures))
            self.stdout.flush()
            below = pair.level


def _measured(pair: Pair, below: str, deals: int, seed: str) -> dict[str, Any]:
    """The lowest rung is set against `easy`. Habits are counted against `normal`."""
    arena = Arena(pair.choose, LEVELS[below], STANDARD, seed)
    lead = Estimate.of([arena.deal_pair(number) for number in range(deals)])
    habit = HABITS[pair.measure]

    def rate(level: str) -> float:
        table = Arena(LEVELS[level], LEVELS["normal"], STANDARD, seed)
        hands = (played for number in range(deals // 4) for played in table.hands(number))
        return round(fmean(each for hand, side in hands for each in habit.figures(hand, side)), 3)

    return {
        "over": below,
        "lead": round(lead.mean, 1),
        "error": round(lead.error, 1),
        "measure": habit.words,
        "theirs": rate(pair.level),
        "experts": rate("expert"),
    }
