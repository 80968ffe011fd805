from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests import scenes
from tests.slow import slow, slow_but_for

from .chromium import A_FEW_SIZES, EXERCISES, PAGES, SIZES, give_cookies
from .player import PLAYABLE

MISFITS = """() => {
    const faults = [];
    const name = element => element.value || element.className;
    const hits = (element, x, y) => element.contains(document.elementFromPoint(x, y));
    const ending = document.querySelector(".summary");
    const parts = ending ? ".actions > *, .summary table, .finishers"
        : ".hand > [data-up], .choices button, .side, .face, .plate, .played,"
            + ".tool, .round:not(.sheet *), .notice, .replies > *, .choices summary, .prompt";
    for (const element of document.querySelectorAll(parts)) {
        const mayGo = ".on-request, [hidden], .face, details *,"
            + ":has(.notice ~ .bidding) :is(.you *, .side)";
        if (element.matches(mayGo) && !element.checkVisibility()) continue;
        if (element.matches("noscript")) continue;
        const box = element.getBoundingClientRect();
        const centre = [box.x + box.width / 2, box.y + box.height / 2];
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
            faults.push(`${name(element)} is off the screen`);
        } else if (!element.matches(".played, .face") && !hits(element, ...centre)) {
            faults.push(`${name(element) || element.textContent} is covered`);
        }
    }
    const boxes = selector => [...document.querySelectorAll(selector)]
        .filter(each => each.checkVisibility({visibilityProperty: true}))
        .map(each => [name(each).baseVal ?? name(each), each.getBoundingClientRect()]);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const apart = [
        [".played[role], .notice, .bidding, .scoreboard, #beside, .tool", ".face, .plate, .prompt"],
        [".at-N .plate", ":is(.at-W, .at-E) > :is(.face, .plate)"],
    ];
    for (const [some, others] of ending ? [] : apart) {
        for (const [one, a] of boxes(some)) {
            for (const [other, b] of boxes(others)) {
                if (overlap(a, b)) faults.push(`${one} lies on ${other}`);
            }
        }
    }
    for (const card of document.querySelectorAll(".hand .card")) {
        const {left, right} = card.getBoundingClientRect();
        if (left < 0 || right > innerWidth) faults.push("a card runs off the edge");
    }
    for (const box of [document.documentElement, document.querySelector(".room")]) {
        if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) {
            faults.push("it scrolls");
        }
    }
    for (const box of document.querySelectorAll(".summary, .side")) {
        if (box.scrollWidth > box.clientWidth) faults.push(`${name(box)} spills sideways`);
    }
    return faults;
}"""
# A row of eight keeps its suits whole, at the price of up to 4 px from each playable card.
SMALL_TARGETS = """selector => [...document.querySelectorAll(selector)].filter(element => {
    const {x, y} = element.getBoundingClientRect();
    const row = [...element.parentNode.querySelectorAll("button")]
        .filter(other => other.offsetTop === element.offsetTop);
    const wide = element.matches(".hand *") && row.length === 8 ? 40 : 44;
    const corners = [
        [3, 3], [wide - 1, 3], [3, 43], [wide - 1, 43], [22, .5], [.5, 22], [wide, 22], [22, 44],
    ];
    return corners.some(([a, b]) => !element.contains(document.elementFromPoint(x + a, y + b)));
}).map(element => element.value)"""
SHARE_OF_BOX = """all => all.map(drawing => {
    const {width, height} = drawing.getBoundingClientRect();
    return Math.max(width, height) / drawing.parentNode.getBoundingClientRect().height;
})"""
UNDER_THE_NOTE = """all => {
    const note = document.querySelector(".notice").getBoundingClientRect();
    return all.filter(element => {
        const {left, right, top, bottom} = element.getBoundingClientRect();
        return left < note.right && right > note.left && top < note.bottom && bottom > note.top;
    }).map(element => element.outerHTML);
}"""
SMALL_TEXT = """least => [...document.querySelectorAll("body *")].filter(element => {
    const size = parseFloat(getComputedStyle(element).fontSize);
    const speaks = [...element.childNodes].some(node => node.nodeType === 3 && node.data.trim());
    return speaks && size > 0 && size < least - 0.01 && element.checkVisibility()
        && !element.closest(".unseen, .sprite");
}).map(element => element.outerHTML)"""
IS_CUT = """() => [...document.querySelectorAll(".desk, .notice")]
    .some(each => each.scrollHeight > each.clientHeight + 1)"""
