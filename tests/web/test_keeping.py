"""No half-played hand is lost without a word, and no address depends on the bots."""

from datetime import date

import pytest
from django.utils.timezone import localdate

from game.bots import easy
from game.bots.levels import LEVELS
from game.school.puzzle_book import puzzles
from game.sittings.daily import Daily
from game.sittings.practice import Practice
from tests import scenes

from .test_table import costly_card
from .visitor import Visitor


def link(number):
    return f"/deal/{number:064}/?dealer=E&level=normal"


def begin(visitor, address):
    visitor.post(move=visitor.open(address).moves[1])
    return visitor.position


def test_dealing_a_half_played_link_again_offers_to_continue_it():
    visitor = Visitor()
    position = begin(visitor, link(1))
    page = visitor.open(f"{link(1)}&again")
    assert "You have this deal half played" in page.text
    assert "You have this deal half played" in visitor.post(command="dismiss").text
    assert visitor.open(page.labelled("Continue it")["href"]).hidden["position"] == position


def test_a_form_that_gave_no_warning_replaces_nothing():
    visitor = Visitor(path=f"{link(1)}&again")
    early = visitor.page
    position = begin(visitor, link(1))
    visitor.page = early
    assert "You have this deal half played" in visitor.post(move="5").text
    assert visitor.get(link(1)).text.count(position) == 1
    assert "half played" not in visitor.post(move="5").text
    assert position not in visitor.get(link(1)).text


def test_a_hint_before_going_ahead_still_counts_as_help():
    visitor = Visitor()
    begin(visitor, link(1))
    visitor.open(f"{link(1)}&again")
    visitor.post(command="hint")
    visitor.post(move="3")
    assert next(iter(Practice.all_kept(visitor.cookies))).assisted


def test_finished_hands_go_first_then_retries_and_never_a_half_played_link():
    ended, visitor = scenes.finished(scenes.practice()), Visitor()
    position = begin(visitor, link(1))
    retries = [ended.link.again(n) for n in range(4, 40) if ended.table.rewound(n).turn == 0]
    visitor.post(move=visitor.open(retries[0]).moves[0])
    visitor.open(link(2))
    visitor.play_out_hand()
    for number, retry in enumerate(retries[1:9], 2):
        page = visitor.open(retry)
        assert "A move here" not in page.text
        visitor.post(move=page.moves[0])
        kept = Practice.all_kept(visitor.cookies)
        assert any(each.table.is_over for each in kept) == (number < 7)
        assert any(retries[0].startswith(f"{each.address}&") for each in kept) == (number < 8)
    assert visitor.open(link(1)).hidden["position"] == position


def test_todays_deal_never_goes():
    visitor = Visitor()
    position = begin(visitor, "/daily/")
    for day in range(1, 10):
        begin(visitor, f"/daily/2020-01-0{day}/")
    assert visitor.open("/daily/").hidden["position"] == position
    assert len(Daily.all_kept(visitor.cookies)) == 7


def test_the_menu_and_the_calendar_show_what_can_be_continued():
    today = Daily.begin(localdate()).move("3")
    done = scenes.finished(Daily.begin(date(2020, 1, 1)))
    visitor = Visitor(scenes.practice().move("3"), done, today)
    assert f"Continue: {today.title}, trick 1 Practice, trick 1 Settings" in visitor.page.text
    page = visitor.open(visitor.page.labelled("Past days")["href"])
    assert [day["data-day"] for day in page.find("a", **{"class": "begun"})] == [str(today.day)]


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
    sitting = scenes.find(lambda s: s.table.tricks and costly_card(s))
    visitor = Visitor(sitting)
    page = visitor.post(move=costly_card(sitting), tutor="1")
    (undo, _) = page.find("button", **{"class": "tool"})
    assert visitor.post(command=undo["value"]).hidden["position"] == sitting.position


@pytest.mark.parametrize("htmx", [True, False])
def test_trying_a_blind_nil_again_deals_face_down(htmx):
    ended = scenes.finished(Practice.begin(scenes.practice().link, face_down=True).move("blind"))
    review = Visitor(path=ended.link.url("deal-review")).page
    visitor = Visitor(path=review.labelled("Try from here")["href"], htmx=htmx)
    assert (visitor.page.moves, visitor.page.dimmed) == (["look", "blind"], [])
    assert visitor.post(command="hint").moves == ["look", "blind"]
    assert len(visitor.open(visitor.post(move="look").action).dimmed) == 13
