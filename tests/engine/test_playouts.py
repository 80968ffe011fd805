import os
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.engine.moves import MOVES, MoveError, from_log, to_log
from game.engine.rules import CHOICES, STANDARD
from game.engine.seats import TEAMS
from tests.playouts import any_rules, positions, seeds


def check_invariants(rules, seed):
    *during, end = positions(rules, seed)
    table = end.table
    assert all(hand.mover.legal for hand in during)
    assert sorted(table.plays) == sorted(rules.pack.cards)
    assert sum(table.won) == len(table.tricks) == 13
    assert all(0 <= bags < (10 if rules.bags_count else 1) for bags in table.standing_after.bags)
    if rules.bidding in ("board", "suicide"):
        assert all(table.contract(team) >= 4 for team in TEAMS)
    for saved in (during[4 + seed % 40], end):
        replayed = end.restart().replay(from_log(to_log(saved.table.moves)))
        assert (replayed.table, replayed.held) == (saved.table, saved.held)


@given(seeds)
def test_the_standard_game_keeps_its_invariants(seed):
    check_invariants(STANDARD, seed)


@pytest.mark.parametrize("deck", CHOICES["deck"])
@pytest.mark.parametrize("bidding", CHOICES["bidding"])
@settings(max_examples=12 * int(os.environ.get("TEST_SCALE", "1")))
@given(any_rules, seeds)
def test_every_house_game_keeps_them_too(deck, bidding, rules, seed):
    check_invariants(replace(rules, deck=deck, bidding=bidding), seed)


@given(any_rules, seeds)
def test_every_move_that_is_not_legal_is_refused_with_a_reason(rules, seed):
    for hand in list(positions(rules, seed))[seed % 7 :: 7]:
        for move in MOVES - set(hand.mover.legal):
            with pytest.raises(MoveError, match=r"\w"):
                hand.play(move)
