import json
from contextlib import suppress
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from game.engine.verify import verify
from tests.junk import json_values, spoilt

FROZEN = Path(__file__).parent.parent / "fixtures" / "v1" / "record.json"


@pytest.fixture
def record():
    return json.loads(FROZEN.read_text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_record_verifies_however_it_was_saved(record, encoding, tmp_path, capsys):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(record, indent="\t", sort_keys=True), encoding, newline="\r\n")
    call_command("verify", file)
    assert record["commitment"] in capsys.readouterr().out


def swap_cards(record):
    south, west = (record["hands"][1]["deal"][seat] for seat in "SW")
    south[0], west[0] = west[0], south[0]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda r: r.update(version=2), "version must be 1"),
        (lambda r: r.update(match_seed=None), "once the match is over"),
        (lambda r: r.update(match_seed="0" * 64), "commitment is not the SHA-256"),
        (lambda r: r.update(winner="nobody"), "winner should be"),
        (lambda r: r["hands"].pop(), "stop before any side has won"),
        (lambda r: r["hands"].pop(0), "hand 1: number should be 1"),
        (lambda r: r["hands"].append(r["hands"][0]), "already over"),
        (swap_cards, "hand 2: deal.S is not what the seed deals"),
        (lambda r: r["hands"][0].update(dealer="X"), "hand 1: dealer should be"),
        (lambda r: r["hands"][0].update(bids=["3", "14", "3", "3"]), "hand 1: bid 2, '14'"),
        (lambda r: r["hands"][1]["plays"].reverse(), r"hand 2: play \d+, .* is not legal"),
        (lambda r: r["hands"][1]["plays"].pop(), "hand 2: there must be 52 plays"),
        (lambda r: r["hands"][1]["score"].update(NS=999), "hand 2: score should be"),
    ],
)
def test_the_first_thing_wrong_is_named(record, tamper, complaint):
    tamper(record)
    with pytest.raises(ValueError, match=complaint):
        verify(json.dumps(record).encode())


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(b" " * 1_000_001, "over 1 MB"), (b"[" * 99_999, "not JSON"), (None, "No such file")],
    ids=["large", "deep", "missing"],
)
def test_a_file_that_is_no_record_is_refused(tmp_path, content, complaint):
    if content:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(CommandError, match=complaint):
        call_command("verify", tmp_path / "file")


@given(spoilt(json.loads(FROZEN.read_text())) | json_values | st.binary())
def test_any_file_verifies_with_the_true_hash_or_is_refused(content):
    with suppress(ValueError):
        record = verify(content if isinstance(content, bytes) else json.dumps(content).encode())
        assert record["commitment"] in FROZEN.read_text()
