import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from game.bots.levels import DEFAULT_LEVEL, LEVELS
from game.bots.protocol import answers


class Command(BaseCommand):
    help = "Read one JSON position a line, and print one move a line."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)

    def handle(self, *, level: str, **options: Any) -> None:
        for answer in answers(LEVELS[level], sys.stdin.buffer):
            self.stdout.write(answer)
            self.stdout.flush()
