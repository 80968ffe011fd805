"""The `spades` command: its settings, its key and its wheel."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from tests.server import ROOT, SPADES, environment, serving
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


def test_the_log_says_when_a_key_is_generated(tmp_path):
    with (tmp_path / "log").open("w") as log:
        for _ in range(2):
            with serving(log=log, SPADES_SECRET_KEY="", XDG_STATE_HOME=str(tmp_path)):
                pass
    logged = (tmp_path / "log").read_text()
    assert logged.count(f"Generated a new secret key in {tmp_path}") == 1
    assert (tmp_path / "spades" / "secret-key").read_text() not in logged


def test_with_https_the_deploy_check_is_clean_and_cookies_are_secure():
    https = {"SPADES_HTTPS": "1", "SPADES_HSTS_PRELOAD": "1"}
    assert spades("check", "--deploy", "--fail-level=WARNING", SPADES_HTTPS="1").returncode == 0
    result = spades("check", "--deploy", "--fail-level=WARNING", **https)
    assert "no issues (0 silenced)" in result.stdout
    with serving(SPADES_HTTPS="1") as url, Remote(url) as plain:
        assert plain.request("GET", "/").status == 301
        proxied = plain.request("GET", "/", headers={"X-Forwarded-Proto": "https"})
        cookies = proxied.headers.get_all("Set-Cookie")
        assert ["Secure" in cookie for cookie in cookies] == [True, True]
        assert proxied.headers["Cross-Origin-Opener-Policy"] == "same-origin"
        assert proxied.headers["Strict-Transport-Security"] == "max-age=31536000"


def test_a_short_key_gets_a_warning_and_preloading_is_the_hosts_choice(tmp_path):
    settings = {"SPADES_SECRET_KEY": "short", "SPADES_HTTPS": "1", "SPADES_HSTS_PRELOAD": "1"}
    with (
        (tmp_path / "log").open("w") as log,
        serving(log=log, **settings) as url,
        Remote(url) as plain,
    ):
        proxied = plain.request("GET", "/", headers={"X-Forwarded-Proto": "https"})
    assert proxied.headers["Strict-Transport-Security"].endswith("; includeSubDomains; preload")
    assert "SPADES_SECRET_KEY is under 50 characters" in (tmp_path / "log").read_text()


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
        assert all(player.open(path).moves for path in ("/learn/tricks/", "/puzzles/2/"))
