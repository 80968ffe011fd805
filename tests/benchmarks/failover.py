"""Play through nginx among awkward clients, and while servers hang or are killed and restarted.

Needs nginx and openssl on PATH. Each position is compared with the same match played offline.
"""

import os
import signal
import socket
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from threading import Event, Thread
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from game.engine.rules import PRESETS
from tests import scenes, server
from tests.browser.chromium import launch
from tests.server import BEHIND_NGINX, free_port
from tests.web.remote import Remote

from .nginx import proxying

MATCHES = 4
PATIENCE = 6  # seconds, as the page has
AWKWARD = {
    "half a header": b"GET / HTTP/1.1\r\nHost: local",
    "no blank line": b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n",
    "half a body": b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 40\r\n\r\nmove=3",
    "no hanging up": b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
    "silence": b"",
}

start = partial(server.start, flags=BEHIND_NGINX)


@contextmanager
def unreliable(port):
    """A server that is killed and restarted again and again, once the event given is set."""
    go, done = Event(), Event()

    def keep_killing(process):
        while not done.wait(1.5):
            if go.is_set():
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()
                done.wait(1)
                process = start(port, SPADES_HTTPS="1")
        process.terminate()
        process.wait()

    killer = Thread(target=keep_killing, args=[start(port, SPADES_HTTPS="1")])
    killer.start()
    try:
        yield go
    finally:
        done.set()
        killer.join()


def play_match(page, url, number, port):
    mode = scenes.fresh(number, PRESETS["quick"])
    cookies = scenes.cookies(mode).items()
    page.context.add_cookies(
        [{"name": name, "value": value, "url": url} for (_, name), value in cookies]
    )
    moves = retries = 0
    with unreliable(port) as killing:
        page.goto(url)
        killing.set()
        while not mode.match.is_over:
            move = scenes.next_move(mode)
            mode = mode.move(move)
            if len(mode.view.cards) == 1:  # which plays itself
                mode = mode.move(scenes.next_move(mode))
            page.wait_for_timeout(620)  # or it may be taken for a double tap
            if page.locator(f'details [value="{move}"]').count():
                page.click(".choices summary")
            page.locator(f'[name=move][value="{move}"]').click()
            arrived = (
                f'#moves:not(:has(.cues i)):has([name=position][value="{mode.position_hash}"])'
            )
            while page.wait_for_selector(f"{arrived}, #trouble:visible").get_attribute("role"):
                page.click("#trouble button")
                retries += 1
            moves += 1
    assert all(cookie["secure"] for cookie in page.context.cookies())
    print(f"match {number + 1}: {moves} moves, {retries} retries, every position as expected")


def with_one_killed():
    steady, failing = free_port(), free_port()
    with ExitStack() as stack:
        url = stack.enter_context(proxying([steady, failing], tls=True, retries=False))
        stack.callback(start(steady, SPADES_HTTPS="1").terminate)
        browser = launch(stack.enter_context(sync_playwright()))
        page = browser.new_page(ignore_https_errors=True)
        page.add_init_script(
            """localStorage["spades.settings"] = '{"version": 1, "speed": "instant"}'"""
        )
        for number in range(MATCHES):
            play_match(page, url, number, failing)


def with_one_hung(moves=24):
    ports = [free_port(), free_port()]
    with ExitStack() as stack:
        stack.callback(start(ports[0]).terminate)
        hung = start(ports[1])
        stack.callback(os.killpg, hung.pid, signal.SIGKILL)
        player = Remote(stack.enter_context(proxying(ports)), timeout=PATIENCE)
        player.open()
        os.killpg(hung.pid, signal.SIGSTOP)
        waits = []
        for _ in range(moves):
            assert player.move().status == 200
            waits.append(player.seconds)
    print(f"one server hung: all {moves} moves answered, the slowest in {max(waits):.1f} s")


def with_both_paused(seconds=6.5):
    """Long enough for a request to time out on each, which must not mark either as down."""
    ports = [free_port(), free_port()]
    with ExitStack() as stack:
        both = [start(port) for port in ports]
        for process in both:
            stack.callback(os.killpg, process.pid, signal.SIGKILL)
        player = Remote(stack.enter_context(proxying(ports)))
        player.open()
        for process in both:
            os.killpg(process.pid, signal.SIGSTOP)
        began = time.monotonic()
        assert player.move().status == 504
        time.sleep(max(seconds - (time.monotonic() - began), 0))
        for process in both:
            os.killpg(process.pid, signal.SIGCONT)
        assert player.move().status == 200
    print(f"both servers paused: the next move was answered in {player.seconds:.2f} s")


def with_awkward_clients(each=100):
    with server.serving(flags=BEHIND_NGINX) as direct, ExitStack() as stack:
        url = stack.enter_context(proxying([urlsplit(direct).port]))
        for sent in [*AWKWARD.values()] * each:
            address = ("127.0.0.1", urlsplit(url).port)
            stack.enter_context(socket.create_connection(address)).sendall(sent)
        player, waits = Remote(url, timeout=PATIENCE), []
        player.open()
        for _ in range(10):
            assert player.move().status == 200
            waits.append(player.seconds)
        player.cookies["others"] = "x" * 12_000
        assert player.move().status == 200
    print(f"{each * len(AWKWARD)} awkward clients: the slowest of 10 moves took {max(waits):.2f} s")


if __name__ == "__main__":
    with_awkward_clients()
    with_both_paused()
    with_one_hung()
    with_one_killed()
