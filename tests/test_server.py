"""The real server, with awkward clients and on an awkward machine."""

import fcntl
import os
import re
import socket
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.server import SPADES, free_port, serving, start
from tests.web.remote import Remote


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: local",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 0\r\n",
        b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 40\r\n\r\nmove=3",
        b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
    ],
    ids=["nothing", "half a header", "no blank line", "half a body", "no hanging up"],
)
def test_idle_connections_do_not_stall_other_players(url, sent):
    with ExitStack() as idle, Remote(url, timeout=15) as player:
        for _ in range(100):
            connection = socket.create_connection(("127.0.0.1", urlsplit(url).port))
            idle.enter_context(connection).sendall(sent)
        player.open()
        assert [player.move().status for _ in range(3)] == [200] * 3


def test_a_low_limit_on_open_files_does_not_cost_players_their_connections():
    limited = ["sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *SPADES]
    with serving(command=limited) as url, ExitStack() as connections:
        players = [connections.enter_context(Remote(url)) for _ in range(100)]
        assert {player.request("GET", "/healthz").status for player in players * 2} == {200}


def test_requests_sent_back_to_back_are_all_answered(url):
    post = b"POST /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\nx"
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=15) as connection:
        connection.sendall(post * 3 + b"GET /healthz HTTP/1.0\r\n\r\n")
        with connection.makefile("rb") as replies:
            assert re.findall(rb"HTTP/1.. (\d+)", replies.read()) == [b"403"] * 3 + [b"200"]


def test_a_charset_that_is_not_for_text_is_ignored(url):
    with Remote(url) as player:
        headers = {"Content-Type": "text/plain; charset=hex"}
        assert player.request("GET", "/?a=b", headers=headers).status == 200


def test_sigterm_lets_a_request_finish_and_the_log_holds_no_cookie(tmp_path):
    port = free_port()
    with (tmp_path / "log").open("w") as log, Remote(f"http://127.0.0.1:{port}") as player:
        server = start(port, log=log)
        player.open()
        player.request("GET", "/nowhere")
        player.request("GET", "/", headers={"Host": "elsewhere.example"})
        body, slow = player.next_move().encode(), HTTPConnection("127.0.0.1", port)
        slow.request("POST", "/", headers=player.headers | {"Content-Length": len(body)})
        time.sleep(1)
        server.terminate()
        time.sleep(0.5)
        slow.send(body)
        assert slow.getresponse().status == 302
        slow.close()
    assert server.wait() == 0
    logged = (tmp_path / "log").read_text()
    assert "Not Found: /nowhere" in logged
    assert not any(text in logged for text in ("Traceback", *player.cookies.values()))


def test_the_static_files_are_locked_against_clean_ups_and_removed_at_the_end(tmp_path):
    with serving(TMPDIR=str(tmp_path)):
        (root,) = tmp_path.iterdir()
        cleaner = os.open(root, os.O_RDONLY)
        with pytest.raises(BlockingIOError):
            fcntl.flock(cleaner, fcntl.LOCK_EX | fcntl.LOCK_NB)
        os.close(cleaner)
    assert not root.exists()
