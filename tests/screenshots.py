"""Screenshots of every phase and page at every size: python -m tests.screenshots [WORD...]"""

import sys

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from game.display.links import table_url
from tests import scenes
from tests.browser.chromium import PAGES, SIZES, launch
from tests.server import ROOT, serving

FOLDER = ROOT / ".screenshots"


def main(words):
    shots = {name: ("/", scenes.cookie(scene())) for name, scene in scenes.PHASES.items()}
    *_, practised = scenes.moments(scenes.practice())
    shots["par"] = (table_url(practised), scenes.cookie(practised))
    shots |= {name: (path, shots["won"][1]) for name, path in PAGES.items()}
    with serving() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        for width, height in SIZES:
            page = browser.new_page(viewport={"width": width, "height": height})
            for name, (path, cookie) in shots.items():
                file = FOLDER / f"{name}-{width}x{height}.png"
                if not words or any(word in file.name for word in words):
                    page.context.add_cookies([{"name": "sessionid", "value": cookie, "url": url}])
                    page.goto(url + path)
                    page.screenshot(path=file, full_page=name in PAGES)
            page.close()
    print(f"Saved in {FOLDER}")


if __name__ == "__main__":
    main(sys.argv[1:])
