"""Lessons, puzzles, mistakes and the daily streak in the browser, and their export and import."""

import json
import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.utils.timezone import localdate
from playwright.sync_api import expect

from game.learning.puzzles import puzzles
from game.modes.daily import DailyMode
from tests import scenes

from .player import PLAYABLE
from .progress import download, export_of, reset, sound, store, stored, upload

FIXTURES = Path(__file__).parent.parent / "fixtures"
EXPORT = FIXTURES / "v1.1" / "export.json"
DAY = 86_400_000


def test_a_lesson_by_keyboard_survives_a_reload_and_is_ticked_off(visit):
    player = visit(path="/learn/counting/")
    for key in "2", None, "5", None, "4", None, "3":
        if key:
            player.page.reload()
            player.page.keyboard.press(key)
        player.press("Enter")
    assert player.heard[-1].startswith("Lesson complete. You have two aces")
    player.page.goto("/learn/")
    expect(player.page.locator("[data-lesson]:has(em:not([hidden])) b")).to_have_text(
        ["Counting a bid"]
    )


def test_a_lesson_is_taken_up_where_it_was_left_for_the_rules(visit):
    player = visit(path="/learn/counting/")
    player.tap('.choices [value="2"]')
    page, left_at = player.page, player.page.url
    page.tap(".open-menu")
    page.tap("text=How to play")
    page.tap(".masthead .back")
    expect(page.get_by_role("button", name="Continue")).to_be_visible()
    assert page.url == left_at


def test_a_mistake_is_due_after_a_day_and_goes_once_solved_twice_running(visit):
    *_, last, ended = scenes.moments(scenes.practice(), lambda view: view.legal[-1])
    player = visit(last, last.address)
    page = player.page
    store(page, {f"mistake.{n}": {"id": str(n), "run": 2} for n in range(100)})
    player.tap(PLAYABLE)
    assert len(stored(page, "mistake")) == 100
    decision = max(ended.in_play.outcome.decisions, key=lambda each: each.cost)
    name = f"mistake.{ended.link.key_at(decision.number)}"
    gaps, counted = [], []
    for move in (decision.advice.move, decision.move, decision.advice.move, decision.advice.move):
        entry = stored(page)[name]
        gaps.append(entry["due"] // DAY - entry["at"] // DAY if entry["tries"] else None)
        store(page, {name: entry | {"due": 0}})
        page.goto("/puzzles/")
        expect(page.locator("#mistakes")).to_contain_text("You have 1 to try again today")
        page.tap("#mistakes")
        page.wait_for_selector(".hand")
        if page.locator(f'details [value="{move}"]').count():
            page.tap(".choices summary")
            player.pause()
        if page.locator(f'[value="{move}"][data-confirm]').count():
            page.tap(f'[value="{move}"]')
        player.tap(f'[value="{move}"]')
        counted.append(page.inner_text(".counted").split(" on ")[0])
    assert counted == [
        "Solve it once more",
        "You can try it again",
        "Solve it once more",
        "✓ Cleared! You got it right twice in a row.",
    ]
    page.goto("/puzzles/")
    expect(page.locator("#mistakes")).to_contain_text("You have 1 to practice")
    assert gaps == [None, 3, 5, 7]


def test_the_first_daily_result_stands_extends_the_streak_and_is_shared(visit):
    *_, last, ended = scenes.moments(DailyMode.begin(localdate()))
    player = visit(last, "/daily/", permissions=["clipboard-read", "clipboard-write"])
    page, result = player.page, {"margin": 5, "lost": 3}
    days = {str(localdate() - timedelta(ago)): ago != 3 for ago in (1, 2, 3, 4)}
    store(
        page,
        {
            f"daily.{day}": {"id": day, "on_the_day": counts, **result}
            for day, counts in days.items()
        },
    )
    player.tap(PLAYABLE)
    expect(page.locator("[data-streak]")).to_have_text("Days in a row: 3.")
    player.pause()
    page.tap("text=Share")
    expect(page.locator("text=Link copied")).to_be_visible()
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == f"{ended.share_text(ended.in_play.outcome)}\n{page.url}?sent={ended.link.log}"
    )
    store(
        page,
        {
            f"daily.{localdate()}": {
                "id": str(localdate()),
                "on_the_day": True,
                "share": "first",
                **result,
            }
        },
    )
    page.reload()
    expect(page.locator("[data-streak]")).to_contain_text("Your first result stands")
    page.tap(".summary >> text=Past days")
    expect(page.locator("[aria-current=date] small")).to_have_text("5★")
    reset(page)
    page.goto("/daily/")
    expect(page.locator("[data-streak]")).to_contain_text("You cleared this result")
    page.tap(".open-menu")
    expect(page.locator("#menu")).to_contain_text("See past days")
    page.keyboard.press("Escape")
    player.tap("[value=restart]")
    player.tap_out_hand()
    expect(page.locator("[data-streak]")).to_have_text("Days in a row: 1.")


