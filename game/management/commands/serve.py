import errno
import os
import socket
from argparse import ArgumentParser
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from spadesweb.environment import secret_key

SHORTEST_KEY = 50
THREADS = 32  # a browser opens up to six connections, and a silent one holds a thread for 5 s


class Command(BaseCommand):
    help = "Serve the game with gunicorn and WhiteNoise."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--bind", default="127.0.0.1:8000", metavar="HOST:PORT")
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))
        parser.add_argument("--threads", type=int, default=THREADS, help="1 is best behind nginx")

    def handle(self, *, bind: str, workers: int, threads: int, **options: Any) -> None:
        if min(workers, threads) < 1:
            raise CommandError("--workers and --threads must each be 1 or more")
        if len(secret_key()) < SHORTEST_KEY:  # any other trouble with the key shows now too
            self.stderr.write(
                f"Warning: SPADES_SECRET_KEY is under {SHORTEST_KEY} characters. "
                "Whoever guesses it can see every card."
            )
        if find_spec("fcntl") is None:  # Windows, where gunicorn does not import
            call_command("runserver", bind, use_reloader=False, use_static_handler=False)
            return
        from spadesweb.server import serve  # noqa: PLC0415

        serve(listen(bind), workers, threads)


def listen(bind: str) -> socket.socket:
    """Bind here, because gunicorn would retry a busy port for seconds and log each attempt."""
    try:
        address = urlsplit(f"//{bind}")
        host, port = address.hostname or "", address.port
    except ValueError:
        port = None
    if port is None:
        raise CommandError(f"--bind must be HOST:PORT, such as 127.0.0.1:8000, not {bind!r}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = "the port is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise CommandError(f"Cannot listen on {bind}: {cause}. Pick another with --bind.") from None
