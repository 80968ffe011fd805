import random

from game.bots import easy, expert
from game.coach.review import grade, review, turns
from game.sitting import YOU
from tests import scenes
from tests.tables import reshuffled, view


def first_hand(bot):
    return next(s.match.hand for s in scenes.moments(scenes.fresh(), bot) if s.table.is_over)


def test_following_the_hints_is_never_a_mistake():
    decisions = review(first_hand(expert.choose), YOU)
    assert [each.trick for each in decisions] == list(range(14))
    assert {each.grade for each in decisions} == {"best", "forced"}


def test_a_grade_does_not_depend_on_the_hidden_cards():
    hand = first_hand(easy.choose)
    for (before, move), decision in zip(turns(hand, YOU), review(hand, YOU), strict=True):
        assert grade(reshuffled(before, YOU, random.Random(0)).mover, move) == decision


def test_letting_a_partners_nil_sink_is_a_blunder():
    position = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 nil 3 4 2H 9H 5H", dealer="S")
    decision = grade(position, "4H")
    assert (decision.grade, decision.advice.move) == ("blunder", "TH")


def test_a_card_that_touches_the_experts_is_as_good():
    position = view("3D 8D KD 5C 7C QC 4H 5H 5S 9S JS QS AS", "3 3 3 3 AH")
    assert {grade(position, card).grade for card in ("4H", "5H")} == {"best"}
