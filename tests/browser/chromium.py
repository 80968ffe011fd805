import shutil
from urllib.parse import urlsplit

from tests import scenes

SIZES = [
    (320, 460),  # the smallest phone, with the browser's bars showing
    (320, 568),
    (360, 640),
    (375, 553),
    (390, 720),
    (390, 844),
    (568, 260),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1440, 900),
    (2560, 1440),
]
A_FEW_SIZES = [(320, 460), (360, 640), (568, 320), (1440, 900)]
PAGES = {
    "new": "/new/",
    "scores": "/scores/",
    "stats": "/stats/",
    "rules": "/rules/",
    "fair": "/fair/",
    "review": "/review/1/?trick=3",
    "match-review": "/review/",
    "learn": "/learn/",
    "puzzles": "/puzzles/",
    "rivals": "/rivals/",
    "calendar": "/daily/calendar/",
    "missing": "/deal/0/",
}
EXERCISES = {
    "lesson": "/learn/tricks/",
    "lesson-bid": "/learn/the-score/",
    "lesson-done": "/learn/counting/?tries=2,next,5,next,4,next,3",
    "lesson-blind": "/learn/risky-nils/?tries=nil,AH,next,2,next",
    "puzzle": "/puzzles/2/",
    "bid-drill": f"/drills/bids/{'0' * 64}/?tries=9",
    "bid-lean": f"/drills/bids/{'0' * 64}/?tries={'2,next,' * 10}",
    "count-drill": scenes.count_drill(answers=1, seed=bytes([3]) * 32).address,
}


def launch(playwright):
    """The Chromium on PATH, or else the one that `make test` had Playwright install."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")  # the quickest first
    path = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=path)


def give_cookies(context, url, *modes, is_new=False):
    host = urlsplit(url).hostname
    context.add_cookies(
        [
            {"name": name, "value": value, "domain": host, "path": path}
            for (path, name), value in scenes.cookies(*modes, is_new=is_new).items()
        ]
    )
