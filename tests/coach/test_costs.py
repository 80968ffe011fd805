import json

import pytest

from game.bots.forecast import forecasts
from game.bots.levels import weakness_of
from game.bots.playbook.goals import Aim
from game.coach.advice import Advice
from game.coach.grading import CLEAR_MISTAKE, grade
from game.coach.report import report
from game.coach.stakes import LEAST_CHANCE
from game.engine.hand import Hand
from game.engine.moves import NUMBERS
from game.engine.rules import PRESETS
from game.engine.seats import YOU, Seat
from tests.tables import south, view

from .test_hints import card_turns

CARDS = "3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS KS"


def test_solo_forecasts_a_set_for_each_opponent():
    position = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 3 3 3", teams="solo")
    forecast = json.loads(report(position))["options"]["3D"]["forecast"]
    assert list(forecast) == ["make", "set_W", "set_N", "set_E", "bags", "their_bags"]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "nil_pass", "solo"])
def test_a_bid_of_13_on_an_ordinary_hand_costs_about_what_it_loses(preset):
    for seed in range(40):
        hand = Hand.start(seed.to_bytes(32), PRESETS[preset], Seat.E).seen_by(YOU)
        advice = Advice(hand.mover)
        assert 60 < advice.cost("13") < 300
        chances = [advice.stakes(bid)["make"].forecast for bid in NUMBERS]
        assert chances == sorted(chances, reverse=True)


def test_a_safe_nils_low_cards_are_not_said_to_sway_the_contract():
    position = view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H 2S 3S", "3 nil 3 4 KC", dealer="N")
    options = json.loads(report(position))["options"].values()
    chances = [option["forecast"]["make"] for option in options]
    assert max(chances) - min(chances) < LEAST_CHANCE
    assert {option.get("stake", "nil_S") for option in options} == {"nil_S"}


def test_a_sunk_nil_costs_little_if_the_match_is_won_anyway():
    cards, moves = "3D 8D KD 5C 7C QC 4H TH 5S JS QS KS AS", "3 nil 3 4 2H 9H 5H"
    won = Advice(view(cards, moves, dealer="S", score=(599, -100), bags="free"))
    level = Advice(view(cards, moves, dealer="S", bags="free"))
    assert won.cost("4H") < CLEAR_MISTAKE
    assert level.cost("4H") > 80


def test_the_odds_depend_on_the_opponents_level():
    blind = view("")._replace(face_down=True)
    chances = {
        level: forecasts(blind, weakness=weakness_of(level))["blind"].nils[YOU]
        for level in ("expert", "normal")
    }
    assert 0.1 < chances["expert"] < chances["normal"] - 0.03 < 0.35


@pytest.mark.parametrize("score", [(200, 470), (100, 480), (480, 100)])
def test_a_bid_of_13_is_a_blunder_even_when_the_match_is_all_but_decided(score):
    assert Advice(view(CARDS, score=score)).cost("13") >= 20


@pytest.mark.slow
def test_a_contract_that_top_spades_will_make_is_all_but_certain_in_the_last_three_tricks():
    late = [Advice(hand.mover) for hand in card_turns() if hand.table.tricks_left == 3]
    sure = [each for each in late if 0 < each.reading.needs <= each.reading.spades_in_hand]
    chances = [
        each.stakes(each.move)["make"].forecast for each in sure if not each.reading.wins_only_bags
    ]
    assert len(chances) > 3
    assert min(chances) >= 0.98


def test_a_low_bid_that_wins_the_match_is_no_mistake():
    cards = "3D 7D AD 4C 8C KC 2H 6H KH 3S 5S 8S AS"
    advice = Advice(view(cards, "3 3 2", dealer="S", score=(460, 310)))
    assert advice.cost("1") == 0 < advice.cost("4") < advice.cost("6")
    assert Advice(view(cards, "3 3 2", dealer="S")).cost("1") >= 20


def test_a_trick_lost_in_a_hand_that_bids_itself_is_not_put_down_to_bags():
    position = south("3D 8D KD 5C 7C QC 4H TH AH 5S 9S JS QS", "9H 2H 3H", "", first_hand="itself")
    decision = grade(position, "4H")
    assert (decision.is_flagged, decision.aim) == (True, Aim.MAKE)
    assert decision.reason.endswith("The 4♥ is likely to cost you and Sam 1 trick.")