BOXES = "all => Object.fromEntries(all.map(b => [b.value, b.getBoundingClientRect().toJSON()]))"


def at_each_size(*more):
    return pytest.mark.parametrize(
        "sizes", [A_FEW_SIZES, slow([*SIZES, *more])], ids=["a few sizes", "every size"]
    )


@at_each_size((640, 360), (360, 560), (1024, 640))  # 200% zoom; a browser's bars
@pytest.mark.parametrize("name", slow_but_for(scenes.PHASES, *scenes.MAIN_PHASES))
def test_the_table_fits_the_screen(visit, phase, name, sizes):
    page = visit(phase(name)).page
    misfits = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        misfits[width, height] = page.evaluate(MISFITS)
    assert {size: faults for size, faults in misfits.items() if faults} == {}


@pytest.mark.parametrize("name", ["bidding", "street", "first-lead", "trick", "passing"])
def test_every_choice_is_a_fingertip_wide_on_a_small_phone(visit, phase, name):
    player = visit(phase(name))
    if player.sees(".choices summary"):
        player.page.tap(".choices summary")
    choices = f".choices button, .choices summary, {PLAYABLE}"
    assert player.sees(choices)
    assert player.page.evaluate(SMALL_TARGETS, choices) == []


def test_the_cards_close_up_keep_their_targets_and_end_in_one_row(visit, phase):
    player = visit(phase("first-lead"))
    while len(player.cards) > 2:
        player.tap(PLAYABLE)
        player.page.wait_for_timeout(50)
        assert player.page.evaluate(SMALL_TARGETS, PLAYABLE) == []
        boxes = player.page.eval_on_selector_all(".hand button", BOXES).values()
        assert len({box["y"] for box in boxes}) == (2 if len(boxes) > 7 else 1)
        for left, right in pairwise(boxes):
            assert left["y"] != right["y"] or right["left"] == pytest.approx(left["right"], abs=1)


@at_each_size()
@pytest.mark.parametrize("name", ["bidding", "street", "trick", "solo"])
def test_a_hint_fits_and_covers_no_bid_or_played_card(visit, phase, name, sizes):
    player = visit(phase(name))
    player.tap("[value=hint]")
    for width, height in sizes:
        player.page.set_viewport_size({"width": width, "height": height})
        shown = player.page.locator(".played[role], .choices > button, .plate")
        assert shown.evaluate_all(UNDER_THE_NOTE) == [], (width, height)
        assert height < 300 or player.page.evaluate(IS_CUT) is False, (width, height)
        assert height < 300 or player.page.evaluate(MISFITS) == [], (width, height)


@at_each_size()
@pytest.mark.parametrize("name", slow_but_for(EXERCISES, "lesson", "lesson-blind", "puzzle"))
def test_lessons_and_puzzles_fit_too(visit, name, sizes):
    page = visit(path=EXERCISES[name]).page
    for width, height in [size for size in sizes if size[1] > 300]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], (width, height)


@pytest.mark.parametrize(
    "size",
    [
        (360, 640),
        (568, 320),
        (1366, 650),
        *map(slow, [(320, 568), (375, 553), (390, 720), (844, 390)]),
    ],
)
def test_a_review_opens_with_the_players_cards_and_the_reason_on_one_screen(visit, phase, size):
    page = visit(phase("won"), "/review/1/", size=size).page
    for part in ("#later", ".open-hands > .at-S", "#verdict > p"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=0.99)


