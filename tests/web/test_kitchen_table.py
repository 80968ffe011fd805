"""The kitchen table's rules, from the form to the review."""

from html import unescape

import pytest
from hypothesis import given, settings

from game.engine.rules import PRESETS, Rules
from game.engine.seats import Side
from game.modes.links.deal_link import DealLink
from game.web.table.score_sheet import score_sheet
from tests import scenes
from tests.playouts import any_rules, positions, seeds

from .page import Page
from .visitor import Visitor

CONTRACTS = [str(tricks) for tricks in range(4, 14)]


def at(phase):
    return Visitor(scenes.PHASES[phase]())


def test_the_first_hand_bids_itself_and_its_review_starts_at_the_first_trick():
    visitor = at("unbid")
    assert "Nobody bids this hand" in visitor.page.text
    assert not set(visitor.page.moves) & set(CONTRACTS)
    page = visitor.play_out_hand()
    assert "of the 13 tricks." in page.text
    assert ", won " not in page.text
    assert (
        visitor.open("/review/1/?trick=0").find("a", **{"aria-current": "step"})[0]["id"] == "to-1"
    )


def test_sam_counts_and_the_player_names_the_contract():
    visitor = at("naming")
    assert [move for move in visitor.page.moves if move.isdigit()] == CONTRACTS
    assert "Sam expects" in visitor.page.text
    assert "were set once" in visitor.page.text
    assert "Sam counts" in visitor.post(command="hint").text
    before = visitor.position
    assert visitor.post(move="7").hidden["position"] != before
    assert visitor.post(command="undo").hidden["position"] == before


def test_a_side_100_behind_is_asked_before_it_sees_a_card():
    visitor = at("blind-six")
    assert visitor.page.moves == ["look", "blind"]
    assert "blind 6" in visitor.post(command="hint").text
    assert "Need 6 of 6" in visitor.post(move="blind").text
    assert "blind" not in visitor.post(command="undo").moves


def test_the_log_tells_counts_from_contracts():
    mode = scenes.find(lambda s: s.table.calls[:1] == ("c3p",), Rules(bidding="team"))
    assert "counts 3 and a possible." in score_sheet(mode).rounds[0].lines[0]


def test_a_second_set_ends_the_match_and_is_on_the_score_sheet():
    visitor = at("two-sets")
    assert "short: a second set." in visitor.page.text
    assert "Sets" in visitor.open("/scores/").text


def test_the_table_counts_down_a_limit_of_hands():
    mode = scenes.finished(scenes.fresh(0, Rules(hands="4", target="1000")))
    text = Visitor(mode).page.text
    assert "Hand 4 of 4" in text
    assert "The match was to last 4 hands." in text


def test_a_practice_hand_keeps_its_sets_and_its_number():
    mode = scenes.PHASES["naming"]()
    link = DealLink(mode.in_play.hand, "normal").url(moves=0)
    assert f"hand={mode.match.number}" in link
    visitor = Visitor(path=link)
    visitor.post(move="5")
    kept = visitor.position
    assert visitor.open(link).hidden["position"] == kept
    assert "sets=" in visitor.play_out_hand().link("/review/")


@pytest.mark.slow
@settings(max_examples=15)
@given(any_rules, seeds)
def test_any_finished_hand_has_a_link_that_opens_its_review(rules, seed):
    *_, end = positions(rules, seed)
    link = DealLink(end, "easy").url("deal-review")
    visitor = Visitor(path=link)
    assert visitor.response.status_code == 200
    assert f"bid {end.table.contract(Side.NS)}" in visitor.page.text or not (
        rules.bids_as_teams and end.table.bids[0].isdigit()
    )


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("sets=1,0", "These rules do not count sets."),
        ("sets=two&sets=1", "It needs 2 numbers"),
        ("sets=two&sets=2,0", "The match would already be over."),
        ("hands=4&hand=0", "This link’s “hand” is wrong."),
        ("hands=5", "5 is not one of the available choices"),
    ],
)
def test_a_bad_link_says_what_is_wrong(query, error):
    response = Visitor().get(f"/deal/{'0' * 64}/?{query}")
    assert response.status_code == 404
    assert error in unescape(response.text)


def test_without_scripts_an_edit_outranks_the_preset():
    visitor = Visitor(path="/new/", htmx=False)
    visitor.post(**Rules().fields | {"preset": "kitchen", "hands": "6"})
    rules = Rules.parse(visitor.get("/record.json").json()["rules"])
    assert rules.changes == PRESETS["kitchen"].changes | {"hands": "6"}


def test_how_to_play_explains_the_kitchen_rules():
    text = Page(Visitor().get("/rules/").text).text
    assert all(words in text for words in ("a possible", "Blind six", "called a Boston"))


def test_a_link_shows_the_sets_and_the_hand_that_are_at_stake():
    page = Visitor(path=f"/deal/{'0' * 64}/?sets=two&sets=1,0&hands=4&hand=4").page
    assert "We were set once · hand 4 of 4" in page.text


def test_a_teams_look_is_kept_when_there_is_no_room_and_cannot_be_undone():
    half_played = [scenes.practice(seed=bytes([n]) * 32).move("3") for n in range(1, 9)]
    link = f"/deal/{'0' * 64}/?bidding=team&team_blind=six&score=0,150"
    visitor = Visitor(*half_played, path=link)
    visitor.post(move="look")
    assert "moved on" not in visitor.post(move="5").text
    visitor = Visitor(path=f"{link}&dealer=S&moves=c3,6")
    visitor.post(move="look")
    assert "nothing to undo" in visitor.post(command="undo").text
