import re

import pytest

from game.bots import easy, expert
from game.bots.value import win_chance
from game.coach.grading import grade, review
from game.engine.rules import PRESETS
from game.engine.seats import YOU, Side
from game.modes.match import MatchMode
from game.modes.storage.tally import CostlyMove, Losses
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


def test_the_review_leads_to_the_score_sheet_and_back(ended):
    visitor = Visitor(ended, path="/review/")
    assert visitor.open(visitor.page.labelled("See the score sheet")["href"]).links[0] == "/review/"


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
    assert "You made no mistakes. Well" in Visitor(mode, path="/review/").page.text


def test_close_calls_explain_points_lost_without_a_mistake():
    def second_best(view):
        close = (move for move in view.legal if 0 < grade(view, move, level="normal").cost < 5)
        return next(close, grade(view, view.legal[0], level="normal").advice.move)

    mode = scenes.find(lambda s: s.table.is_over, QUICK, second_best)
    for path in ("/review/", "/review/1/"):
        assert "only small slips" in Visitor(mode, path=path).page.text


def test_a_stored_cost_gives_way_to_todays_grade(ended):
    *_, mildest = worst = ended.saved.losses.worst
    last_card = CostlyMove(999, 1, len(dict(ended.match.finished_hands())[1].moves) - 1)
    stored = ended.saved.losses._replace(worst=(last_card, mildest._replace(cost=998), worst[0]))
    page = Visitor(MatchMode.resume(ended.saved._replace(losses=stored)), path="/review/").page
    assert [int(cost) for *_, cost in costliest(page)] == [worst[0].cost, mildest.cost]


def test_a_long_match_is_charted_from_its_oldest_kept_hand(monkeypatch):
    monkeypatch.setattr("game.engine.match.HANDS_KEPT", 2)
    visitor = Visitor(scenes.finished(scenes.fresh(), easy.choose), path="/review/")
    assert len(heights(visitor.page)) == 4
    links = [link for link in visitor.page.links if link.startswith("/review/")]
    assert {visitor.get(link).status_code for link in links} == {200}
    assert len(re.findall(r"Hand \d+[^:]{0,12}: \d+ points lost", visitor.page.text)) == 3
    assert "too long ago to show" in visitor.page.text
