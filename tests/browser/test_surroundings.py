"""The page around the table's form keeps up with it."""

from playwright.sync_api import expect

from game.engine.rules import PRESETS
from game.engine.seats import Side
from tests import scenes

from .chromium import give_cookies
from .player import PLAYABLE
from .test_fit import MISFITS
from .test_pace import FREEZE, NORMAL, SEEK

DESKTOP = (1440, 900)
AROUND = """() => [...document.querySelectorAll("#portraits, #last-cards, #beside")]
    .map(part => part.innerHTML.replace(/ data-at="\\d+"/g, ""))"""


def last_lead():
    return scenes.find(lambda s: len(s.view.cards) == 1 and not s.table.trick.cards)


def test_a_stale_tab_takes_on_the_other_matchs_faces_last_trick_and_scores(visit, phase, url):
    player = visit(phase("trick"), size=DESKTOP)
    page, before = player.page, player.page.evaluate(AROUND)
    other = scenes.fresh(7, PRESETS["solo"], "hammers")
    give_cookies(
        page.context, url, next(each for each in scenes.moments(other) if each.table.tricks)
    )
    player.tap(PLAYABLE)
    expect(page.locator(".desk")).to_contain_text("how it stands now")
    caught_up = page.evaluate(AROUND)
    page.reload()
    assert caught_up == page.evaluate(AROUND)
    assert [old != new for old, new in zip(before, caught_up, strict=True)] == [True] * 3


def test_the_score_pad_comes_with_the_reply_and_waits_for_the_last_trick(visit):
    mode = last_lead()
    player = visit(mode, size=DESKTOP, settings=NORMAL)
    page, requests = player.page, []
    page.on("request", lambda request: requests.append(request.method))
    page.evaluate(FREEZE)
    player.tap(PLAYABLE, watch=False)
    row = page.locator("#beside tbody tr").nth(mode.match.number - 1)
    page.evaluate(SEEK, 1500)
    expect(row).to_be_hidden()
    page.evaluate(SEEK, 5000)
    expect(row).to_be_visible()
    expect(row).to_contain_text(
        str(mode.move(mode.view.legal[0]).table.standing_after.score[Side.NS])
    )
    assert requests == ["POST"]


def test_the_score_pad_is_up_to_date_when_a_tablet_turns_to_show_it(visit):
    player = visit(scenes.find(lambda s: len(s.view.cards) == 1), size=(820, 1280))
    expect(player.page.locator("#beside a")).to_have_count(0)
    player.tap(PLAYABLE)
    player.tap("[value=next]")
    player.page.set_viewport_size({"width": 1280, "height": 820})
    expect(player.page.locator("#beside a")).to_have_count(1)
    assert player.page.title() == "Spades"


def test_the_score_pad_keeps_its_heading_and_its_size_however_long_the_match(visit):
    page = visit(scenes.at_hand(12), size=(1024, 640)).page
    expect(page.locator("#beside thead")).to_be_in_viewport(ratio=1)
    assert page.locator("#beside a").all_inner_texts() == ["8", "9", "10", "11"]
    assert page.evaluate(MISFITS) == []
    page.evaluate("document.documentElement.dataset.largeText = true")
    assert page.evaluate(MISFITS) == []


def test_the_tabs_title_follows_the_table(visit):
    ended = scenes.finished(scenes.practice())
    player = visit(ended, ended.address)
    before = player.page.title()
    player.tap("[value=new]")
    after = player.page.title()
    player.page.reload()
    assert before != after == player.page.title()
