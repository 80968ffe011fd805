"""How soon a first visit shows the table on a slow link, with and without nginx's HTTP/2."""

import sys
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

import tests.standalone  # noqa: F401
from tests.browser.chromium import launch
from tests.server import serving

from .nginx import proxying

VISITS = int(sys.argv[1]) if sys.argv[1:] else 11
SLOW_LINK = {
    "offline": False,
    "latency": 150,  # ms
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
PAGE = "performance.getEntriesByType('navigation')[0].toJSON()"
PHONE = {"viewport": {"width": 360, "height": 640}, "ignore_https_errors": True}


def visit(browser, url):
    """Give the protocol, and the milliseconds until the first paint and the last script."""
    with browser.new_context(**PHONE) as phone:
        page = phone.new_page()
        network = phone.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_LINK)
        page.goto(url)
        painted, timing = page.wait_for_function(PAINTED).json_value(), page.evaluate(PAGE)
        return timing["nextHopProtocol"], painted, timing["loadEventStart"]


def report(browser, url):
    protocols, painted, loaded = zip(*(visit(browser, url) for _ in range(VISITS)), strict=True)
    print(f"{protocols[0]}: first paint {median(painted):.0f} ms, loaded {median(loaded):.0f} ms")


def main():
    with sync_playwright() as playwright, serving() as url:
        browser = launch(playwright)
        report(browser, url)
        with proxying([str(urlsplit(url).port)], tls=True) as proxy:
            report(browser, proxy)


if __name__ == "__main__":
    main()
