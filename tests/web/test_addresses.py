"""Addresses lead back to where the player was, whatever the bots have learnt since."""

import pytest

from game.bots import easy
from game.bots.levels import LEVELS
from game.learning.puzzles import puzzles
from game.modes.practice import PracticeMode
from tests import scenes

from .test_table import costly_card
from .visitor import Visitor


def test_the_calendars_months_remember_the_table():
    visitor = Visitor(path="/daily/2020-01-01/")
    page = visitor.open(visitor.page.labelled("Past days")["href"])
    page = visitor.open(page.find("a", **{"aria-label": "Earlier month"})[0]["href"])
    assert page.find("a", **{"class": "back"})[0]["href"] == "/daily/2020-01-01/"


@pytest.mark.parametrize("number", [2, 57, 560, 1442])
def test_a_puzzles_address_outlasts_a_change_of_bots(monkeypatch, number):
    visitor = Visitor(path=f"/puzzles/{number}/")
    visitor.post(move=puzzles()[number].answers[0])
    address, position = visitor.play_out_hand().action, visitor.position
    monkeypatch.setattr("game.bots.expert.choose", easy.choose)
    monkeypatch.setitem(LEVELS, "expert", easy.choose)
    assert visitor.open(address).hidden["position"] == position
    assert visitor.get(address.partition("&line")[0]).status_code == 200


def test_undo_during_the_tutors_objection_takes_back_only_the_move_it_stopped():
    mode = scenes.find(lambda s: s.table.tricks and costly_card(s))
    visitor = Visitor(mode)
    page = visitor.post(move=costly_card(mode), tutor="1")
    (undo, _) = page.find("button", **{"class": "tool"})
    assert visitor.post(command=undo["value"]).hidden["position"] == mode.position_hash


@pytest.mark.parametrize("htmx", [True, False])
def test_trying_a_blind_nil_again_deals_face_down(htmx):
    ended = scenes.finished(
        PracticeMode.begin(scenes.practice().link, face_down=True).move("blind")
    )
    review = Visitor(path=ended.link.url("deal-review")).page
    visitor = Visitor(path=review.labelled("Play from here")["href"], htmx=htmx)
    assert (visitor.page.moves, visitor.page.dimmed) == (["look", "blind"], [])
    assert visitor.post(command="hint").moves == ["look", "blind"]
    assert len(visitor.open(visitor.post(move="look").action).dimmed) == 13
