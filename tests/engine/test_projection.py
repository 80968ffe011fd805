"""Who wins the match if the hand ends a certain way."""

import pytest
from hypothesis import given

from game.engine.projection import Projection, wins_by_making
from game.engine.seats import Seat, Side
from tests.playouts import any_rules, positions, seeds
from tests.tables import table


@given(any_rules, seeds)
def test_a_projection_of_the_tricks_that_were_won_is_the_hands_result(rules, seed):
    *_, last, ended = (hand.table for hand in positions(rules, seed))
    projected = Projection(last, ended.won)
    assert projected.standing == ended.standing_after
    assert projected.winner is ended.standing_after.winner(rules)


@pytest.mark.parametrize(
    ("suppose", "score", "winner"),
    [
        (lambda course: course, (510, 505), Side.NS),
        (lambda course: course.if_set(Side.NS), (430, 505), Side.EW),
        (lambda course: course.if_set(Side.NS).if_made(Side.NS), (510, 505), Side.NS),
        (lambda course: course.if_nil_lost(Seat.N).if_set(Side.EW), (311, 385), None),
        (lambda course: course.adding(Side.EW, 5), (510, 510), None),
        (lambda course: course.adding(Side.NS, 2), (412, 505), Side.EW),
    ],
    ids=["on course", "set", "set and made", "Nil lost", "tied", "bag penalty"],
)
def test_each_supposition_is_scored_by_the_rules(suppose, score, winner):
    bid = table("4 3 nil 3", score=(370, 445), bags_held=(8, 0))
    supposed = suppose(Projection.on_course(bid))
    assert (supposed.standing.score, supposed.winner) == (score, winner)


def test_a_second_set_loses_whatever_the_later_bids_are():
    named = table("c2 6", dealer="S", score=(0, 300), bidding="team", sets="two", sets_held=(0, 1))
    course = Projection.on_course(named)
    assert (course.winner, course.if_set(Side.EW).winner) == (None, Side.NS)


@pytest.mark.parametrize(
    ("bids", "score", "bags", "wins"),
    [
        ("3 3 3", (460, 300), 0, True),
        ("3 3 3", (450, 300), 0, False),  # short of the target
        ("3 3 3", (460, 437), 0, False),  # three bags would tie them
        ("3 3 3", (460, 300), 7, False),  # three bags would cost 100
        ("3 3", (460, 300), 0, True),
        ("3 3", (460, 370), 0, False),  # the last seat may bid Nil
        ("3 nil 3", (460, 300), 0, False),  # the partner's Nil may fail
        ("3", (480, 200), 0, True),
        ("3", (470, 200), 0, False),  # the partner may bid only 1
    ],
)
def test_a_bid_wins_by_making_only_if_nothing_else_can_stop_it(bids, score, bags, wins):
    dealer = "ENWS"[len(bids.split())]
    bid = table(f"{bids} 1", dealer=dealer, score=score, bags_held=(bags, 0))
    assert wins_by_making(bid, Seat.S) == wins
