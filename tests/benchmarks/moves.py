"""The cost of a move against expert bots, interleaved with the floor."""

import sys
from collections import defaultdict
from statistics import median
from time import perf_counter

import tests.standalone  # noqa: F401
from tests import scenes
from tests.server import free_port, start
from tests.web.remote import Remote

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 4000
HANDS = {"hand 1": 1, "hand 60": 60}


def measure(url):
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
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


def review_milliseconds(url):
    with Remote(url) as player:
        player.cookies["sessionid"] = scenes.cookie(scenes.at_hand(60))
        times = []
        for number in range(30, 60):
            assert player.request("GET", f"/review/{number}/").status == 200
            times.append(1000 * player.seconds)
    return times


def main():
    port, began = free_port(), perf_counter()
    server = start(port, command=[sys.executable, "-m", "tests.benchmarks.floor"])
    print(f"first answer after {perf_counter() - began:.2f} s")
    url = f"http://127.0.0.1:{port}"
    try:
        costs, reviews = measure(url), review_milliseconds(url)
    finally:
        server.terminate()
    print(f"review: median {median(reviews):.0f} ms, most {max(reviews):.0f} ms")
    for name, cost in costs.items():
        print(f"{name}: median {cost:.2f} ms, {cost / costs['floor']:.2f} times the floor")


if __name__ == "__main__":
    main()
