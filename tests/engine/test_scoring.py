import pytest

from game.engine.rules import STANDARD, Rules
from game.engine.scoring import score_side
from game.engine.seats import Side
from game.engine.standing import Standing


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
    result = score_side(STANDARD, bids.split(), tricks, bags)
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
    result = score_side(rules, bids.split(), tricks, 0)
    assert (result.points, result.bags_after) == (points, bags_after)


def test_a_bag_is_worth_minus_ten_whenever_its_penalty_falls():
    assert {score_side(STANDARD, ["3", "2"], (4, 3), bags).worth for bags in (0, 9)} == {32}


@pytest.mark.parametrize(
    ("target", "score", "winner"),
    [
        ("500", (499, -199), None),
        ("500", (500, 320), Side.NS),
        ("500", (505, 520), Side.EW),
        ("500", (510, 510), None),
        ("500", (-200, -150), Side.EW),
        ("500", (-230, -210), Side.EW),
        ("300", (300, 299), Side.NS),
        ("250", (249, 250), Side.EW),
        ("200", (199, -199), None),
        ("200", (200, 0), Side.NS),
        ("200", (-200, 0), Side.EW),
    ],
)
def test_the_end_of_the_match(target, score, winner):
    assert Standing(score, (0, 0)).winner(Rules(target=target)) is winner


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "bags", "points", "bags_after"),
    [
        (Rules(bags="five"), "3 2", (4, 3), 3, 2, 0),
        (Rules(bags="five"), "1 1", (6, 6), 4, -70, 4),
        (Rules(nil_value="50"), "nil 4", (0, 4), 0, 90, 0),
        (Rules(nil_value="50"), "blind 4", (1, 4), 0, -59, 1),
        (Rules(teams="solo"), "3", (5,), 8, -68, 0),
        (Rules(teams="solo"), "3", (2,), 8, -30, 8),
        (Rules(teams="solo"), "nil", (2,), 0, -98, 2),
    ],
)
def test_five_bags_nil_for_50_and_solo(rules, bids, tricks, bags, points, bags_after):
    result = score_side(rules, bids.split(), tricks, bags)
    assert (result.points, result.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("score", "winner"),
    [((251, 260, 40, 0), Side.W), ((260, 260, 255, 0), None), ((90, 80, 70, -200), Side.S)],
)
def test_the_end_of_a_solo_match(score, winner):
    assert Standing(score, (0,) * 4).winner(Rules(teams="solo", target="250")) is winner
