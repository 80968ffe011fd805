"""A few journeys in Firefox and WebKit, through Selenium. `make test-browsers` runs them."""

import shutil
import time
from glob import glob

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from game.engine.rules import PRESETS
from game.modes.storage import explained
from tests import scenes
from tests.browser.player import PLAYABLE
from tests.server import free_port, start

# Selenium's own WebKitGTK driver calls Selenium in a deprecated way.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

# A download's dialog cannot be driven, so this takes the file that would be saved.
CATCH_THE_EXPORT = """
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = file => { file.text().then(arguments[0]); return "" };
    document.querySelector("#export").click();
"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[0]  # noqa: PTH207
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Journey:
    def __init__(self, driver):
        self.driver, self.port = driver, free_port()
        self.server = start(self.port)

    def open(self, path, mode=None):
        self.driver.get(f"http://127.0.0.1:{self.port}/rules/")
        self.driver.execute_script(
            """localStorage["spades.settings"] = '{"version":1,"speed":"fast"}'"""
        )
        self.driver.add_cookie({"name": explained.NAME, "value": ".".join(explained.NAMES)})
        if mode:
            self.driver.add_cookie({"name": "spades-session", "value": scenes.cookie(mode)})
        self.driver.get(f"http://127.0.0.1:{self.port}{path}")
        # WebKit's driver can return before the page's modules have loaded.
        WebDriverWait(self.driver, 20, 0.05).until(
            lambda driver: driver.execute_script("return document.readyState") == "complete"
        )

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait_for(self, selector):
        return WebDriverWait(self.driver, 20, 0.05).until(lambda _: self.all(selector))[0]

    def tap(self, selector):
        time.sleep(0.65)  # or it may be taken for a double tap
        ActionChains(self.driver, 0).click(self.wait_for(selector)).perform()

    def arrive(self, mode):
        self.wait_for(f'#moves:not(:has(.cues i)) [name=position][value="{mode.position_hash}"]')

    def play_out(self, mode, first):
        """`mode` is how the hand stands after the `first` move."""
        self.wait_for(":root.connected #moves:not(:has(.cues i))")
        self.tap(f'[name=move][value="{first}"]')
        self.arrive(mode)
        while not mode.table.is_over:
            move = scenes.next_move(mode)
            if len(mode.view.cards) > 1:  # the last card plays itself
                self.tap(f'[name=move][value="{move}"]')
            mode = mode.move(move)
            if len(mode.view.cards) != 1:
                self.arrive(mode)


@pytest.fixture(params=[firefox, webkit])
def journey(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        journey = Journey(driver)
        yield journey
        journey.server.terminate()
        journey.server.wait()


def test_a_hand(journey):
    journey.open("/", mode := scenes.fresh())
    assert not journey.wait_for(".too-old").is_displayed()
    journey.play_out(mode.move("3"), first="3")
    assert "Next hand" in journey.wait_for(".summary").text


def test_a_double_tap_on_undo_takes_back_one_move(journey):
    journey.open("/", mode := scenes.PHASES["trick"]())
    ActionChains(journey.driver, 0).click(journey.wait_for("[value=undo]")).pause(
        0.15
    ).click().perform()
    time.sleep(1)
    journey.driver.refresh()
    journey.arrive(mode.with_hand(mode.in_play.undo()))


def test_a_stale_tab_draws_the_other_matchs_faces_and_scores(journey):
    def around():
        return [part.get_property("innerHTML") for part in journey.all("#portraits, #beside")]

    journey.open("/", scenes.PHASES["first-lead"]())
    other = scenes.fresh(7, PRESETS["solo"], "hammers")
    journey.driver.add_cookie({"name": "spades-session", "value": scenes.cookie(other)})
    journey.tap(PLAYABLE)
    journey.arrive(other)
    # Shapes that were parsed as HTML would read the same, but draw nothing.
    assert journey.wait_for("#portraits path").get_property("namespaceURI").endswith("svg")
    caught_up = around()
    journey.open("/")
    assert caught_up == around()


def test_back_and_forward_on_the_new_match_page(journey):
    journey.open("/new/")
    journey.tap("#more summary")
    journey.tap("#preset-jokers")
    journey.tap(".deal .primary")
    journey.wait_for("#moves:not(:has(.cues i))")
    journey.tap('[name=move][value="3"]')
    journey.wait_for(".hand:not(.idle)")
    for go in (journey.driver.back, journey.driver.forward, journey.driver.back):
        go()
        time.sleep(1)
    shown = journey.wait_for("#presets :checked").get_property("value")
    assert journey.wait_for("[name=deck]").get_property("value") == shown
    if not journey.all(".caution"):
        journey.tap(".deal .primary")
    assert "Dealing a new one ends it" in journey.wait_for(".caution").text
    journey.tap(".deal .primary")
    assert shown.title() in journey.wait_for(".about").get_property("innerText")


def test_a_lost_connection(journey):
    journey.open("/", mode := scenes.PHASES["first-lead"]())
    journey.server.terminate()
    journey.server.wait()
    journey.tap(PLAYABLE)
    journey.wait_for("#trouble:not([hidden])")
    journey.server = start(journey.port)
    journey.tap("#trouble button")
    journey.arrive(mode.move(mode.view.legal[0]))


def test_back_to_a_refused_new_match_form(journey):
    journey.open("/new/")
    journey.driver.add_cookie(
        {"name": "spades-session", "value": scenes.cookie(scenes.fresh().move("3"))}
    )
    journey.tap(".deal .primary")
    assert "Nothing has been dealt yet" in journey.wait_for(".caution").text
    journey.tap(".masthead .back")
    journey.wait_for("#moves")
    journey.driver.back()
    assert "Dealing a new one ends it" in journey.wait_for(".caution").text


def test_a_deal_sent_to_a_friend(journey):
    ended = scenes.finished(scenes.practice().move("2"))
    journey.open(ended.link.url("deal-review"))
    journey.driver.execute_script("navigator.share = async shared => { window.shared = shared }")
    journey.driver.execute_script("arguments[0].click()", journey.wait_for(".button[data-share]"))
    journey.driver.get(journey.driver.execute_script("return shared.url") + ").")
    journey.play_out(scenes.practice().move("3"), first="3")
    assert "you bid 3, and your friend bid 2" in journey.wait_for(".summary").text


def test_an_export_imports_after_a_reset(journey, tmp_path):
    journey.open("/", scenes.PHASES["won"]())
    journey.open("/stats/")
    exported = journey.driver.execute_async_script(CATCH_THE_EXPORT)
    (file := tmp_path / "export.json").write_text(exported, encoding="utf-8")
    journey.driver.execute_script("document.querySelector('#reset').click()")
    assert journey.wait_for("[data-stat=won]").get_property("textContent") == "0"
    journey.wait_for("#import").send_keys(str(file))
    WebDriverWait(journey.driver, 20).until(
        lambda _: "backup is loaded" in journey.wait_for("#outcome").text
    )
    assert journey.wait_for("[data-stat=won]").get_property("textContent") == "1"
