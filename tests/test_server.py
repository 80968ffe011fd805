"""The real server, with awkward clients and on an awkward machine."""

import fcntl
import os
import re
import signal
import socket
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from game.management.commands.serve import THREADS
from tests.server import BEHIND_NGINX, SPADES, free_port, serving, start
from tests.web.remote import Remote

HALF_A_HEADER = b"GET / HTTP/1.1\r\nHost: local"
WHOLE_POST = b"POST /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\nx"


def limited(option):
    """The command, under a limit on open files."""
    return ["sh", "-c", f'ulimit {option} && exec "$@"', "sh", *SPADES]


@pytest.fixture
def connect():
    """Opens a connection, sends some bytes and leaves it open."""
    with ExitStack() as stack:

        def to(url, sent=b""):
            address = ("127.0.0.1", urlsplit(url).port)
            connection = stack.enter_context(socket.create_connection(address, timeout=15))
            connection.sendall(sent)
            return connection

        yield to


@pytest.fixture(scope="module")
def cramped():
    """A server with room for 128 connections."""
    with serving(command=limited("-n 256")) as address:
        yield address


def test_the_spare_connections_of_four_browsers_do_not_stall_a_move(url, connect):
    """Each would hold up a worker for 5 s. Worse clients are nginx's job: see the benchmarks."""
    for _ in range(4 * 6):
        connect(url)
    with Remote(url, timeout=4) as player:
        player.open()
        assert [player.move().status for _ in range(3)] == [200] * 3


def test_one_thread_serves_a_game_too():
    with serving(flags=BEHIND_NGINX) as url, Remote(url) as player:
        player.open()
        assert player.move().getheader("Connection") == "close"


def test_a_whole_post_is_answered_while_other_threads_are_waiting(cramped, connect):
    for _ in range(20):
        connect(cramped, HALF_A_HEADER)
    assert connect(cramped, WHOLE_POST).recv(12) == b"HTTP/1.1 403"


def test_half_sent_requests_are_dropped_even_when_they_hold_every_thread(url, connect):
    half_a_body = b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 7\r\n\r\nmove=1"
    stuck = [connect(url, sent) for sent in (HALF_A_HEADER, half_a_body) * 2 * THREADS]
    with Remote(url, timeout=15) as player:
        assert player.request("GET", "/healthz").status == 200
    assert {connection.recv(12) for connection in stuck} == {b"", b"HTTP/1.1 400"}


def test_clients_that_never_hang_up_do_not_stall_other_players(url, connect):
    """gunicorn would wait 2 s for each of them in turn."""
    lingering = [connect(url, b"GET /healthz HTTP/1.0\r\n\r\n") for _ in range(20)]
    assert {connection.recv(12) for connection in lingering} == {b"HTTP/1.0 200"}
    with Remote(url, timeout=15) as player:
        assert {player.request("GET", "/healthz").status for _ in range(20)} == {200}


def test_a_client_that_never_reads_does_not_stall_other_players(url, connect):
    deaf = connect(url)
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    token = "a" * 32
    stale_move = WHOLE_POST.replace(b"/healthz", b"/").replace(
        b"Host", f"Cookie: spades-csrf={token}\r\nX-CSRFToken: {token}\r\nHost".encode()
    )
    with Remote(url, timeout=15) as player:
        for _ in range(30):  # each reply is a whole page, and together they overfill any buffer
            deaf.sendall(stale_move)
            assert player.request("GET", "/healthz").status == 200
    assert deaf.recv(12) == b"HTTP/1.1 200"


def test_a_low_limit_on_open_files_is_raised():
    with serving(command=limited("-Sn 64")) as url, ExitStack() as connections:
        players = [connections.enter_context(Remote(url)) for _ in range(100)]
        assert {player.request("GET", "/healthz").status for player in players * 2} == {200}


def test_connections_beyond_the_limit_wait_and_cost_no_player_theirs(cramped, connect):
    with Remote(cramped) as player:
        player.open()
        crowd = [connect(cramped) for _ in range(300)]
        time.sleep(1)  # the worker takes on as many as it may
        for connection in crowd:
            connection.close()
        assert player.move().status == 200
    assert connect(cramped, WHOLE_POST).recv(12) == b"HTTP/1.1 403"


def test_ctrl_c_does_not_wait_for_a_slow_sender(tmp_path, connect):
    port = free_port()
    with (tmp_path / "log").open("w") as log:
        server = start(port, log=log)
        connect(f"//:{port}", HALF_A_HEADER)
        assert connect(f"//:{port}", WHOLE_POST).recv(12) == b"HTTP/1.1 403"
        server.send_signal(signal.SIGINT)
        assert server.wait() == 0
    assert "SIGKILL" not in (tmp_path / "log").read_text()


def test_requests_sent_back_to_back_are_all_answered(url, connect):
    with connect(url, WHOLE_POST * 3 + b"GET /healthz HTTP/1.0\r\n\r\n").makefile("rb") as replies:
        assert re.findall(rb"HTTP/1.. (\d+)", replies.read()) == [b"403"] * 3 + [b"200"]


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4097\r\n\r\n", b"413"),
        (b"GET /?" + b"a=1&" * 51 + b" HTTP/1.1\r\nHost: localhost\r\n\r\n", b"400"),
        (b"GET /" + b"a" * 4094 + b" HTTP/1.1\r\n\r\n", b"414"),
        (b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 101 + b"\r\n", b"431"),
        (b"GET / HTTP/1.1\r\nA: " + b"b" * 32_768 + b"\r\n\r\n", b"431"),
    ],
    ids=["body", "fields", "line", "headers", "header"],
)
def test_each_stated_limit_is_refused_as_the_docs_say(url, connect, sent, status):
    assert connect(url, sent).recv(12) == b"HTTP/1.1 " + status


@pytest.mark.parametrize("parameter", ["charset=hex", "a*=bogus'en'%41", "boundary*=bogus''%41"])
def test_a_content_type_that_cannot_be_decoded_is_ignored(url, parameter):
    with Remote(url) as player:
        headers = {"Content-Type": f"text/plain; {parameter}"}
        assert player.request("GET", "/?a=b", headers=headers).status == 200


def test_a_form_part_that_cannot_be_decoded_is_refused(url):
    part = "--b\r\nContent-Disposition: form-data; name*=bogus'en'%41\r\n\r\nx\r\n--b--\r\n"
    with Remote(url) as player:
        player.open()
        headers = {"Content-Type": "multipart/form-data; boundary=b"}
        assert player.request("POST", "/", part, headers).status in (400, 403)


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


def test_other_apps_cookies_are_no_trouble(url):
    with Remote(url) as player:
        theirs = {"sessionid": "a" * 32, "csrftoken": "b" * 32, "other": '"' + "\\" * 20_000 + '"'}
        player.cookies |= theirs
        player.open()
        assert [player.move().status for _ in range(3)] == [200] * 3
        assert player.cookies.items() >= theirs.items()
