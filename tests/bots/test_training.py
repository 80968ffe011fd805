"""The trainer's copy of the rules agrees with the engine, and shows the network the same things."""

from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given

from game.bots import normal
from game.bots.network import facts
from game.bots.network.blocks import INPUT_NAMES
from game.bots.network.facts import NOBODY
from game.bots.network.inputs import inputs
from game.bots.network.known_game import TRAINED
from game.bots.network.position import card_codes, move_codes, position
from game.engine.moves import LOOK
from game.training import simulator
from game.training.scenarios import Scenarios
from tests.playouts import positions, random_rules, rules_among, seeds, turns


def plain(record):
    """A NumPy record in Python's own integers, which have bit_length."""
    if record.dtype.names:
        return SimpleNamespace(**{name: plain(record[name]) for name in record.dtype.names})
    return record.astype(object) if record.shape else int(record)


def seated(hand):
    table, codes = hand.table, card_codes(hand.table.rules.pack)
    state, sides = plain(simulator.new_match(table.rules)), len(table.rules.sides)
    state.score[:sides], state.bags[:sides] = table.standing[:2]
    simulator.deal(
        state, int(table.dealer), [codes[card] for cards in hand.dealt for card in cards]
    )
    return state


def move_between(hand, after):
    return after.moves[-1] if after.moves != hand.moves else LOOK


@given(rules_among(TRAINED), seeds)
def test_the_simulator_agrees_with_the_engine_move_for_move(rules, seed):
    hands = list(positions(rules, seed))
    state = seated(hands[0])
    for hand, after in pairwise(hands):
        view, codes = hand.mover, move_codes(hand.mover)
        seen = simulator.position(state, state.turn, simulator.may_bid_blind(state))
        assert state.turn == view.seat
        for theirs, ours in zip(seen, position(view), strict=True):
            assert np.array_equal(theirs, ours)
        options = {option: codes[move] for move, option in reversed(inputs(view).rows.items())}
        distinct = simulator.distinct_moves(state, seen, facts.gather(seen))
        assert distinct == [options[option] for option in sorted(options)]
        simulator.step(state, codes[move_between(hand, after)])
    table, sides = hands[-1].table, len(rules.sides)
    margins, made, overtricks = np.zeros((3, sides))
    winner, standing = simulator.settle(state, margins, made, overtricks), table.standing_after
    assert (tuple(state.score[:sides]), tuple(state.bags[:sides])) == standing[:2]
    assert margins == pytest.approx([table.margin(side) for side in rules.sides])
    assert standing.winner(rules) is (None if winner == NOBODY else rules.sides[winner])


@pytest.mark.slow
def test_every_block_of_inputs_is_written():
    rng, written = np.random.default_rng(0), {part: set() for part in INPUT_NAMES}
    for seed in range(250):
        for hand in turns(random_rules(rng, TRAINED), seed, normal.choose, whims=0.15):
            for part, rows in zip(INPUT_NAMES, inputs(hand.mover), strict=False):
                written[part].update(np.atleast_2d(rows).nonzero()[1].tolist())
    for part, names in INPUT_NAMES.items():
        blocks = [name.rpartition(".")[2].rstrip("0123456789") for name in names]
        assert set(blocks) - {blocks[place] for place in written[part]} <= {
            "opponents"
        }  # the coach's


@pytest.mark.parametrize("with_pass", [True, False])
def test_a_run_meets_the_pass_only_if_it_asks_to(with_pass):
    scenarios = Scenarios("partners", np.random.default_rng(0), with_pass=with_pass)
    assert any(scenarios.rules().pass_ != "off" for _ in range(200)) == with_pass
