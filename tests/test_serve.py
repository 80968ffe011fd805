"""The `spades` command and the real server."""

import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from tests.server import ROOT, SPADES, environment, free_port, serving, start
from tests.web.remote import Remote


def spades(*arguments, **settings):
    command, env = [*SPADES, *arguments], environment(**settings)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


def assert_one_line_error(result, fix):
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert fix in result.stderr


@pytest.mark.parametrize(
    ("arguments", "settings", "fix"),
    [
        ([], {"SPADES_HTTPS": "maybe"}, "Set it to 1 or 0"),
        ([], {"SPADES_ALLOWED_HOSTS": "https://cards.example"}, "no scheme or port"),
        ([], {"SPADES_SECRET_KEY": "", "XDG_STATE_HOME": __file__}, "Set SPADES_SECRET_KEY"),
        (["serve", "--bind", "8000"], {}, "must be HOST:PORT"),
        (["serve", "--workers", "0"], {}, "1 or more"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_the_fix(arguments, settings, fix):
    assert_one_line_error(spades(*arguments, **settings), fix)


def test_a_port_in_use_gets_one_line_too(url):
    assert_one_line_error(
        spades("serve", "--bind", urlsplit(url).netloc), "Pick another with --bind"
    )


def test_servers_starting_together_agree_on_one_private_key(tmp_path):
    script = "from spadesweb.environment import secret_key; print(secret_key())"
    env = environment(SPADES_SECRET_KEY="", XDG_STATE_HOME=str(tmp_path))
    with ThreadPoolExecutor(6) as pool:
        commands = [[sys.executable, "-c", script]] * 6
        keys = set(pool.map(lambda c: subprocess.check_output(c, env=env, text=True), commands))
    (file,) = (tmp_path / "spades").iterdir()
    assert keys == {file.read_text() + "\n"}
    assert file.stat().st_mode & 0o777 == 0o600


def test_with_https_the_deploy_check_is_clean_and_cookies_are_secure():
    result = spades("check", "--deploy", "--fail-level=WARNING", SPADES_HTTPS="1")
    assert "no issues (0 silenced)" in result.stdout
    with serving(SPADES_HTTPS="1") as url, Remote(url) as plain:
        assert plain.request("GET", "/").status == 301
        proxied = plain.request("GET", "/", headers={"X-Forwarded-Proto": "https"})
        cookies = proxied.headers.get_all("Set-Cookie")
        assert ["Secure" in cookie for cookie in cookies] == [True, True]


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


def test_the_wheel_serves_a_playable_game_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    script = f"from spadesweb import cli; assert {str(tmp_path)!r} in cli.__file__; cli.main()"
    with (
        serving(command=[sys.executable, "-c", script], cwd=tmp_path) as url,
        Remote(url) as player,
    ):
        files = [link["href"] for link in player.open().find("link")]
        assert {player.request("GET", file).status for file in files} == {200}
        assert player.move().status == 200
