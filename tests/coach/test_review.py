import random
from statistics import fmean

import pytest

from game.bots import easy, expert
from game.bots.rivals import BASES
from game.coach.advice import Advice
from game.coach.grading import grade, points_lost, review, turns
from game.engine.rules import PRESETS
from game.engine.seats import YOU
from game.engine.table import Phase
from tests import scenes
from tests.playouts import positions
from tests.standards import standard_of
from tests.tables import reshuffled, view


def first_hand(bot):
    return next(s.match.hand for s in scenes.moments(scenes.fresh(), bot) if s.table.is_over)


def test_following_the_hints_is_never_a_mistake():
    decisions = review(first_hand(expert.choose), YOU)
    assert len(decisions) == 14
    assert points_lost(decisions) == 0
    assert {each.grade for each in decisions} == {"best", "forced"}


def test_a_grade_does_not_depend_on_the_hidden_cards():
    hand = first_hand(easy.choose)
    yours = [turn for turn in turns(hand) if turn[0].table.turn is YOU]
    for (before, move), decision in zip(yours, review(hand, YOU), strict=True):
        other = grade(reshuffled(before, YOU, random.Random(0)).mover, move)
        assert (other.cost, other.grade, other.reason) == (
            decision.cost,
            decision.grade,
            decision.reason,
        )


def test_letting_a_partners_nil_sink_is_a_blunder():
    position = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 nil 3 4 2H 9H 5H", dealer="S")
    decision = grade(position, "4H")
    assert (decision.grade, decision.advice.move) == ("blunder", "TH")


def test_a_card_that_touches_the_experts_is_as_good():
    position = view("3D 8D KD 5C 7C 4H 5H KH 5S 9S JS QS AS", "3 3 3 3 AH")
    assert {grade(position, card).grade for card in ("4H", "5H")} == {"best"}


@pytest.mark.slow
def test_the_standards_of_play_tell_the_three_levels_apart():
    def standard(bot):
        hands = [scenes.finished(scenes.practice(seed=bytes([n]) * 32), bot) for n in range(80)]
        return standard_of(fmean(points_lost(each.in_play.outcome.decisions) for each in hands))

    assert [standard(bot) for bot in BASES.values()] == ["Casual", "Good", "Expert"]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "solo", "nil_pass"])
def test_the_forecasts_at_the_first_lead_are_about_right(preset):
    claimed, real = [], []
    for seed in range(100):
        hands = list(positions(PRESETS[preset], seed, expert.choose))
        advice = Advice(next(hand for hand in hands if hand.table.phase is Phase.PLAYING).mover)
        forecast = advice.forecasts[advice.move]
        for side in forecast.made:
            result = hands[-1].table.result(side)
            claimed.append((forecast.made[side], forecast.overtricks[side] / 4))
            real.append((result.made, result.overtricks / 4))
    assert list(map(fmean, zip(*claimed, strict=True))) == pytest.approx(
        list(map(fmean, zip(*real, strict=True))), abs=0.08
    )
