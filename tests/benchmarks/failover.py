"""Play through nginx while one of two servers hangs, and while one is killed and restarted.

Needs nginx and openssl on PATH. Each position is compared with the same match played offline.
"""

import os
import signal
from contextlib import ExitStack, contextmanager
from threading import Event, Thread

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from game.engine.rules import PRESETS
from tests import scenes
from tests.browser.chromium import launch
from tests.server import free_port, start
from tests.web.remote import Remote

from .nginx import proxying

MATCHES = 4
PATIENCE = 6  # seconds, as the page has


@contextmanager
def unreliable(port):
    """A server that is killed and restarted again and again, once the event given is set."""
    go, done = Event(), Event()

    def keep_killing(server):
        while not done.wait(1.5):
            if go.is_set():
                os.killpg(server.pid, signal.SIGKILL)
                server.wait()
                done.wait(1)
                server = start(port, SPADES_HTTPS="1")
        server.terminate()
        server.wait()

    killer = Thread(target=keep_killing, args=[start(port, SPADES_HTTPS="1")])
    killer.start()
    try:
        yield go
    finally:
        done.set()
        killer.join()


def play_match(page, url, number, port):
    sitting = scenes.fresh(number, PRESETS["quick"])
    page.context.add_cookies([{"name": "sessionid", "value": scenes.cookie(sitting), "url": url}])
    moves = retries = 0
    with unreliable(port) as killing:
        page.goto(url)
        killing.set()
        while not sitting.match.is_over:
            move = scenes.next_move(sitting)
            sitting = sitting.move(move)
            page.wait_for_timeout(420)  # or it may be taken for a double tap
            page.locator(f'[name=move][value="{move}"]').click()
            arrived = f'#moves:not(:has(.cues i)):has([name=position][value="{sitting.position}"])'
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
        page = browser.new_page(ignore_https_errors=True, reduced_motion="reduce")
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


if __name__ == "__main__":
    with_one_hung()
    with_one_killed()
