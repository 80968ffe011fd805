"""One measure for every move."""

import pytest

from game.bots.forecast import forecasts
from game.bots.value import Value
from game.engine.moves import NUMBERS
from game.engine.projection import Projection
from game.engine.seats import Seat, Side
from tests.tables import table, view

CARDS = "3D 7D AD 4C 8C KC 2H 6H KH 3S 5S 8S AS"


def worth(won, bids="3 3 3 3", **setup):
    return Value.of(Projection(table(bids, **setup), won), Side.NS).worth


@pytest.mark.parametrize("target", ["200", "500", "1000"])
@pytest.mark.parametrize("score", [(0, 0), (90, -60), (-60, 90)])
def test_early_in_any_match_ten_points_are_worth_about_ten(target, score):
    more, fewer = (
        worth((bid, 3, 3, 3), f"{bid} 3 3 3", score=score, target=target) for bid in (4, 3)
    )
    assert more - fewer == pytest.approx(10, abs=2)


def test_a_few_more_points_add_nothing_to_a_match_that_is_won():
    assert worth((7, 3, 3, 0), score=(450, 200)) == worth((3, 4, 3, 3), score=(450, 200))


def test_a_set_that_wins_the_match_is_worth_more_than_a_huge_hand_that_does_not():
    bids, score = "3 blind 3 4", (300, 0)
    assert worth((9, 1, 0, 3), bids, score=score) > worth((7, 1, 0, 5), bids, score=score)


def test_any_hope_of_the_match_is_worth_more_than_a_better_score_in_losing_it():
    both_set = worth((0, 2, 0, 2), score=(100, 480))
    assert both_set > worth((3, 4, 3, 3), score=(100, 480)) > worth((2, 4, 3, 4), score=(100, 480))


def test_a_set_costs_more_where_two_lose_and_most_when_it_is_the_second():
    def cost(**setup):
        return worth((3, 4, 3, 3), **setup) - worth((2, 4, 3, 4), **setup)

    assert cost() < cost(sets="two") < cost(sets="two", sets_held=(1, 0))


@pytest.mark.parametrize("score", [(0, 0), (343, 224), (-120, 340), (480, 100)])
@pytest.mark.parametrize("bids", ["", "nil 3", "2 4 3"])
def test_a_higher_bid_makes_no_more_often_and_a_hopeless_one_only_loses_more(bids, score):
    south = view(CARDS, bids, dealer="ENWS"[len(bids.split())], score=score)
    found = list(forecasts(south, NUMBERS).values())
    chances = [each.made[Side.NS] for each in found]
    hopeless = [each.value.worth for each in found if each.made[Side.NS] < 0.05]
    assert chances == sorted(chances, reverse=True)
    assert len(hopeless) >= 4
    assert hopeless == sorted(hopeless, reverse=True)


def test_a_partners_possible_trick_makes_a_team_bid_likelier():
    chances = [
        forecasts(view(CARDS, count, bidding="team"))["7"].made[Side.NS]
        for count in ("c2", "c2p", "c3")
    ]
    assert chances[0] + 0.03 < chances[1] < chances[2] - 0.03


def test_a_nil_that_keeps_the_top_spade_has_no_chance():
    cards = "2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H KS AS"
    passes = forecasts(view(cards, "nil 3 4 3", pass_="one"))
    assert passes["KS"].nils[Seat.S] == 0 < passes["AS"].nils[Seat.S]
    assert forecasts(view(cards))["nil"].nils[Seat.S] == 0
