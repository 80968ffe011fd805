"""The trainer's copy of the rules agrees with the engine, and shows the network the same things."""

from itertools import pairwise

import numpy as np
from hypothesis import given

from game.bots import facts
from game.bots.inputs import inputs
from game.bots.position import card_codes, move_codes, position
from game.engine.moves import LOOK
from game.engine.seats import Team
from game.training import simulator
from tests.playouts import any_rules, positions, seeds


def seated(hand):
    table, codes = hand.table, card_codes(hand.table.rules.pack)
    row = simulator.new_table(table.rules).tolist()
    row[simulator.SCORE : simulator.DEALER] = [*table.standing.score, *table.standing.bags]
    row = np.array(row, object)  # of Python's integers, which have bit_length
    simulator.deal(row, int(table.dealer), [codes[card] for cards in hand.dealt for card in cards])
    return row


def move_between(hand, after):
    return after.table.moves[-1] if after.table.moves != hand.table.moves else LOOK


@given(any_rules, seeds)
def test_the_simulator_agrees_with_the_engine_move_for_move(rules, seed):
    hands = list(positions(rules, seed))
    row = seated(hands[0])
    for hand, after in pairwise(hands):
        view, codes = hand.mover, move_codes(hand.mover)
        seen = simulator.position(row, row[simulator.TURN], simulator.may_bid_blind(row))
        assert row[simulator.TURN] == view.seat
        for theirs, ours in zip(seen, position(view), strict=True):
            assert np.array_equal(theirs, ours)
        options = {option: codes[move] for move, option in reversed(inputs(view).rows.items())}
        distinct = simulator.distinct_moves(row, seen, facts.gather(seen))
        assert distinct == [options[option] for option in sorted(options)]
        simulator.apply(row, codes[move_between(hand, after)])
    table = hands[-1].table
    margin, verdict = simulator.settle(row)
    standing = table.standing_after
    assert list(row[simulator.SCORE : simulator.DEALER]) == [*standing.score, *standing.bags]
    assert margin == table.margin(Team.NS)
    assert verdict == {Team.NS: 1, None: 0, Team.EW: -1}[standing.winner(rules)]
