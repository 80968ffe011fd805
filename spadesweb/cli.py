"""The `spades` command: Django's management commands, with `serve` as the default."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from . import environment


def main() -> None:
    environment.prepare()
    arguments = sys.argv[1:]
    if arguments[:1] == ["runserver"]:
        os.environ.setdefault("SPADES_DEBUG", "1")
    try:
        # Django would hide a bad setting behind "Unknown command".
        environment.check()
        execute_from_command_line([sys.argv[0], *(arguments or ["serve"])])
    except ImproperlyConfigured as error:
        sys.exit(f"spades: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # Python would complain again as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
