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
from game.engine.seats import Side
from game.engine.shorthand import to_log
from game.sittings.daily import Daily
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
    "game": ("street", ".about button"),
}


def shots():
    """Each one's name, sitting, address and presses."""
    sittings = {name: scene() for name, scene in scenes.PHASES.items()}
    sittings["practice"] = scenes.finished(scenes.practice())
    sittings["daily"] = scenes.finished(Daily.begin(localdate()))
    sittings["first"] = scenes.fresh()
    sittings["lost"] = scenes.find(lambda s: s.match.winner is Side.EW)
    friends = to_log(scenes.finished(scenes.practice().move("2")).hand)
    sittings["duel"] = replace(sittings["practice"], sent=friends)
    for name, sitting in sittings.items():
        yield name, sitting, sitting.address, ()
    for name, (scene, *presses) in PRESSES.items():
        yield name, sittings[scene], "/", presses
    for name, path in (PAGES | EXERCISES).items():
        yield name, sittings["won"], path, ()


def main(pattern="", settings="{}"):
    planned = list(shots())
    with serving() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        for width, height in SIZES:
            page = browser.new_page(
                viewport={"width": width, "height": height}, reduced_motion="reduce"
            )
            saved = json.dumps({"version": 1} | json.loads(settings))
            page.add_init_script(f"localStorage['spades.settings'] = {saved!r}")
            for name, sitting, path, presses in planned:
                file = FOLDER / f"{name}-{width}x{height}.png"
                if re.search(pattern, file.stem):
                    give_cookies(page.context, url, sitting)
                    page.goto(url + path)
                    for selector in presses:
                        page.click(selector)
                        page.wait_for_timeout(650)
                    page.screenshot(path=file, full_page=name in PAGES)
            page.close()
    print(f"Saved in {FOLDER}")


if __name__ == "__main__":
    main(*sys.argv[1:])
