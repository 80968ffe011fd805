import re

import pytest
from playwright.sync_api import expect

from tests import scenes

from .chromium import give_cookies
from .player import PLAYABLE

FAILURES = ("ERR_", "htmx:", "503", "403", "Error Code 200")


def lose_the_reply(route):
    route.fetch()  # the move is made, and its cookie kept
    route.abort()


@pytest.mark.parametrize(
    "fault",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=503),
        lose_the_reply,
        lambda route: route.fulfill(body="<h1>Sign in to our Wi-Fi</h1>", content_type="text/html"),
    ],
    ids=["lost", "5xx", "reply lost", "portal"],
)
def test_a_failed_move_returns_to_the_hand_and_a_retry_makes_it_once(visit, phase, fault):
    mode = phase("first-lead")
    player = visit(mode, expect=FAILURES)
    card = player.page.locator(PLAYABLE).first
    home = card.locator(".card").bounding_box()
    player.page.route("/", fault, times=1)
    card.tap()
    expect(player.page.locator("#trouble")).to_be_visible()
    assert card.locator(".card").bounding_box()["x"] == home["x"]
    assert not player.sees(".sent")
    player.tap("#trouble button")
    assert player.position == mode.move(mode.view.legal[0]).position_hash
    expect(player.page.locator("#trouble")).to_be_hidden()


def test_the_card_moves_at_once_and_a_silent_server_times_out(visit, phase):
    player = visit(phase("first-lead"), expect=FAILURES)
    assert player.page.evaluate("htmx.config.timeout") > 0
    player.page.evaluate("htmx.config.timeout = 1500")
    held = []
    player.page.route("/", lambda route: held.append(route), times=1)
    player.page.locator(PLAYABLE).first.tap()
    player.page.wait_for_timeout(100)
    landing, card = (
        player.page.locator(each).bounding_box() for each in (".landing", ".sent .card")
    )
    assert card == pytest.approx(landing, abs=2)
    expect(player.page.locator("#trouble")).to_be_visible()
    held[0].abort()
    player.tap("#trouble button")
    assert len(player.cards) == 12


def test_a_move_is_retried_when_the_connection_comes_back(visit, phase):
    player = visit(phase("first-lead"), expect=FAILURES)
    player.page.context.set_offline(True)
    player.page.locator(PLAYABLE).first.tap()
    expect(player.page.locator("#trouble")).to_be_visible()
    player.page.locator(PLAYABLE).last.focus()
    with player.moving():
        player.page.context.set_offline(False)
    assert player.cards == list(phase("first-lead").view.cards[1:])


def test_offline_the_log_and_the_review_offer_a_retry_and_nothing_stale(visit, phase):
    player = visit(phase("trick"), expect=FAILURES)
    page = player.page
    player.tap(PLAYABLE)
    for press, shows, words in [
        (".scoreboard", "#rounds", "Trick 3"),
        ("#later", "#step header h2", "Trick 1"),
    ]:
        page.context.set_offline(True)
        page.tap(press)
        expect(page.locator("#trouble")).to_be_visible()
        expect(page.locator("#rounds")).to_be_hidden()
        page.context.set_offline(False)
        expect(page.locator(shows)).to_contain_text(words, use_inner_text=True)
        expect(page.locator("#trouble")).to_be_hidden()
        page.goto("/review/1/?trick=0")


def test_a_script_error_during_a_swap_offers_a_retry(visit, phase):
    mode = phase("first-lead")
    player = visit(mode, expect=(*FAILURES, "sabotage"))
    player.page.evaluate(
        """() => {
            const fail = () => { throw new Error("sabotage") };
            Document.parseHTMLUnsafe = DOMParser.prototype.parseFromString = fail;
        }"""
    )
    player.page.locator(PLAYABLE).first.tap()
    with player.page.expect_navigation():
        player.page.tap("#trouble button")
    assert player.position == mode.move(mode.view.legal[0]).position_hash


def test_a_stale_tab_catches_up_without_moving(visit, phase):
    player = visit(phase("first-lead"))
    other = type(player)(player.page.context.new_page())
    other.page.goto("/")
    other.tap(PLAYABLE)
    player.tap(PLAYABLE)
    assert player.position == other.position


def test_back_shows_the_true_table(visit, phase):
    player = visit(phase("first-lead"))
    player.tap(PLAYABLE)
    position = player.position
    player.page.goto("/rules/")
    player.page.go_back()
    assert player.position == position


def test_an_expired_token_recovers_with_the_match_intact(visit, phase):
    player = visit(phase("first-lead"), expect=FAILURES)
    player.page.context.clear_cookies(name="spades-csrf")
    with player.page.expect_navigation():
        player.page.locator(PLAYABLE).first.tap()
    assert player.position == phase("first-lead").position_hash
    player.tap(PLAYABLE)
    assert len(player.cards) == 12


@pytest.mark.slow
def test_a_hand_at_300_ms_of_latency(visit):
    player = visit(scenes.fresh())
    network = player.page.context.new_cdp_session(player.page)
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 300, **speeds})
    player.tap_out_hand()
    assert len(player.page.request.get("/record.json").json()["hands"]) == 1


@pytest.mark.parametrize("script", ["connection", "input"])
def test_a_tap_offers_a_retry_when_the_scripts_never_arrived(visit, phase, script):
    mode = phase("first-lead")
    player = visit(mode, "/rules/", expect=FAILURES)
    page = player.page
    page.route(f"**/js/*/{script}.*", lambda route: route.abort(), times=1)
    page.goto("/")
    expect(page.locator("#trouble")).to_be_hidden()
    page.context.set_offline(True)
    page.locator(PLAYABLE).first.tap()
    retry = page.locator("#trouble >> text=Retry >> visible=true")
    expect(retry).to_have_count(1)
    page.context.set_offline(False)
    with page.expect_navigation():
        retry.tap()
    player.tap(PLAYABLE)
    assert player.position == mode.move(mode.view.legal[0]).position_hash


def test_quick_steps_in_a_review_all_count_and_are_no_lost_connection(visit, phase):
    page = visit(phase("won"), "/review/1/?trick=0", expect=FAILURES).page
    page.route(re.compile(r"trick=[12]$"), lambda route: None)
    page.focus("#later")
    for _ in range(3):
        page.keyboard.press("Enter")
    expect(page.locator("#step header h2")).to_contain_text("Trick 3")
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator("#later")).to_be_focused()
    assert page.evaluate("JSON.stringify(sessionStorage).length") < 200


def test_a_review_that_has_gone_says_so(visit, phase, url):
    page = visit(phase("won"), "/review/1/?trick=0", expect=(*FAILURES, "404")).page
    give_cookies(page.context, url, scenes.fresh(7))
    page.tap("#later")
    expect(page.locator("main")).to_contain_text("only once it is finished")
