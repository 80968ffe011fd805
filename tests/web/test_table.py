import pytest

from game.engine.rules import PRESETS, Rules
from game.engine.seats import Seat, Team
from game.sitting import YOU
from tests import scenes

from .visitor import Visitor


def test_opening_the_table_deals_at_once_and_a_reload_resumes():
    visitor = Visitor()
    assert len(visitor.page.dimmed) == 13
    assert visitor.page.moves == ["nil", *map(str, range(1, 14))]
    assert "no-store" in visitor.response["Cache-Control"]
    assert visitor.response.cookies["sessionid"]["max-age"] == 90 * 24 * 3600
    position = visitor.post(move="3").hidden["position"]
    assert visitor.open("/").hidden["position"] == position


def test_a_move_returns_only_the_form_and_without_htmx_redirects():
    assert Visitor().post(move="3").html.startswith('<form id="moves"')
    plain = Visitor(htmx=False)
    plain.post(move="3")
    assert plain.response.redirect_chain == [("/", 302)]


def test_a_reply_has_a_working_token_even_if_the_move_sent_its_own_in_a_header():
    visitor = Visitor(scenes.fresh())
    visitor.headers["X-CSRFToken"] = visitor.page.hidden["csrfmiddlewaretoken"]
    before = visitor.post(move="3", csrfmiddlewaretoken="").hidden["position"]
    del visitor.headers["X-CSRFToken"]
    assert visitor.post(move=visitor.page.moves[0]).hidden["position"] != before


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"move": "<b>"}, "That is not a bid or a card"),
        ({}, "That is not a bid or a card"),
        ({"move": "3"}, "The bidding is over"),
        ({"move": "next"}, "Finish this hand first"),
        ({"move": "new"}, "still under way"),
        ({"command": "finish"}, "You still have a choice"),
        ({"move": "AS", "position": "stale"}, "The table had moved on"),
    ],
)
@pytest.mark.parametrize("htmx", [True, False])
def test_a_bad_move_changes_nothing_and_says_why(fields, reason, htmx):
    visitor = Visitor(scenes.PHASES["first-lead"](), htmx=htmx)
    before = visitor.position, visitor.cookie
    assert reason in visitor.post(**fields).text
    assert (visitor.position, visitor.cookie) == before


def test_a_repeated_move_is_made_once_whichever_cookie_comes_with_it():
    visitor = Visitor(scenes.fresh())
    position, cookie = visitor.position, visitor.cookie
    after = visitor.post(move="3").hidden["position"]
    assert visitor.post(move="3", position=position).hidden["position"] == after
    visitor.client.cookies["sessionid"] = cookie
    assert visitor.post(move="3", position=position).hidden["position"] == after


def test_a_face_down_deal_offers_only_looking_or_blind_nil():
    visitor = Visitor(scenes.PHASES["face-down"]())
    assert (visitor.page.moves, visitor.page.dimmed) == (["look", "blind"], [])
    assert "See your cards" in visitor.post(move="3").text
    assert len(visitor.post(move="look").dimmed) == 13
    assert "once you have seen your cards" in visitor.post(move="blind").text


@pytest.mark.parametrize(
    ("nil", "behind", "offered"),
    [
        ("blind", False, True),
        ("behind", True, True),
        ("behind", False, False),
        ("plain", True, False),
    ],
)
def test_a_face_down_deal_is_offered_only_when_blind_nil_is_open(nil, behind, offered):
    def wanted(sitting):
        is_behind = sitting.table.standing_after.behind(YOU.team) >= 100
        return sitting.table.is_over and not sitting.match.is_over and is_behind == behind

    visitor = Visitor(scenes.find(wanted, Rules(nil=nil)))
    assert ("next-down" in visitor.page.moves) == offered
    assert ("blind" in visitor.post(move="next-down").moves) == offered


def test_the_summary_itemises_both_teams_points():
    def wanted(s):
        return (
            s.table.is_over and s.table.result(YOU.team).penalty and any(map(s.table.bid_nil, Seat))
        )

    sitting = scenes.find(wanted)
    result, text = sitting.table.result(YOU.team), Visitor(sitting).page.text.replace("−", "-")
    assert f"{result.contract_points:+}" in text.partition(" Contract ")[2].partition(" Nil ")[0]
    assert f"Bags +{result.overtricks}" in text
    assert "Bag penalty -100" in text
    assert f"This hand {result.points:+}" in text


def test_a_win_charts_the_match_offers_the_next_level_and_keeps_the_rules():
    visitor = Visitor(scenes.find(lambda s: s.match.winner is YOU.team, PRESETS["quick"]))
    assert "You and Sam win" in visitor.page.text
    assert len(visitor.page.find("polyline")) == 2
    assert "/new/?level=expert" in visitor.page.links
    assert "no more hands" in visitor.post(move="next").text
    assert "Hand 1 · Normal" in visitor.post(move="new").text
    assert visitor.session["match"]["rules"] == {"target": "200", "nil": "plain"}


def test_undo_goes_back_a_move_at_a_time_as_far_as_the_bid():
    visitor = Visitor(scenes.fresh())
    positions = []
    for _ in range(4):
        positions.append(visitor.position)
        visitor.post(move=visitor.page.moves[0])
    for position in reversed(positions):
        assert visitor.post(command="undo").hidden["position"] == position
    assert "nothing to undo" in visitor.post(command="undo").text


def test_undo_never_brings_back_the_blind_choice_or_a_scored_hand():
    visitor = Visitor(scenes.PHASES["face-down"]())
    visitor.post(move="blind")
    visitor.post(command="undo")
    assert "blind" not in visitor.open("/").moves
    visitor.play_out_hand()
    assert "A scored hand stands" in visitor.post(command="undo").text


@pytest.mark.parametrize("command", ["hint", "undo"])
def test_help_marks_the_match_as_assisted_for_good(command):
    visitor = Visitor(scenes.fresh())
    visitor.post(move="3")
    assert not visitor.session["match"]["assisted"]
    visitor.post(command=command)
    visitor.play_out_hand()
    visitor.post(move="next")
    (summary,) = visitor.play_out_hand().find("section", id="summary")
    assert '"assisted":true' in summary["data-stats"]


def test_a_hint_marks_one_legal_move_without_making_it():
    visitor = Visitor(scenes.PHASES["trick"](), htmx=False)
    position = visitor.position
    (marked,) = visitor.post(command="hint").find("button", **{"class": "hinted"})
    assert marked["value"] in visitor.page.moves
    assert visitor.position == position


def test_the_table_names_the_house_rules_and_says_why_bids_are_narrowed():
    page = Visitor(scenes.fresh(rules=Rules(bidding="mirror", bags="free"))).page
    assert len(page.moves) == 1
    assert "Mirror · No blind Nil · Free bags" in page.text
    assert "Mirror: " in page.text


def test_finishing_the_hand_announces_a_set_in_the_tricks_that_it_skips():
    def wanted(sitting):
        if not sitting.can_finish or sitting.table.is_set(Team.EW):
            return False
        # With two or more tricks missing at the end, the set came before the last one.
        return sitting.finish().table.needs(Team.EW) > 1

    page = Visitor(scenes.find(wanted)).post(command="finish")
    assert [cue.get("data-say") for cue in page.find("i")].count("They are set.") == 1


def test_the_summary_calls_a_blind_nil_by_its_name():
    visitor = Visitor(scenes.PHASES["face-down"]())
    visitor.post(move="blind")
    assert "Your blind Nil is" in visitor.play_out_hand().text
