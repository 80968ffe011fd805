"""The cost of a move against expert bots, interleaved with the floor. Needs Linux."""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import perf_counter

import tests.standalone  # noqa: F401
from tests import scenes
from tests.server import free_port, start
from tests.web.remote import Remote

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 6000
HANDS = {"hand 1": 1, "hand 60": 60}


def worker_megabytes(server):
    (worker,) = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return int(Path(f"/proc/{worker}/statm").read_text().split()[1]) * 4096 / 1e6


def measure(url, server):
    players = {name: Remote(url) for name in ("floor", "matches", *HANDS)}
    players["floor"].open("/floor/")
    players["matches"].cookies["sessionid"] = scenes.cookie(scenes.fresh(level="expert"))
    players["matches"].open()
    times = defaultdict(list)
    for done in range(ROUNDS):
        for name, player in players.items():
            if name in HANDS and (not done or 'id="summary"' in player.html):
                sitting = scenes.at_hand(HANDS[name], level="expert", match=done)
                player.cookies["sessionid"] = scenes.cookie(sitting)
                player.open()
            assert player.move("/floor/" if name == "floor" else "/").status == 200
            times[name].append(player.seconds)
        if (done + 1) % (ROUNDS // 4) == 0:
            print(f"worker after {4 * (done + 1)} requests: {worker_megabytes(server):.1f} MB")
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


def review_milliseconds(url):
    with Remote(url) as player:
        player.cookies["sessionid"] = scenes.cookie(scenes.at_hand(60))
        times = [(player.open(f"/review/{n}/"), player.seconds)[1] for n in range(30, 60)]
    return 1000 * median(times), 1000 * max(times)


def main():
    port, began = free_port(), perf_counter()
    server = start(port, command=[sys.executable, "-m", "tests.benchmarks.floor"])
    print(f"first answer after {perf_counter() - began:.2f} s")
    try:
        costs = measure(f"http://127.0.0.1:{port}", server)
        print(
            "review: median {:.0f} ms, most {:.0f} ms".format(
                *review_milliseconds(f"http://127.0.0.1:{port}")
            )
        )
    finally:
        server.terminate()
    for name, cost in costs.items():
        print(f"{name}: median {cost:.2f} ms, {cost / costs['floor']:.2f} times the floor")


if __name__ == "__main__":
    main()
