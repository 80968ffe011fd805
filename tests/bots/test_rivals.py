import io
import json
import shutil

import pytest
from django.core.management import CommandError, call_command

from game.bots.manners import sensible_moves
from game.bots.rivals import FOLDER, PAIRS, read_pairs
from game.bots.rivals.habits import HABITS
from game.bots.rivals.tastes import FORECASTS, TRAITS
from game.engine.reading import Reading
from game.engine.rules import STANDARD
from game.wording.characters import REGULARS
from tests.playouts import turns

each_pair = pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)


def rivals(*arguments):
    printed = io.StringIO()
    call_command("rivals", *arguments, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def test_the_command_lists_eight_pairs_from_the_lowest_rung():
    listed = rivals()
    assert [pair["rung"] for pair in listed] == list(range(1, 9))
    assert len({name for pair in listed for name in pair["names"]} - {"Sam"}) == 16
    with pytest.raises(CommandError, match="20 deals or more"):
        rivals("--measure", "3")


def test_a_tenth_rung_comes_after_the_second(tmp_path):
    for name in ("10-top", "2-low"):
        shutil.copy(FOLDER / "1-grabbers.toml", tmp_path / f"{name}.toml")
    assert list(read_pairs(tmp_path)) == ["low", "top"]


@each_pair
def test_a_pairs_file_names_tastes_a_measure_and_occasions_that_exist(pair):
    assert pair.tastes.keys() <= {*FORECASTS, *(name for each in TRAITS.values() for name in each)}
    assert pair.measure in HABITS
    occasions = {name for voice in REGULARS.voices.values() for name in voice}
    assert {name for player in pair.players for name in player["lines"]} <= occasions
    lines = [line for player in pair.players for some in player["lines"].values() for line in some]
    assert max(map(len, lines)) <= 40


@each_pair
def test_a_pair_never_makes_a_plain_blunder(pair):
    for seed in range(4):
        for hand in turns(STANDARD, seed, pair.choose):
            if not hand.mover.face_down and not hand.table.on_nil(hand.table.turn):
                assert pair.choose(hand.mover) in sensible_moves(Reading(hand.mover))
