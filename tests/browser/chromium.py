import shutil

SIZES = [
    (320, 460),  # the smallest phone, with the browser's bars showing
    (320, 568),
    (360, 640),
    (390, 844),
    (568, 260),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1440, 900),
    (2560, 1440),
]
PAGES = {
    "new": "/new/",
    "scores": "/scores/",
    "stats": "/stats/",
    "rules": "/rules/",
    "fair": "/fair/",
    "review": "/review/1/?trick=3",
    "missing": "/deal/0/",
}


def launch(playwright):
    """The Chromium on PATH, or else the one that `make test` had Playwright install."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=path)
