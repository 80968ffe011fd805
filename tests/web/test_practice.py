"""Practice hands and the daily deal, each in a cookie of its own."""

from datetime import UTC, datetime

import pytest
from django.utils.timezone import localdate

from game.engine.rules import PRESETS, Rules
from game.modes.seeds import daily_seed
from tests import scenes

from .visitor import Visitor

LINK = f"/deal/{'ab' * 32}/"
FIRST = f"/deal/{'0' * 63}1/"


@pytest.fixture
def set_day(monkeypatch):
    def to(day):
        now = datetime(2030, 1, day, 23, 59, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return to


def cards(page):
    return {move for move in page.moves + page.dimmed if move[-1] in "DCHSJ"}


@pytest.mark.parametrize(
    "rules", [PRESETS["street"], Rules(bags="five", pass_="one"), PRESETS["solo"]]
)
def test_a_reviews_link_deals_the_same_cards_dealer_rules_level_and_score(rules):
    second = scenes.find(lambda s: s.match.number == 2, rules)
    ended = next(s for s in scenes.moments(second) if s.table.is_over)
    review = Visitor(ended, path="/review/2/").page
    friend = Visitor(path=review.labelled("Play this deal from the start")["href"])
    for mode in scenes.moments(second):
        if mode.table.is_over:
            break
        assert cards(friend.page) == set(mode.view.cards)
        friend.post(move=scenes.next_move(mode))
    assert f"moves={','.join(ended.in_play.hand.moves)}" in friend.page.link("review")
    assert f"score={','.join(map(str, second.table.standing.score))}" in friend.page.action


@pytest.mark.parametrize("path", [LINK, "/daily/"])
@pytest.mark.parametrize("htmx", [True, False])
def test_practice_leaves_the_match_and_stats_alone(path, htmx):
    visitor = Visitor(scenes.PHASES["trick"](), htmx=htmx)
    match, dealt = visitor.cookie, visitor.open(path).dimmed
    page = visitor.play_out_hand()
    assert "match" not in [entry["kind"] for entry in page.progress]
    assert "Hand review" in visitor.get(page.link("/review/")).text
    assert visitor.post(move="new").dimmed == dealt
    assert visitor.cookie == match


@pytest.mark.parametrize("htmx", [True, False])
def test_the_daily_deal_is_the_same_for_everyone_and_survives_midnight(set_day, settings, htmx):
    set_day(1)
    early = Visitor(path="/daily/", htmx=htmx)
    dealt = cards(early.page)
    assert early.response.redirect_chain == [("/daily/2030-01-01/#today", 302)]
    assert "January 1, 2030. The next deal comes in 1 minute." in early.page.text
    assert "Expert" in early.page.text
    assert cards(Visitor(path="/daily/").page) == dealt
    assert early.get("/daily/2030-01-03/").status_code == 404
    position = early.post(move="3").hidden["position"]
    set_day(2)
    assert early.open("/daily/2030-01-01/").hidden["position"] == position
    assert early.play_out_hand().progress[0]["on_the_day"] is True
    tomorrow = cards(early.open("/daily/"))
    assert tomorrow != dealt
    settings.SECRET_KEY = "another key"
    assert cards(Visitor(path="/daily/").page) != tomorrow


def test_a_past_day_can_be_played_outside_the_streak_and_shared_without_a_spoiler(set_day):
    set_day(9)
    visitor = Visitor(path="/daily/calendar/")
    days = [link for link in visitor.page.links if link.startswith("/daily/2")]
    assert set(days) == {f"/daily/2030-01-0{day}/" for day in range(1, 10)}
    visitor.open("/daily/2030-01-03/")
    visitor.post(command="hint")
    entry = visitor.play_out_hand().progress[0]
    assert (entry["id"], entry["on_the_day"], entry["assisted"]) == ("2030-01-03", False, True)
    heading, result, squares = entry["share"].split("\n")
    assert heading == "Spades daily, January 3, 2030"
    stars = sum(entry["lost"] < most for most in (5, 12, 24, 42, 10_000))
    assert result == f"{'★' * stars}{'☆' * (5 - stars)} for my play, with hints"
    assert len(squares) == 14


def test_the_daily_checks_its_own_deal_and_leads_back_to_itself():
    visitor = Visitor(path="/daily/")
    table, fair = visitor.page.action, visitor.page.link("fair")
    assert "Its secret number" not in visitor.get(fair).text
    visitor.play_out_hand()
    assert daily_seed(localdate()).hex() in visitor.open(fair).text
    assert visitor.page.links[0] == table


def test_a_reply_writes_only_its_own_store_and_a_page_writes_none():
    visitor, positions = Visitor(), {}
    tables = ["/", "/daily/", LINK, FIRST, LINK + "?level=easy"]
    for table in tables:
        visitor.open(table)
        positions[table] = visitor.post(move="3").hidden["position"]
        written = visitor.response.cookies.keys() - {"spades-csrf"}
        assert len(written - {"spades-explained"}) == 1
        assert ("spades-explained" in written) == ("notice term" in visitor.page.html)
    for other in (f"/deal/{'cd' * 32}/", LINK + "?again", "/daily/2020-01-01/", "/puzzles/2/"):
        assert visitor.get(other).cookies.keys() <= {"spades-csrf"}
    assert {table: visitor.open(table).hidden["position"] for table in tables} == positions


def test_playing_a_finished_daily_again_leaves_its_result_standing():
    visitor = Visitor(path="/daily/")
    visitor.play_out_hand()
    position = visitor.position
    assert visitor.post(move="new").action.endswith("?again")
    visitor.post(move="3")
    assert visitor.open("/daily/").hidden["position"] == position


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("/deal/abc/", "We can’t find that page"),
        (LINK + "?dealer=X", "“dealer” is wrong"),
        (LINK + "?deck=<i>tarot", "<i>tarot is not one of the available choices"),
        (
            FIRST + "?moves=3,nil,3,7,XX",
            "play 1, 'XX' by S, is not legal: That is not a bid or a card",
        ),
        (FIRST + "?moves=3,nil,3,7,BJ&pass=one", "pass 1, 'BJ' by W, is not legal"),
        (FIRST + "?moves=3,,3", "One of them is empty"),
        (LINK + "?score=1,2,3", "It needs 2 numbers"),
        (LINK + "?score=1,2&teams=solo", "It needs 4 numbers"),
        (LINK + "?score=500,0", "would already be over"),
        (LINK + "?bags=five&bags=5,0", "can hold 4 at most"),
        (LINK + "review/?moves=3", "only once it is finished"),
        ("/daily/2020-02-30/", "We can’t find that page"),
    ],
)
def test_a_bad_link_gets_a_404_that_says_why(path, why):
    visitor = Visitor(path=path)
    assert visitor.response.status_code == 404
    assert why in visitor.page.text
    assert ("part of it may be missing" in visitor.page.text) == ("/deal/" in path)


