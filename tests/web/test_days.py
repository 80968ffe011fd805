"""The daily deal goes by the player's own date."""

from datetime import datetime

import pytest

from .visitor import Visitor

LOS_ANGELES, KIRITIMATI = -480, 840


@pytest.fixture
def set_time(monkeypatch):
    def to(text):
        now = datetime.fromisoformat(f"{text}Z")
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return to


def at(offset, path="/daily/"):
    visitor = Visitor(path="/healthz")
    visitor.client.cookies["offset"] = str(offset)
    visitor.open(path)
    return visitor


@pytest.mark.parametrize(
    ("offset", "day"),
    [(LOS_ANGELES, 1), (0, 2), (KIRITIMATI, 2), (99_999, 2), ("noon", 2)],
)
def test_the_daily_leads_to_the_players_own_date(set_time, offset, day):
    set_time("2030-01-02T02:00")
    assert at(offset).page.action == f"/daily/2030-01-0{day}/"


def test_an_evening_in_los_angeles_counts_for_its_own_day(set_time):
    set_time("2030-01-02T02:00")
    visitor = at(LOS_ANGELES)
    assert "The next deal comes in 6 hours" in visitor.page.text
    assert visitor.play_out_hand().progress[0]["on_the_day"] is True


@pytest.mark.parametrize(("time", "status"), [("09:59", 404), ("10:00", 200)])
def test_a_date_opens_once_it_has_begun_anywhere(set_time, time, status):
    set_time(f"2030-01-01T{time}")
    assert at(LOS_ANGELES).get("/daily/2030-01-02/").status_code == status


@pytest.mark.parametrize("reloads", [False, True])
def test_a_deal_opened_before_midnight_and_bid_after_it_counts(set_time, reloads):
    set_time("2030-01-02T07:59")
    visitor = at(LOS_ANGELES)
    set_time("2030-01-02T08:01")
    if reloads:
        assert "on the day, so it counts" in visitor.open(visitor.page.action).text
    assert visitor.play_out_hand().progress[0]["on_the_day"] is True
    assert at(LOS_ANGELES, "/daily/2030-01-01/").play_out_hand().progress[0]["on_the_day"] is False


def test_opening_a_deal_holds_its_place_in_the_streak_for_one_more_day_only(set_time):
    set_time("2030-01-01T12:00")
    visitor = at(0)
    set_time("2030-01-03T00:01")
    assert visitor.play_out_hand().progress[0]["on_the_day"] is False


def test_only_todays_summary_counts_down_and_yesterdays_leads_to_todays_deal(set_time):
    set_time("2030-01-02T00:30")
    yesterdays = at(0, "/daily/2030-01-01/").play_out_hand()
    assert "next deal" not in yesterdays.text
    assert yesterdays.labelled("Go to today’s deal")["href"] == "/daily/"
    assert "The next deal comes in 23 hours" in at(0).play_out_hand().text
