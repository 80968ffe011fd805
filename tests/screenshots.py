"""Screenshots of every phase and page at every size.

python -m tests.screenshots [PATTERN] [SETTINGS AS JSON]
"""

import json
import re
import sys
from dataclasses import replace

from django.utils.timezone import localdate
from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from game.engine.log import to_log
from game.engine.seats import Side
from game.modes.daily import DailyMode
from tests import scenes
from tests.browser.chromium import EXERCISES, PAGES, SIZES, give_cookies, launch
from tests.server import ROOT, serving

FOLDER = ROOT / ".screenshots"
PRESSES = {  # a scene, and what to press there
    "bid-hint": ("bidding", "[value=hint]"),
    "card-hint": ("trick", "[value=hint]"),
    "more": ("trick", "[value=hint]", "text=More"),
    "menu": ("trick", ".open-menu"),
    "settings": ("trick", ".open-menu", "#menu >> text=Settings"),
    "score-sheet": ("trick", ".scoreboard"),
    "last-trick": ("trick", ".last"),
    "high-bids": ("bidding", ".choices summary"),
}


def shots():
    """Each one's name, mode, address and presses."""
    modes = {name: scene() for name, scene in scenes.PHASES.items()}
    modes["practice"] = scenes.finished(scenes.practice())
    modes["daily"] = scenes.finished(DailyMode.begin(localdate()))
    modes["first"] = scenes.fresh()
    modes["lost"] = scenes.find(lambda s: s.match.winner is Side.EW)
    friends = to_log(scenes.finished(scenes.practice().move("2")).in_play.hand)
    modes["comparison"] = replace(modes["practice"], sent=friends)
    for name, mode in modes.items():
        yield name, mode, mode.address, ()
    for name, (scene, *presses) in PRESSES.items():
        yield name, modes[scene], "/", presses
    for name, path in (PAGES | EXERCISES).items():
        yield name, modes["won"], path, ()


def main(pattern="", settings="{}"):
    planned = list(shots())
    with serving() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        for width, height in SIZES:
            page = browser.new_page(
                viewport={"width": width, "height": height}, reduced_motion="reduce"
            )
            saved = json.dumps({"version": 1, "speed": "instant"} | json.loads(settings))
            page.add_init_script(f"localStorage['spades.settings'] = {saved!r}")
            for name, mode, path, presses in planned:
                file = FOLDER / f"{name}-{width}x{height}.png"
                if re.search(pattern, file.stem):
                    give_cookies(page.context, url, mode)
                    page.goto(url + path)
                    for selector in presses:
                        page.click(selector)
                        page.wait_for_timeout(650)
                    page.screenshot(path=file, full_page=name in PAGES)
            page.close()
    print(f"Saved in {FOLDER}")


if __name__ == "__main__":
    main(*sys.argv[1:])
