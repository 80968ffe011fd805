"""Reading and setting a browser's progress, and the Stats page's buttons."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

NOT_PROGRESS = ("exported", "reset", "unfinished.")
PUZZLE_LINK = f"/deal/{'0' * 64}/puzzle/?dealer=E"
REVIEW_LINK = f"/deal/{'0' * 64}/review/?dealer=E"
# What a sound entry of each kind needs, so that a test gives only what it is about.
SOUND = {
    "match": {"hands": 1, "score": 0, "level": "easy", "result": None},
    "history": {"opponents": "Ann and Bo", "game": "", "story": "", "sides": [], "hands": []},
    "daily": {"margin": 0, "lost": 0, "share": ""},
    "puzzle": {"theme": "make", "difficulty": 1},
    "mistake": {"link": PUZZLE_LINK, "tries": 0, "run": 0},
}


def stored(page, start=""):
    everything = page.evaluate("({...localStorage})")
    return {
        key[7:]: json.loads(value)
        for key, value in everything.items()
        if key.startswith(f"spades.{start}") and not key[7:].startswith(NOT_PROGRESS)
    }


def sound(entries):
    def whole(name, entry):
        kind, _, id = name.partition(".")
        return {"version": 1, "id": id, "at": 1} | SOUND.get(kind, {}) | entry

    return {name: whole(name, entry) for name, entry in entries.items()}


def store(page, entries):
    text = {f"spades.{name}": json.dumps(entry) for name, entry in sound(entries).items()}
    page.evaluate("text => { Object.assign(localStorage, text) }", text)


def download(page):
    page.goto("/stats/")
    with page.expect_download() as file:
        page.tap("#export")
    return Path(file.value.path()).read_bytes()


def upload(page, content):
    page.goto("/stats/")
    with TemporaryDirectory() as folder:
        file = Path(folder, "a.json")
        file.write_bytes(content)
        page.set_input_files("#import", file)
        expect(page.locator("#outcome")).not_to_be_empty()
    return page.inner_text("#outcome")


def export_of(**entries):
    good = {"lesson.bags": {"version": 1, "id": "bags", "at": 1}}
    return json.dumps({"game": "spades", "version": 1, "entries": good | entries}).encode()


def reset(page):
    page.goto("/stats/")
    page.tap("text=Reset progress")
    expect(page.get_by_text("cannot be undone")).to_be_visible()
    page.tap("#reset")
