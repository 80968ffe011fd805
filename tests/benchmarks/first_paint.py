"""How soon a first visit shows the table on a slow link, with and without nginx's HTTP/2."""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from tests.browser.chromium import launch
from tests.server import BEHIND_NGINX, serving

from .nginx import proxying

VISITS = int(sys.argv[1]) if sys.argv[1:] else 11
SLOW_LINK = {
    "offline": False,
    "latency": 150,  # ms
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
LOADED = "performance.getEntriesByType('navigation')[0].loadEventStart"


def visit(browser, url):
    """Give the seconds until the first paint, and until every script has run."""
    with browser.new_context(
        viewport={"width": 360, "height": 640}, ignore_https_errors=True
    ) as phone:
        page = phone.new_page()
        network = phone.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(url)
        page.wait_for_timeout(200)
        return page.evaluate(PAINTED) / 1000, page.evaluate(LOADED) / 1000


def report(name, browser, url):
    painted, loaded = zip(*(visit(browser, url) for _ in range(VISITS)), strict=True)
    print(f"{name}: first paint {median(painted):.2f} s, loaded {median(loaded):.2f} s")


def main():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with serving() as url:
            report("HTTP/1.1", browser, url)
        with serving(flags=BEHIND_NGINX) as url:
            with proxying([url.rpartition(":")[2]], tls=True) as proxy:
                report("HTTP/2, through nginx", browser, proxy)


if __name__ == "__main__":
    main()
