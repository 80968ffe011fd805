from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.engine.verify import LARGEST_RECORD, verify


class Command(BaseCommand):
    help = "Check a finished match's record: its hash, every deal, every move and the score."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                record = verify(source.read(LARGEST_RECORD + 1))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        except ValueError as error:
            raise CommandError(f"{file}: {error}") from error
        first, last = record["hands"][0]["number"], record["hands"][-1]["number"]
        self.stdout.write(f"Hands {first} to {last} check out, and {record['winner']} won.")
        if first > 1:
            self.stdout.write("The earlier hands are kept only as totals, so were not checked.")
        self.stdout.write(f"Compare this hash with the one shown earlier:\n{record['commitment']}")
