"""Matches in Chromium through nginx, over TLS, while one of two servers is killed and restarted.

Needs nginx and openssl on PATH. Each position is compared with the same match played offline.
"""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from game.engine.rules import PRESETS
from tests import scenes
from tests.browser.chromium import launch
from tests.server import free_port, start

MATCHES = 4
# nginx is told not to try the other server, so that every failure reaches the page.
NGINX = """
daemon off; pid nginx.pid; error_log error.log; events {{}}
http {{
    access_log off;
    upstream spades {{ server 127.0.0.1:{0} max_fails=0; server 127.0.0.1:{1} max_fails=0; }}
    server {{
        listen 127.0.0.1:{2} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        location / {{
            proxy_pass http://spades;
            proxy_next_upstream off;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-Proto $scheme;
        }}
    }}
}}
"""
CERTIFICATE = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"


def start_nginx(folder, ports):
    files = ["-keyout", "key.pem", "-out", "cert.pem"]
    subprocess.run([*CERTIFICATE.split(), *files], cwd=folder, check=True, capture_output=True)
    Path(folder, "nginx.conf").write_text(NGINX.format(*ports))
    return subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf"])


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


def main():
    ports = [free_port() for _ in range(3)]

    with ExitStack() as stack:
        stack.callback(start_nginx(stack.enter_context(TemporaryDirectory()), ports).terminate)
        stack.callback(start(ports[0], SPADES_HTTPS="1").terminate)
        browser = launch(stack.enter_context(sync_playwright()))
        page = browser.new_page(ignore_https_errors=True, reduced_motion="reduce")
        for number in range(MATCHES):
            play_match(page, f"https://127.0.0.1:{ports[2]}/", number, ports[1])


if __name__ == "__main__":
    main()
