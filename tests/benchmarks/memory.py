"""One worker's memory over many matches, under every preset and with reviews. Needs Linux."""

import sys
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode

from game.engine.rules import PRESETS
from tests.server import free_port, start
from tests.web.remote import Remote

MOVES = int(sys.argv[1]) if sys.argv[1:] else 100_000


def worker_megabytes(server):
    (worker,) = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return int(Path(f"/proc/{worker}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def play(player):
    """Yields after each move."""
    for rules in cycle(PRESETS.values()):
        fields = player.open("/new/").hidden | rules.fields | {"level": "expert"}
        assert player.request("POST", "/new/", urlencode(fields)).status == 302
        player.open()
        while 'value="new"' not in player.html:
            assert player.move().status == 200
            yield
        player.request("GET", "/review/1/")


def main():
    port = free_port()
    server = start(port)
    try:
        moves = play(Remote(f"http://127.0.0.1:{port}"))
        for made, _ in zip(range(1, MOVES + 1), moves, strict=False):
            if made % (MOVES // 10) == 0:
                print(f"after {made:,} moves: {worker_megabytes(server):.1f} MB", flush=True)
    finally:
        server.terminate()


if __name__ == "__main__":
    main()