def test_every_setting_is_in_sight_on_a_phones_side(visit, phase):
    page = visit(phase("trick"), size=(568, 320), reduced_motion="reduce").page
    page.locator("#settings").evaluate("sheet => sheet.showPopover()")
    assert page.locator("#settings").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")


@pytest.mark.parametrize("size", [(320, 460), slow((568, 320))])
def test_no_text_is_under_14_px_at_the_table_or_12_elsewhere(visit, phase, url, size):
    page = visit(size=size, settings={"tracker": True, "grades": True}, expect=["404"]).page
    for name in ("street", "solo", "solo-summary", "won"):
        give_cookies(page.context, url, phase(name))
        page.goto("/")
        assert page.evaluate(SMALL_TEXT, 14) == [], name
    for sheet in page.locator(".sheet").all():
        sheet.evaluate("sheet => sheet.showPopover()")
        assert page.evaluate(SMALL_TEXT, 14) == []
    for paths, least in ((PAGES, 12), (EXERCISES, 14)):
        for path in paths.values():
            page.goto(path)
            assert page.evaluate(SMALL_TEXT, least) == [], path


@pytest.mark.parametrize("size", [(360, 640), slow((568, 320))])
def test_large_text_fits_a_small_phone(visit, phase, url, size):
    player = visit(size=size, settings={"largeText": True})
    page = player.page
    for name in scenes.PHASES:
        give_cookies(page.context, url, phase(name))
        page.goto("/")
        assert page.evaluate(MISFITS) + page.evaluate(SMALL_TEXT, 18) == [], name
        if name in ("bidding", "trick"):
            player.tap("[value=hint]")
            assert page.evaluate(MISFITS) == [], f"{name}, with a hint"


@pytest.mark.parametrize("size", [(360, 640), (568, 320), (1440, 900)])
def test_large_text_enlarges_the_cards(visit, phase, size):
    page = visit(phase("trick"), size=size).page
    card = page.locator(".hand .card").first
    before = card.bounding_box()["width"]
    page.evaluate("document.documentElement.dataset.largeText = true")
    assert card.bounding_box()["width"] > 1.1 * before


def test_a_long_note_never_pushes_the_trick_over_a_seat(visit, phase):
    player = visit(phase("trick"), size=(375, 553), settings={"tracker": True})
    player.tap("[value=hint]")
    for _ in range(4):
        player.page.locator(".notice > p").evaluate("note => note.append(' and so on,'.repeat(4))")
        assert player.page.evaluate(MISFITS) == []


@at_each_size()
@pytest.mark.parametrize("name", ["trick", "summary", None])
def test_what_a_newcomer_is_told_fits_too(visit, phase, name, sizes):
    page = visit(name and phase(name), is_new=True).page
    for width, height in [size for size in sizes if size[1] > 300]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MISFITS) == [], (width, height)


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1440, 900)])
def test_a_reviews_buttons_are_a_fingertip_each(visit, phase, size):
    page = visit(phase("won"), PAGES["review"], size=size).page
    buttons = page.locator("#step :is(a, button, summary):visible").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert min(min(box["width"], box["height"]) for box in buttons) >= 44


def test_a_hint_leaves_blind_nils_question_in_sight(visit, phase):
    player = visit(phase("face-down"), size=(320, 568))
    player.tap("[value=hint]")
    player.pause()
    player.page.tap("[value=blind]")
    expect(player.page.get_by_text("Tap again to risk 200").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("path", ["/scores/", "/review/"])
def test_solos_scores_fit_the_smallest_phone(visit, phase, path):
    page = visit(phase("solo-over"), path, size=(320, 568)).page
    spills = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    assert page.locator("html, .pad, .figures, th, td").evaluate_all(spills) == 0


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
