import sys
from typing import Any

from django.core.management.base import BaseCommand

from game.bots.protocol import answers
from game.coach.report import report


class Command(BaseCommand):
    help = "Read one JSON position a line, and print the hint and every option's forecast."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        for answer in answers(report, sys.stdin.buffer):
            self.stdout.write(answer)
            self.stdout.flush()
