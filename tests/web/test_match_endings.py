"""A match says why it goes on, and no new one can go on forever."""

import re

import pytest

from game.engine.rules import STANDARD, Rules
from game.engine.standing import Standing
from game.web.jinja import plural
from game.web.summary.presenters import TIED
from tests import scenes

from .visitor import Visitor

ENDLESS = {"bidding": "mirror", "deck": "jokers", "floor": "off"}


@pytest.mark.parametrize(
    ("rules", "standing", "is_tied"),
    [
        (STANDARD, Standing((510, 510), (0, 0)), True),
        (STANDARD, Standing((-210, -210), (0, 0)), True),
        (STANDARD, Standing((490, 490), (0, 0)), False),
        (STANDARD, Standing((510, 509), (0, 0)), False),
        (Rules(hands="4"), Standing((90, 90), (0, 0), played=4), True),
        (Rules(hands="4"), Standing((90, 90), (0, 0), played=3), False),
        (Rules(sets="two"), Standing((90, 90), (0, 0), sets=(2, 2)), True),
        (Rules(teams="solo"), Standing((500, 10, 500, 20), (0, 0, 0, 0)), True),
    ],
)
def test_a_tie_is_one_that_keeps_the_match_from_ending(rules, standing, is_tied):
    assert standing.is_tied(rules) == is_tied


@pytest.mark.parametrize(("rules", "total"), [(STANDARD, 520), (Rules(hands="4"), 200)])
def test_a_tie_is_announced_and_the_next_hand_says_what_it_is_for(rules, total):
    fourth = scenes.at_hand(4, rules)
    ended = next(each for each in scenes.moments(fourth) if each.table.is_over)
    score = tuple(total - result.points for result in ended.table.results)
    table = ended.table._replace(standing=ended.table.standing._replace(score=score))
    tied = scenes.with_hand(ended, hand=ended.in_play.hand._replace(table=table))
    assert TIED not in Visitor(ended).page.text
    visitor = Visitor(tied)
    assert TIED in visitor.page.text
    assert "Hand 5 · to break the tie" in visitor.post(move="next").text


def test_a_single_hand_that_ends_in_a_tie_promises_no_other():
    link = f"/deal/{'ab' * 32}/?hands=4&hand=4&score=49,39"
    visitor = Visitor(path=link)
    visitor.play_out_hand()
    text = visitor.open(link).text
    (ours,), (theirs,) = (re.findall(rf"{side} (\S+) ", text) for side in ("Us", "Them"))
    assert ours == theirs
    assert TIED not in text


def test_a_link_to_a_hand_past_the_limit_does_not_call_it_hand_5_of_4():
    page = Visitor(path=f"/deal/{'ab' * 32}/?hands=4&hand=5&score=90,90").page
    assert "Practice · to break the tie" in page.text


@pytest.mark.parametrize(
    ("fields", "hands"),
    [
        (ENDLESS, "8"),
        (ENDLESS | {"bidding": "whiz", "deck": "deuces"}, "8"),
        (ENDLESS | {"deck": "standard"}, "8"),
        (ENDLESS | {"hands": "4"}, "4"),
        (ENDLESS | {"floor": "on"}, None),
        (ENDLESS | {"sets": "two"}, None),
        (ENDLESS | {"bidding": "standard"}, None),
    ],
)
def test_the_form_deals_no_match_that_could_go_on_forever(fields, hands):
    visitor = Visitor(path="/new/", htmx=False)
    visitor.post(**fields)
    assert visitor.session["match"]["rules"].get("hands") == hands


def test_the_form_says_why_it_sets_a_limit():
    page = Visitor(path="/new/?bidding=mirror&deck=jokers&floor=off").page
    assert "needs a limit of hands" in page.text
    assert page.find("select", name="hands")[0]["data-barred"] == "any"
    assert "needs a limit of hands" not in Visitor(path="/new/?bidding=mirror").page.text


def test_a_stored_match_and_a_link_keep_their_endless_rules():
    rules = Rules.parse(ENDLESS)
    visitor = Visitor(scenes.fresh(rules=rules))
    visitor.post(move=visitor.page.moves[0])
    assert visitor.session["match"]["rules"] == rules.changes
    link = Visitor(path=f"/deal/{'ab' * 32}/?bidding=mirror&deck=jokers&floor=off")
    assert "hands=" not in link.page.action


@pytest.mark.parametrize(("score", "heard"), [(1, "1 point"), (-1, "−1 point"), (0, "0 points")])
def test_a_screen_reader_hears_one_point(score, heard):
    assert plural(score, "point") == heard
    assert f" {heard}, " in Visitor(path=f"/deal/{'ab' * 32}/?score={score},64").page.text