def test_a_link_can_name_a_moment_and_undo_stops_there():
    visitor = Visitor(path=FIRST + "?moves=3,nil,3,7&score=120,64&bags=0,4")
    position = visitor.position
    assert "Us 120 120 points," in visitor.page.text
    assert "Them 64 64 points," in visitor.page.text
    assert "You have no bags and they have 4 bags." in visitor.page.text
    assert "nothing to undo" in visitor.post(command="undo").text
    visitor.post(move=visitor.page.moves[0])
    assert visitor.post(command="undo").hidden["position"] == position
    assert "nothing to undo" in visitor.post(command="undo").text


@pytest.mark.parametrize("htmx", [True, False])
def test_a_review_deals_a_finished_hand_afresh_and_the_address_forgets_that(htmx):
    visitor = Visitor(path=LINK, htmx=htmx)
    position = visitor.position
    again = visitor.open(visitor.play_out_hand().link("/review/")).labelled(
        "Play this deal from the start"
    )["href"]
    assert visitor.open(again).hidden["position"] == position
    moved = visitor.post(move="3")
    assert moved.action == LINK + "?dealer=E&level=normal&retry"
    assert visitor.open(moved.action).hidden["position"] == moved.hidden["position"]


@pytest.mark.parametrize("table", ["/", "/daily/2020-01-01/", LINK + "?dealer=E&level=normal"])
@pytest.mark.parametrize("page", ["/rules/", "/stats/"])
def test_a_page_opened_from_the_menu_leads_back_to_the_same_table(table, page):
    visitor = Visitor(path=table)
    assert visitor.open(visitor.page.link(page)).find("a", **{"class": "back"})[0]["href"] == table


def test_the_menu_offers_to_continue_only_a_match_that_is_under_way():
    untouched, over = scenes.fresh(), scenes.finished(scenes.fresh())
    pages = [Visitor(mode, path="/daily/").page for mode in (untouched, untouched.move("3"), over)]
    assert ["Continue your match" in page.text for page in pages] == [False, True, False]