@pytest.mark.parametrize("release", ["v1.1", "v1.2", "v1.3"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_opens_whole_however_it_was_saved_and_only_once(visit, encoding, release):
    data = json.loads((FIXTURES / release / "export.json").read_text(encoding="utf-8"))
    page = visit(path="/stats/").page
    content = json.dumps(data, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    page.evaluate("localStorage.clear()")
    page.set_input_files("#import", {"name": "a.json", "mimeType": "text/plain", "buffer": content})
    expect(page.locator("#outcome")).to_contain_text("backup is loaded")
    assert stored(page) == data["entries"]
    assert "already has everything" in upload(page, content)
    assert json.loads(download(page)) == data


def test_an_import_merges_and_undoes_a_reset(visit, phase):
    player = visit(phase("won"))
    upload(player.page, EXPORT.read_bytes())
    before = stored(player.page)
    assert f"match.{phase('won').loaded.id}" in before
    exported = download(player.page)
    reset(player.page)
    assert list(stored(player.page)) == ["settings"]
    upload(player.page, exported)
    assert stored(player.page) == before


REFUSED = {
    "not a backup, or it has been cut short": b"",
    "not a backup from this game": b'{"version": 1, "hands": []}',
    "not version 1": b'{"game": "spades", "version": 2, "entries": {}}',
    "over 25 MB": export_of() + b" " * 25_000_000,
    "“<img src=x>” has a bad name": export_of(**{"<img src=x>": {}}),
    "has a bad link": export_of(**sound({"mistake.a": {"link": "javascript:1"}})),
    "has a bad lost_bid": export_of(**sound({"match.a": {"lost_bid": "x"}})),
    "has a bad at": export_of(**sound({"match.a": {"at": 1e16}})),
    "has a bad due": export_of(**sound({"mistake.a": {"due": -1e16}})),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_file_is_refused_by_its_cause_and_changes_nothing(visit, cause):
    page = visit(path="/stats/").page
    assert cause in upload(page, REFUSED[cause])
    assert list(stored(page)) == ["settings"]


def matches(count):
    """Every fifth one is lost."""
    match = {
        "version": 1,
        "level": "easy",
        "target": "500",
        "hands": 9,
        "score": 510,
        "graded": 9,
        "lost_cards": 90,
    }
    return {
        f"match.{n}": match | {"id": str(n), "at": n, "result": "won" if n % 5 else "lost"}
        for n in range(count)
    }


def test_stats_count_5000_matches(visit):
    player = visit(path="/stats/")
    store(player.page, matches(5000))
    player.page.reload()
    assert [player.stat(name) for name in ("played", "won", "longest")] == ["5000", "4000", "4"]


COUNT_REDRAWS = """() => {
    window.redraws = 0;
    new MutationObserver(changes => (redraws += changes.length))
        .observe(document.querySelector("[data-stat=played]"), { childList: true });
}"""


def test_stats_follow_an_import_in_another_tab_without_a_redraw_for_each_entry(visit):
    page = visit(path="/stats/").page
    page.evaluate(COUNT_REDRAWS)
    upload(page.context.new_page(), export_of(**matches(500)))
    page.wait_for_selector("[data-stat=played]:text-is('500')")
    page.wait_for_timeout(1000)  # for any news of the import that is still on its way
    assert 1 <= page.evaluate("redraws") < 50


def test_a_newer_imported_match_does_not_let_the_tables_return_after_a_reset(visit, phase):
    player = visit(phase("won"))
    newer = stored(player.page)[f"match.{phase('won').loaded.id}"] | {"id": "other", "at": 2**42}
    upload(player.page, export_of(**{"match.other": newer}))
    assert player.stat("won") == "2"
    reset(player.page)
    player.page.goto("/")
    player.page.goto("/stats/")
    assert player.stat("won") == "0"


def test_an_export_is_suggested_when_there_is_enough_that_none_holds(visit):
    page = visit(path="/stats/").page
    for count, is_suggested in [(10, False), (11, True)]:  # the first was played at time 0
        store(page, matches(count))
        page.reload()
        assert page.is_visible("#worth-keeping") == is_suggested
    page.tap("#export")
    expect(page.locator("#worth-keeping")).to_be_hidden()


def test_mistakes_are_kept_after_a_lost_last_reply_but_do_not_outlast_a_reset(visit):
    ended = scenes.finished(scenes.practice(), lambda view: view.legal[-1])
    page = visit(ended, ended.address).page
    assert len(stored(page, "mistake")) == 2
    reset(page)
    page.goto(ended.address)
    assert stored(page, "mistake") == {}


FILL = """entry => {
    const put = (id, more) =>
        localStorage["spades.match." + id] = JSON.stringify({...entry, id, more});
    let count = 0;
    for (const size of [50_000, 500, 0]) {
        try { for (;;) put(String(count++), "x".repeat(size)) } catch {}
    }
}"""


def test_a_full_store_is_reported_at_the_table_and_its_export_imports(visit):
    player = visit(scenes.find(lambda s: len(s.view.cards) == 1))
    page = player.page
    page.evaluate(FILL, matches(1)["match.0"])
    player.tap(PLAYABLE)
    expect(page.locator(".summary")).to_contain_text("storage is full")
    content = download(page)
    assert len(content) > 5_200_000
    other = visit(path="/stats/")
    assert "backup is loaded" in upload(other.page, content)
    assert other.stat("played") == player.stat("played")


PERSISTENCE = """
    navigator.storage.persisted = async () => name === "asked twice";
    navigator.storage.persist = async () => (name = name ? "asked twice" : "asked") !== "asked";
"""


def test_anyone_with_progress_can_ask_the_browser_to_keep_it_until_it_agrees(visit):
    page = visit(path="/rules/").page
    page.context.add_init_script(PERSISTENCE)
    page.goto("/stats/")
    expect(page.locator("#protection")).to_be_hidden()
    store(page, {"daily.2030-01-01": {}})
    for answer in ("would not promise", "has agreed"):
        page.reload()
        page.tap("#protect")
        expect(page.locator("#outcome")).to_contain_text(answer)
    expect(page.locator("#protection")).to_be_hidden()


def test_an_unsound_entry_that_was_stored_before_harms_no_page(visit):
    page = visit(path="/rules/").page
    bad = {"match.a": {"graded": 30, "lost_bid": "x"}, "daily.2030-01-05": {"at": 1e16}}
    store(page, matches(3) | bad | {"mistake.a": {"due": 1e16}})
    for path in ("/learn/", "/puzzles/", "/daily/calendar/", "/stats/"):
        page.goto(path)
    expect(page.locator("[data-stat=played]").first).to_have_text("3")
    assert "backup is loaded" in upload(visit(path="/rules/").page, download(page))


def test_an_import_counts_only_what_it_keeps_and_keeps_what_matters(visit):
    page = visit(path="/rules/").page
    won = {f"history.won{n}": {"result": "won"} for n in range(30)}
    half_cleared = {f"mistake.half{n}": {"tries": 1, "run": 1} for n in range(10)}
    store(page, won | half_cleared)
    abandoned = {f"history.{n}": {"result": None, "at": 10 + n} for n in range(35)}
    new = {f"mistake.{n}": {"at": 10 + n} for n in range(110)}
    said = upload(page, export_of(**sound(abandoned | new)))
    assert re.findall(r"\d+", said) == [str(1 + 30 + 100), str(5 + 10)]
    assert stored(page).keys() >= (won | half_cleared).keys()
    assert len(stored(page)) == 1 + 40 + 131  # the settings too
    later = {f"history.later{n}": {"result": "lost", "at": 99} for n in range(2)}
    assert upload(page, export_of(**sound(later))).endswith("Older ones dropped: 4.")


BROKEN = {
    "full": "Storage.prototype.setItem = () => { throw new Error() }",
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
}


@pytest.mark.parametrize("script", BROKEN.values(), ids=BROKEN)
def test_nothing_claims_to_be_saved_when_it_is_not(visit, script):
    player = visit(path="/rules/", reduced_motion="reduce")
    page = player.page
    page.context.add_init_script(script)
    page.goto("/puzzles/2/")
    player.tap(f'[value="{puzzles()[2].answers[0]}"]')
    expect(page.locator(".counted")).to_contain_text("Not counted")
    assert "full or blocked" in upload(page, export_of())
    page.tap("#export")
    expect(page.locator("#outcome")).to_contain_text("nothing to back up")


def test_the_menu_and_the_calendar_list_the_unfinished_hands(visit):
    player = visit(scenes.fresh().move("3"), "/daily/")
    page = player.page
    for path in ("/daily/", f"/deal/{1:064}/", f"/deal/{2:064}/"):
        page.goto(path)
        player.tap('.choices [value="3"]')
    page.goto("/daily/calendar/")
    expect(page.locator(".begun")).to_have_attribute("data-day", str(localdate()))
    page.goto("/")
    page.tap(".open-menu")
    links = page.locator(".unfinished a")
    expect(links).to_have_count(3)
    assert len(set(links.all_inner_texts())) == 3
    expect(page.locator("[data-line=daily]")).to_have_text("Finish today’s deal")
    page.tap(".unfinished >> text=Daily")
    page.wait_for_url("**/daily/*/")
    player.tap_out_hand()
    page.tap(".open-menu")
    expect(links).to_have_count(3)
    expect(links.first).to_have_text("Continue your match, hand 1")
    expect(page.locator(".unfinished")).not_to_contain_text("Daily")
