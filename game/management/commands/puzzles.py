import json
from typing import Any

from django.core.management.base import BaseCommand

from game.bots.protocol import write_position
from game.learning.puzzles import puzzles


class Command(BaseCommand):
    help = "Print each puzzle as a line of JSON."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        for puzzle in puzzles().values():
            line = {
                "number": puzzle.number,
                "theme": puzzle.theme,
                "difficulty": puzzle.difficulty,
                "position": write_position(puzzle.hand.mover),
                "answers": puzzle.answers,
            }
            self.stdout.write(json.dumps(line))
