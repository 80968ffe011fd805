import sys
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand

from game.bots.levels import LEVELS
from game.bots.protocol import answers
from game.coach.report import report


class Command(BaseCommand):
    help = "Read one JSON position a line, and print the hint and every option's forecast."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--level", choices=LEVELS, default="expert", help="the opponents', for the odds"
        )

    def handle(self, *, level: str, **options: Any) -> None:
        for answer in answers(partial(report, level=level), sys.stdin.buffer):
            self.stdout.write(answer)
            self.stdout.flush()
