import json
import signal
import subprocess
from functools import partial
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bots.levels import LEVELS
from game.bots.protocol import answers, read_position, write_position
from game.engine.moves import MOVES
from tests.junk import json_values, spoilt
from tests.playouts import any_rules, seeds, turns
from tests.server import SPADES, environment

POSITION = {
    "dealer": "E",
    "bids": ["3", "nil", "4", "2"],
    "plays": ["KH"],
    "hand": ["2C", "3C", "4C", "5C", "2D", "3D", "4D", "5D", "4H", "9H", "2S", "3S", "4S"],
    "score": {"NS": 120, "EW": 64},
    "bags": {"NS": 0, "EW": 4},
    "rules": {"target": "500"},
}


def line(**changes):
    return json.dumps(POSITION | changes).encode() + b"\n"


def test_the_command_answers_each_line_at_once_and_outlives_a_bad_one():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*SPADES, "bot", "--level", "normal"], env=environment(), **pipes) as bot:
        for sent, reply in [
            (b"\xff{\n", b"error: the line is not JSON"),
            (b"x" * 200_000 + b"\n", b"error: the line is over"),
            (b"\xef\xbb\xbf" + line()[:-1] + b"\r\n", b"9H\n"),
            (line(bids=[], plays=[], hand=None), b"look\n"),
        ]:
            bot.stdin.write(sent)
            assert bot.stdout.readline().startswith(reply)
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"dealer": "X"}, "dealer must be S, W, N or E"),
        ({"bids": ["3"]}, "four bids before the first play"),
        ({"bids": ["3", "3", "3", "14"]}, "'14' is not a bid"),
        ({"plays": ["4H"]}, "4H appears twice"),
        ({"plays": ["BJ"]}, "'BJ' is not a card in the standard deck"),
        ({"hand": ["2C"]}, "hand must hold 13 cards, not 1"),
        ({"hand": None}, "blind is not open to W"),
        ({"bags": {"NS": 0, "EW": 10}}, "bags.EW must be a whole number from 0 to 9"),
        ({"rules": {"deck": "tarot"}}, "rule deck must be one of"),
        ({"rules": {"teams": "solo"}}, "score.S must be a whole number"),
        ({"passes": ["2C"]}, "call for 0 passes, not 1"),
        ({"passes": "2C"}, "passes must be a list"),
        ({"rules": {"pass": "one"}}, "call for 2 passes, not 0"),
        ({"rules": {"pass": "one"}, "passes": [None, "2C"]}, "pass 1 must be a card"),
        ({"rules": {"pass": "one"}, "passes": ["AD", "KD"]}, "passes gives KD to W"),
        ({"leader": "N"}, "leader must be S"),
        ({"rules": {"first_lead": "club"}}, "leader must be S, W, N or E"),
        ({"rules": {"first_lead": "club"}, "leader": "S"}, "leader must lead 2C"),
    ],
)
def test_a_bad_position_names_its_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        read_position(POSITION | changes)


@given(any_rules, seeds)
def test_a_position_reads_back_as_the_same_view(rules, seed):
    for hand in turns(rules, seed)[seed % 5 :: 5]:
        view = hand.mover
        sent = write_position(view) | {"hand": None if view.face_down else view.cards[::-1]}
        assert read_position(json.loads(json.dumps(sent))) == view


@given(st.binary() | (spoilt(POSITION) | json_values).map(lambda data: json.dumps(data).encode()))
def test_any_line_gets_one_line_back(sent):
    for bot in LEVELS.values():
        (answer,) = answers(bot, BytesIO(sent.replace(b"\n", b" ") + b"\n"))
        assert answer in MOVES or (answer.startswith("error: ") and answer.isprintable())


@pytest.mark.parametrize("command", ["bot", "coach"])
@pytest.mark.parametrize("is_interrupted", [True, False], ids=["Ctrl-C", "closed pipe"])
def test_the_commands_stop_quietly(command, is_interrupted):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A test run in the background ignores Ctrl-C, and its children would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"env": environment(), "bufsize": 0, "preexec_fn": heed, **pipes}
    with subprocess.Popen([*SPADES, command], **options) as bot:
        bot.stdin.write(line())
        assert bot.stdout.readline()
        if is_interrupted:
            bot.send_signal(signal.SIGINT)
        else:
            bot.stdout.close()
            bot.stdin.write(line())
        assert bot.stderr.read() == b""
    assert bot.returncode == (130 if is_interrupted else 141)


def test_a_hands_number_is_ignored_under_rules_that_count_none():
    position = {"dealer": "E", "bids": [], "plays": [], "hand": None, "number": "x"}
    totals = {name: {"NS": 0, "EW": 0} for name in ("score", "bags")}
    assert read_position(position | totals).table.standing.played == 0
