"""The real server, as a subprocess."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import URLError
from urllib.request import urlopen

ROOT = Path(__file__).parent.parent
SPADES = [sys.executable, str(ROOT / "manage.py")]
BEHIND_NGINX = ("--threads", "1")
KEY = "the key that tests and benchmarks share, which is long enough for the deploy check"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**changes):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SPADES_")}
    return kept | {"SPADES_SECRET_KEY": KEY} | changes


def start(
    port, *, workers=1, flags=(), command=SPADES, cwd=None, log=subprocess.DEVNULL, **settings
):
    process = subprocess.Popen(
        [*command, "serve", "--bind", f"127.0.0.1:{port}", "--workers", str(workers), *flags],
        env=environment(**settings),
        cwd=cwd,
        stderr=log,
        start_new_session=True,
    )
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        try:
            with urlopen(f"http://127.0.0.1:{port}/healthz", timeout=60):
                return process
        except (URLError, ConnectionError):
            time.sleep(0.02)
    process.kill()
    raise RuntimeError("The server did not start. Run `spades serve` to see why.")


@contextmanager
def serving(**options):
    port = free_port()
    process = start(port, **options)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()
