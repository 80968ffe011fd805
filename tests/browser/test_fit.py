import pytest

from tests import scenes

from .chromium import PAGES, SIZES
from .player import PLAYABLE

MISFITS = """() => {
    const faults = [];
    const name = element => element.value || element.className;
    const hits = (element, x, y) => element.contains(document.elementFromPoint(x, y));
    const ending = document.querySelector(".summary");
    const parts = ending ? ".actions > *, .summary table"
        : ".hand > [data-up], .choices button, .side, .face, .count > *, .played,"
            + ".tool, .round:not(.sheet *)";
    for (const element of document.querySelectorAll(parts)) {
        const box = element.getBoundingClientRect();
        const centre = [box.x + box.width / 2, box.y + box.height / 2];
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            faults.push(`${name(element)} is off the screen`);
        } else if (!element.matches(".played, .face") && !hits(element, ...centre)) {
            faults.push(`${name(element) || element.textContent} is covered`);
        }
    }
    for (const box of [document.documentElement, document.querySelector(".room")]) {
        if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) {
            faults.push("it scrolls");
        }
    }
    return faults;
}"""
SMALL_TARGETS = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const {x, y} = element.getBoundingClientRect();
    const corners = [[3, 3], [43, 3], [3, 43], [43, 43], [22, .5], [.5, 22], [44, 22], [22, 44]];
    return corners.some(([a, b]) => !element.contains(document.elementFromPoint(x + a, y + b)));
}).map(element => element.value)"""
SHARE_OF_BOX = """all => all.map(drawing => {
    const {width, height} = drawing.getBoundingClientRect();
    return Math.max(width, height) / drawing.parentNode.getBoundingClientRect().height;
})"""
UNDER_THE_RULES = """all => {
    const rules = document.querySelector(".house").getBoundingClientRect();
    return all.filter(element => {
        const {left, right, top, bottom} = element.getBoundingClientRect();
        return left < rules.right && right > rules.left && top < rules.bottom && bottom > rules.top;
    }).map(element => element.outerHTML);
}"""
BOXES = "all => Object.fromEntries(all.map(b => [b.value, b.getBoundingClientRect().toJSON()]))"


@pytest.mark.parametrize("name", scenes.PHASES)
def test_the_table_fits_every_screen(visit, phase, name):
    page = visit(phase(name)).page
    misfits = {}
    for width, height in [*SIZES, (640, 360), (360, 560)]:  # 200% zoom; a browser's bars
        page.set_viewport_size({"width": width, "height": height})
        misfits[width, height] = page.evaluate(MISFITS)
    assert {size: faults for size, faults in misfits.items() if faults} == {}


@pytest.mark.parametrize("name", ["bidding", "street", "first-lead", "trick"])
def test_every_choice_is_a_fingertip_wide_on_a_small_phone(visit, phase, name):
    player = visit(phase(name))
    choices = f".choices button, {PLAYABLE}"
    assert player.sees(choices)
    assert player.page.evaluate(SMALL_TARGETS, choices) == []


@pytest.mark.parametrize("size", [(360, 640), (1440, 900)])
def test_no_card_moves_when_another_leaves(visit, phase, size):
    player = visit(phase("first-lead"), size=size)
    before = player.page.eval_on_selector_all(".hand button", BOXES)
    player.tap(PLAYABLE)
    after = player.page.eval_on_selector_all(".hand button", BOXES)
    assert after == {card: before[card] for card in player.cards}


def test_the_house_rules_keep_clear_of_the_players(visit, phase):
    page = visit(phase("street")).page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        players = page.locator(".player :is(.face, h3, .count > span)")
        assert players.evaluate_all(UNDER_THE_RULES) == [], (width, height)


@pytest.mark.parametrize("size", [(320, 460), (2560, 1440)])
@pytest.mark.parametrize("path", ["/", PAGES["review"]])
def test_every_icon_is_drawn_to_the_size_of_its_box(visit, phase, path, size):
    page = visit(phase("won"), path, size=size).page
    shares = page.locator(".icon:visible > use:first-child").evaluate_all(SHARE_OF_BOX)
    assert 0.55 < min(shares) <= max(shares) < 1


def test_no_page_scrolls_sideways_on_the_smallest_phone(visit, phase):
    page = visit(phase("won"), size=(320, 568), expect=["404"]).page
    for path in PAGES.values():
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
