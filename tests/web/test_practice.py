from datetime import UTC, datetime

import pytest

from game.bots import expert
from game.engine.rules import PRESETS
from tests import scenes

from .visitor import Visitor

LINK = f"/deal/{'ab' * 32}/"


@pytest.fixture
def set_day(monkeypatch):
    def to(day):
        now = datetime(2030, 1, day, 23, 59, tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return to


def test_a_reviews_link_deals_the_same_cards_dealer_rules_and_level():
    *_, ended = scenes.moments(scenes.fresh(rules=PRESETS["street"], level="easy"))
    (link,) = [a for a in Visitor(ended, path="/review/1/").page.links if a.startswith("/deal/")]
    friend, original = Visitor(path=link), Visitor(scenes.fresh(0, PRESETS["street"], "easy"))
    assert friend.page.dimmed == original.page.dimmed
    first = ended.match.deals.dealer(1).name
    kept = friend.session["practice"]
    assert (kept["dealer"], kept["level"]) == (first, "easy")
    assert kept["rules"] == PRESETS["street"].changes


@pytest.mark.parametrize("path", [LINK, "/daily/"])
@pytest.mark.parametrize("htmx", [True, False])
def test_practice_ends_beside_par_and_leaves_the_match_and_stats_alone(path, htmx):
    visitor = Visitor(scenes.PHASES["trick"](), htmx=htmx)
    match, cards = visitor.session["match"], visitor.open(path).dimmed
    assert visitor.get("/review/practice/").status_code == 404
    page = visitor.play_out_hand()
    assert "Par" in page.text
    assert "data-stats" not in page.html
    assert visitor.get("/review/practice/").status_code == 200
    assert visitor.post(move="new").dimmed == cards
    assert visitor.session["match"] == match


def test_playing_as_the_expert_would_is_level_with_par():
    *_, ended = scenes.moments(scenes.practice(), expert.choose)
    assert "Level with par" in Visitor(ended, path=f"/deal/{ended.id}/").page.text


@pytest.mark.parametrize("htmx", [True, False])
def test_the_daily_deal_is_the_same_for_everyone_and_changes_at_midnight(set_day, settings, htmx):
    set_day(1)
    early = Visitor(path="/daily/", htmx=htmx)
    cards = early.page.dimmed
    assert "Expert" in early.page.text
    assert Visitor(path="/daily/").page.dimmed == cards
    set_day(2)
    assert {*early.post(move="3").moves, *early.page.dimmed} == set(cards)
    tomorrow = early.open("/daily/").dimmed
    assert tomorrow != cards
    settings.SECRET_KEY = "another key"
    assert Visitor(path="/daily/").page.dimmed != tomorrow


@pytest.mark.parametrize("path", ["/deal/abc/", LINK + "?dealer=X", LINK + "?deck=tarot"])
def test_a_bad_link_gets_a_friendly_404(path):
    visitor = Visitor(path=path)
    assert visitor.response.status_code == 404
    assert "A deal link may have been cut short" in visitor.page.text


def test_a_stale_tab_never_replaces_the_practice_hand():
    visitor = Visitor(path=LINK)
    stale = visitor.page
    visitor.open("/daily/")
    position = visitor.post(move="3").hidden["position"]
    visitor.client.get(LINK, headers={"HX-Request": "true"})
    visitor.page = stale
    assert visitor.post(move="3").hidden["position"] == position


def test_a_review_deals_a_finished_practice_hand_afresh():
    visitor = Visitor(path=LINK)
    position = visitor.position
    visitor.play_out_hand()
    (link,) = [a for a in visitor.open("/review/practice/").links if a.endswith("again")]
    assert visitor.open(link).hidden["position"] == position


@pytest.mark.parametrize("unfinished", ["/daily/", LINK])
def test_the_link_to_play_again_never_stays_in_the_address(unfinished):
    visitor = Visitor(path=unfinished)
    position = visitor.post(move="3").hidden["position"]
    visitor.open(LINK + "?again")
    assert visitor.response.redirect_chain == [(LINK + "?dealer=E&level=normal", 302)]
    assert (visitor.position == position) == (unfinished == LINK)


@pytest.mark.parametrize("table", ["/", "/daily/", LINK + "?dealer=E&level=normal"])
@pytest.mark.parametrize("page", ["/rules/", "/stats/"])
def test_a_page_opened_from_the_menu_leads_back_to_the_same_table(table, page):
    visitor = Visitor(scenes.practice(), path=table)
    (link,) = [a for a in visitor.page.links if a.startswith(page)]
    assert visitor.open(link).find("a", **{"class": "back"})[0]["href"] == table
