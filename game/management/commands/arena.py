from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import median
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.bots.arena import Arena, Estimate
from game.bots.levels import LEVELS
from game.engine.rules import PRESETS


class Command(BaseCommand):
    help = "Play two levels against each other on duplicate deals, and print the first's lead."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("first", choices=LEVELS)
        parser.add_argument("second", choices=LEVELS)
        parser.add_argument("--preset", choices=PRESETS, default="standard")
        parser.add_argument(
            "--deals", type=int, default=500, help="hands at 0-0, each played from every side"
        )
        parser.add_argument("--matches", type=int, default=100, help="each played from every side")
        parser.add_argument("--seed", default="1")

    def handle(self, *, first: str, second: str, deals: int, matches: int, **options: Any) -> None:
        if min(deals, matches) < 0 or 1 in (deals, matches):
            raise CommandError("--deals and --matches must each be 0, or at least 2")
        arena = Arena(LEVELS[first], LEVELS[second], PRESETS[options["preset"]], options["seed"])
        self.stdout.write(f"{first} against {second}, {options['preset']} rules, 95% intervals")
        if deals:
            lead = Estimate.of([arena.deal_pair(n) for n in self.counting(deals, "deals")])
            self.stdout.write(f"{lead.mean:+.1f} ± {lead.error:.1f} points a hand")
        if matches:
            pairs = [arena.match_pair(n) for n in self.counting(matches, "matches")]
            won = Estimate.of([100 * share for share, _ in pairs])
            lengths = [length for _, both in pairs for length in both]
            self.stdout.write(f"{won.mean:.1f}% ± {won.error:.1f} of matches won")
            self.stdout.write(f"hands in a match: median {median(lengths):g}, most {max(lengths)}")

    def counting(self, total: int, what: str) -> Iterator[int]:
        for done in range(1, total + 1):
            yield done
            if done % max(total // 20, 1) == 0 or done == total:
                ending = "\n" if done == total else "\r"
                self.stderr.write(f"{done} of {total} {what}", style_func=str, ending=ending)
