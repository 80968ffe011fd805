"""Streaks and due mistakes, on the player's own clock."""

from datetime import datetime

import pytest
from django.utils.timezone import localdate
from playwright.sync_api import expect

from game.modes.daily import DailyMode
from tests import scenes, steady

from .player import PLAYABLE
from .progress import store, stored

RESULT = {"margin": 5, "lost": 3, "share": "first", "on_the_day": True}


def milliseconds(text):
    return datetime.fromisoformat(text).timestamp() * 1000


def set_clock(page, text):
    script = steady.in_the_browser(datetime.fromisoformat(text))
    page.add_init_script(script)
    page.evaluate(f"() => {script}")


def days(*played):
    """Each is a day of January 2030, when it was played, and the offset stored, if any."""
    return {
        f"daily.2030-01-{day:02}": RESULT
        | {"id": f"2030-01-{day:02}", "at": milliseconds(f"2030-01-{at}")}
        | dict(zip(["offset"], offset, strict=False))
        for day, at, *offset in played
    }


STREAKS = {
    "noon, then evening": (
        ("America/Los_Angeles", "08T19:00-08:00", 2),
        days((7, "07T12:00-08:00", -480), (8, "08T18:00-08:00", -480)),
    ),
    "old evenings, a date ahead": (
        ("America/Los_Angeles", "08T19:00-08:00", 2),
        days((8, "07T18:00-08:00"), (9, "08T18:00-08:00")),
    ),
    "old mornings, a date behind": (
        ("Pacific/Auckland", "10T09:30+13:00", 3),
        days((7, "08T09:00+13:00"), (8, "09T09:00+13:00"), (10, "10T09:00+13:00", 780)),
    ),
    "over the date line": (
        ("Australia/Sydney", "09T08:00+11:00", 2),
        days((6, "06T12:00-08:00", -480), (7, "07T12:00-08:00", -480)),
    ),
    "a day missed as daylight saving begins": (
        ("America/Los_Angeles", "09T19:00-08:00", 1),
        days((7, "07T23:30-09:00", -540), (9, "09T18:00-08:00", -480)),
    ),
    "a day missed": (
        ("America/Los_Angeles", "09T19:00-08:00", 1),
        days((7, "08T00:05-08:00", -480), (9, "09T18:00-08:00", -480)),
    ),
}


def test_a_streak_survives_the_change_of_clock_and_travel(visit):
    for name, ((zone, now, streak), entries) in STREAKS.items():
        page = visit(path="/rules/", timezone_id=zone).page
        set_clock(page, f"2030-01-{now}")
        store(page, entries)
        page.goto("/")
        page.goto("/daily/calendar/")
        expect(page.locator("#streak"), name).to_have_text(str(streak))


def test_a_first_visit_to_a_date_without_its_slash_gets_that_date(visit):
    page = visit(path="/daily/2029-12-25", timezone_id="Etc/GMT-14").page
    page.wait_for_function("performance.getEntriesByType('navigation')[0].type === 'reload'")
    expect(page).to_have_url("/daily/2029-12-25/")


# As after a redirect from another origin.
NO_REDIRECTS = (
    "Object.defineProperty(PerformanceNavigationTiming.prototype, 'redirectCount', {value: 0})"
)


def test_a_first_visit_to_the_daily_gets_the_players_own_date(visit):
    page = visit(path="/rules/", timezone_id="Etc/GMT-14").page
    page.add_init_script(NO_REDIRECTS)
    page.evaluate("location.href = '/daily/'")
    expect(page).to_have_url("/daily/2030-01-08/")
    assert str(localdate()) == "2030-01-07"
    expect(page.locator(".notice")).to_contain_text("The next deal comes in")


@pytest.mark.parametrize(
    ("now", "due"), [("07T23:30", "2 to practice"), ("08T09:00", "2 to try again")]
)
def test_a_mistake_made_at_noon_is_due_the_next_morning(visit, now, due):
    *_, last, _ = scenes.moments(scenes.practice(), lambda view: view.legal[-1])
    player = visit(last, last.address, timezone_id="America/Los_Angeles")
    set_clock(player.page, "2030-01-07T12:00-08:00")
    player.tap(PLAYABLE)
    set_clock(player.page, f"2030-01-{now}-08:00")
    player.page.goto("/puzzles/")
    expect(player.page.locator("#mistakes")).to_contain_text(due)


def test_a_day_with_an_imported_result_says_so(visit):
    page, today = visit(path="/rules/").page, str(localdate())
    store(page, {f"daily.{today}": RESULT | {"id": today}})
    page.goto("/daily/")
    expect(page.locator(".desk")).to_contain_text("You already have a result for this day")


def test_a_result_is_no_replay_because_the_coach_has_changed(visit):
    ended = scenes.finished(DailyMode.begin(localdate()))
    page, name = visit(ended, ended.address).page, f"daily.{ended.day}"
    entry = stored(page)[name] | {"lost": 999, "share": "under the old coach"}
    for kept in (entry, {key: value for key, value in entry.items() if key != "played"}):
        store(page, {name: kept})
        page.reload()
        expect(page.locator("[data-streak]")).to_have_text("Days in a row: 1.")
