import os
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings

from game.engine.log import replay_log, to_log
from game.engine.moves import FACE_DOWN, MOVES, MoveError
from game.engine.rules import CHOICES, STANDARD, Rules
from game.engine.seats import SEATS
from tests.playouts import any_rules, positions, seeds


def check_invariants(rules, seed):
    *during, end = positions(rules, seed)
    table = end.table
    assert all(hand.mover.legal for hand in during)
    assert sorted(table.plays) == sorted(rules.pack.cards)
    assert sum(table.won) == len(table.tricks) == 13
    most_bags = (rules.bag_limit - 1) * rules.bags_count
    assert all(0 <= bags <= most_bags for bags in table.standing_after.bags)
    assert all(
        len(cards) == hand.table.cards_held(seat)
        for hand in during
        for seat, cards in zip(SEATS, hand.held, strict=True)
    )
    assert not rules.club_opens or table.plays[0] == rules.pack.lowest_club
    assert table.bids_itself == (rules.first_hand == "itself" and not table.standing.played)
    assert table.moves == (*table.calls, *[FACE_DOWN] * len(table.exchange), *table.plays)
    for side in rules.sides:
        is_counted = rules.two_sets_lose and table.is_set(side)
        assert not is_counted or table.standing_after.sets[side] == table.standing.sets[side] + 1
    if table.is_last_hand:
        scores = table.standing_after.score
        assert table.standing_after.winner(rules) or scores.count(max(scores)) > 1
    if rules.bidding in ("board", "suicide", "team") and not table.bids_itself:
        assert all(table.contract(side) >= 4 for side in rules.sides)
    for saved in (during[4 + seed % 40], end):
        replayed = replay_log(end.restart(), to_log(saved))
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


@pytest.mark.parametrize("teams", CHOICES["teams"])
@pytest.mark.parametrize("passing", CHOICES["pass"])
def test_so_does_every_combination_of_the_rules_for_teams_passes_leads_nils_and_bags(
    teams, passing
):
    others = product(*(CHOICES[name] for name in ("first_lead", "nil_value", "bags", "bidding")))
    for seed, (lead, value, bags, style) in enumerate(others):
        rules = Rules(
            teams=teams, pass_=passing, first_lead=lead, nil_value=value, bags=bags, bidding=style
        )
        check_invariants(rules, seed)
