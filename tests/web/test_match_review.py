import re

import pytest

from game.bots import easy, expert
from game.bots.value import win_chance
from game.coach.grading import review
from game.engine.rules import PRESETS
from game.engine.seats import YOU, Side
from game.modes.match import MatchMode
from game.modes.storage.tally import Losses
from game.wording.text import percent
from tests import scenes

from .visitor import Visitor

QUICK = PRESETS["quick"]


def heights(page):
    return [100 - int(dot["cy"].removesuffix("%")) for dot in page.find("circle")]


def costliest(page):
    return re.findall(r"Hand (\d+), (?:trick (\d+)|bidding): (\d+) points lost", page.text)


@pytest.fixture(scope="module")
def ended():
    return scenes.finished(scenes.fresh(3, QUICK), easy.choose)


def test_the_end_of_a_match_leads_to_its_three_costliest_decisions(ended):
    visitor = Visitor(ended)
    page = visitor.open(visitor.page.labelled("Review the match")["href"])
    every = [
        (decision.cost, number, step)
        for number, hand in ended.match.finished_hands()
        for step, decision in enumerate(review(hand, YOU, level="normal"))
    ]
    shown = [(int(cost), int(hand), int(trick or 0)) for hand, trick, cost in costliest(page)]
    assert shown == sorted(every, reverse=True)[:3]
    for (cost, _, step), link in zip(shown, [a for a in page.links if "trick=" in a], strict=True):
        opened = visitor.open(link)
        assert "aria-current" in opened.find("a", id=f"to-{step}")[0]
        assert f"istake: {cost} points lost" in opened.text
        assert opened.links[0] == "/review/"


def test_hands_that_version_1_never_graded_are_graded_for_the_review(ended):
    ungraded = MatchMode.resume(ended.saved._replace(losses=Losses()))
    old, new = (Visitor(mode, path="/review/").page for mode in (ungraded, ended))
    assert old.text == new.text


@pytest.mark.parametrize(("winner", "end"), [(Side.NS, 100), (Side.EW, 0)])
def test_the_chart_runs_from_even_to_the_result(winner, end):
    mode = scenes.find(lambda s: s.match.winner is winner and s.match.number > 2, QUICK)
    page = Visitor(mode, path="/review/").page
    *earlier, _ = (hand.table.standing_after for _, hand in mode.match.finished_hands())
    chances = [win_chance(standing, QUICK, Side.NS) for standing in earlier]
    assert heights(page) == [50, *(round(100 * chance) for chance in chances), end]
    assert all(percent(chance) in page.text for chance in chances)


def test_a_match_under_way_shows_only_its_finished_hands():
    mode = scenes.find(lambda s: s.match.number == 2 and len(s.table.tricks) == 5, PRESETS["solo"])
    page = Visitor(mode, path="/review/").page
    assert (len(heights(page)), heights(page)[0]) == (2, 25)
    assert "Hand 2" not in page.text
    assert "nothing to review" in Visitor(scenes.fresh(), path="/review/").page.text


def test_a_match_without_a_mistake_says_so():
    mode = scenes.find(lambda s: s.table.is_over, QUICK, expert.choose)
    assert "You made no mistakes" in Visitor(mode, path="/review/").page.text


def test_a_long_match_is_charted_from_its_oldest_kept_hand(monkeypatch):
    monkeypatch.setattr("game.engine.match.HANDS_KEPT", 2)
    visitor = Visitor(scenes.finished(scenes.fresh(), easy.choose), path="/review/")
    assert len(heights(visitor.page)) == 4
    links = [link for link in visitor.page.links if link.startswith("/review/")]
    assert {visitor.get(link).status_code for link in links} == {200}
