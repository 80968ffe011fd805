"""The cost of a move against expert bots, interleaved with the floor, and of the coach."""

import sys
from collections import defaultdict
from itertools import product
from statistics import median, quantiles
from time import perf_counter
from urllib.parse import urlencode

import tests.standalone  # noqa: F401
from game.bots import expert
from game.engine.rules import PRESETS
from tests import scenes
from tests.playouts import turns
from tests.server import free_port, start
from tests.web.remote import HIDDEN, Remote

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 4000
HANDS = {"hand 1": 1, "hand 60": 60}


def measure(url):
    players = {name: Remote(url) for name in ("floor", "matches", *HANDS)}
    players["floor"].open("/floor/")
    players["matches"].cookies["spades-session"] = scenes.cookie(scenes.fresh(level="expert"))
    players["matches"].open()
    times = defaultdict(list)
    for done in range(ROUNDS):
        for name, player in players.items():
            if name in HANDS and (not done or 'id="summary"' in player.html):
                mode = scenes.at_hand(HANDS[name], level="expert", match=done)
                player.cookies["spades-session"] = scenes.cookie(mode)
                player.open()
            assert player.move("/floor/" if name == "floor" else "/").status == 200
            times[name].append(player.seconds)
    return {name: 1000 * median(seconds) for name, seconds in times.items()}


def review_milliseconds(url):
    with Remote(url) as player:
        player.cookies["spades-session"] = scenes.cookie(scenes.at_hand(60))
        times = []
        for trick, number in product(range(14), range(30, 60)):
            assert player.request("GET", f"/review/{number}/?trick={trick}").status == 200
            times.append(1000 * player.seconds)
    return times


def hint_milliseconds(url):
    with Remote(url) as player:
        player.open()
        times = []
        while len(times) < ROUNDS // 4:
            if 'value="hint"' in player.html:
                body = urlencode([*HIDDEN.findall(player.html), ("command", "hint")])
                assert b"notice" in player.request("POST", "/", body, {"HX-Request": "true"}).body
                times.append(1000 * player.seconds)
            player.move()
    return times


def decision_milliseconds():
    """Each preset's first hand loads the weights and fills the tables, so it is left out."""
    times = []

    def timed(view):
        began = perf_counter()
        move = expert.choose(view)
        times.append(1000 * (perf_counter() - began))
        return move

    for rules, seed in product(PRESETS.values(), range(30)):
        turns(rules, seed, timed if seed else expert.choose)
    return times


def main():
    port, began = free_port(), perf_counter()
    server = start(port, command=[sys.executable, "-m", "tests.benchmarks.floor"])
    print(f"first answer after {perf_counter() - began:.2f} s")
    url = f"http://127.0.0.1:{port}"
    try:
        costs = measure(url)
        others = {"hint": hint_milliseconds(url), "review": review_milliseconds(url)}
    finally:
        server.terminate()
    for name, times in (others | {"the expert's decision": decision_milliseconds()}).items():
        middle, high = median(times), quantiles(times, n=20)[-1]
        print(f"{name}: median {middle:.1f} ms, 95% {high:.1f} ms, most {max(times):.1f} ms")
    for name, cost in costs.items():
        print(f"{name}: median {cost:.2f} ms, {cost / costs['floor']:.2f} times the floor")


if __name__ == "__main__":
    main()
