import pytest

from game.engine.rules import STANDARD, Rules
from game.engine.scoring import Standing, score_team
from game.engine.seats import Team


@pytest.mark.parametrize(
    ("bids", "tricks", "bags", "points", "bags_after"),
    [
        ("3 2", (1, 4), 0, 50, 0),
        ("3 2", (4, 3), 0, 52, 2),
        ("3 2", (2, 2), 6, -50, 6),
        ("3 2", (4, 4), 7, -47, 0),
        ("1 1", (7, 6), 9, -169, 0),
        ("nil 4", (0, 5), 0, 141, 1),
        ("nil 4", (0, 3), 0, 60, 0),
        ("nil 4", (2, 4), 0, -58, 2),
        ("nil 4", (2, 3), 0, -138, 2),
        ("nil 4", (1, 3), 9, -239, 0),
        ("nil nil", (0, 2), 0, 2, 2),
        ("blind 5", (0, 5), 0, 250, 0),
        ("blind 5", (1, 5), 0, -149, 1),
        ("8 7", (7, 6), 0, -150, 0),
    ],
)
def test_standard_scoring(bids, tricks, bags, points, bags_after):
    result = score_team(STANDARD, bids.split(), tricks, bags)
    assert (result.points, result.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "points", "bags_after"),
    [
        (Rules(failed_nil="helps"), "nil 4", (1, 3), -60, 0),
        (Rules(failed_nil="helps"), "nil 4", (2, 3), -59, 1),
        (Rules(failed_nil="helps"), "nil 4", (1, 2), -140, 0),
        (Rules(failed_nil="helps"), "nil nil", (0, 2), 2, 2),
        (Rules(bags="free"), "1 1", (7, 6), 31, 0),
        (Rules(bags="free"), "nil 4", (2, 3), -138, 0),
        (Rules(ten_for_200="on"), "5 5", (6, 5), 201, 1),
        (Rules(ten_for_200="on"), "6 6", (6, 6), 200, 0),
        (Rules(ten_for_200="on"), "5 5", (4, 5), -100, 0),
        (Rules(ten_for_200="on"), "5 4", (5, 5), 91, 1),
        (Rules(ten_for_200="on"), "nil 10", (0, 10), 300, 0),
    ],
)
def test_house_scoring(rules, bids, tricks, points, bags_after):
    result = score_team(rules, bids.split(), tricks, 0)
    assert (result.points, result.bags_after) == (points, bags_after)


def test_a_bag_is_worth_minus_ten_whenever_its_penalty_falls():
    assert {score_team(STANDARD, ["3", "2"], (4, 3), bags).worth for bags in (0, 9)} == {32}


@pytest.mark.parametrize(
    ("target", "score", "winner"),
    [
        ("500", (499, -199), None),
        ("500", (500, 320), Team.NS),
        ("500", (505, 520), Team.EW),
        ("500", (510, 510), None),
        ("500", (-200, -150), Team.EW),
        ("500", (-230, -210), Team.EW),
        ("300", (300, 299), Team.NS),
        ("250", (249, 250), Team.EW),
        ("200", (199, -199), None),
        ("200", (200, 0), Team.NS),
        ("200", (-200, 0), Team.EW),
    ],
)
def test_the_end_of_the_match(target, score, winner):
    assert Standing(score).winner(Rules(target=target)) is winner
