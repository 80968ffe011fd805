"""The cards' artwork, measured in the browser."""

import re
from itertools import combinations, product

import numpy as np
import pytest

# Each suit symbol on one face of each card, as [suit, x, y, height], found by following <use>.
SYMBOLS = """face => {
    const symbols = (shape, outer) => {
        if (shape.matches(".bold, .full") && !shape.matches(face)) return [];
        const at = outer.multiply(shape.transform.baseVal.consolidate()?.matrix);
        if (/^[SHDC]$/.test(shape.id)) {
            return [[shape.id, at.e, at.f, shape.getBBox().height * Math.hypot(at.c, at.d)]];
        }
        if (!shape.matches("use")) return [...shape.children].flatMap(each => symbols(each, at));
        const moved = at.translate(shape.x.baseVal.value, shape.y.baseVal.value);
        return symbols(document.querySelector(shape.href.baseVal), moved);
    };
    const cards = [...document.querySelectorAll("g:has(> .full)")];
    return Object.fromEntries(cards.map(card => [card.id.slice(1), symbols(card, new DOMMatrix)]));
}"""
INKS = """() => [..."SHDC"].map(suit => {
    const card = document.body.appendChild(document.createElement("div"));
    card.className = `card ink-${suit}`;
    return getComputedStyle(card).color;
})"""
PAPER, DIMMED_PAPER = "rgb(255, 253, 247)", "rgb(207, 213, 203)"
# What each eye makes of linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "normal": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}
# The two steps from linear RGB to OKLab
TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]


def linear(color):
    channels = np.array([int(each) for each in re.findall(r"\d+", color)]) / 255
    return np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def contrast(paper, ink):
    light, dark = (linear(each) @ [0.2126, 0.7152, 0.0722] + 0.05 for each in (paper, ink))
    return light / dark


def seen(color, vision):
    return TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(vision @ linear(color), 0, 1))


def test_the_corner_suit_cannot_be_counted_as_a_pip(visit):
    cards = visit(path="/rules/").page.evaluate(SYMBOLS, ".full")
    for (count, rank), suit in product(enumerate("23456789T", 2), "SHDC"):
        corner, *pips, far_corner = sorted(cards[rank + suit], key=lambda symbol: symbol[1])
        assert len(pips) == count
        assert corner[3] == pytest.approx(far_corner[3])
        assert 11 <= corner[3] <= 0.6 * min(height for *_, height in pips), rank + suit


def test_a_court_card_has_a_pip_besides_its_index_on_both_faces(visit):
    page = visit(path="/rules/").page
    for face, halves in ((".bold", 1), (".full", 2)):
        cards = page.evaluate(SYMBOLS, face)
        for rank, suit in product("JQK", "SHDC"):
            assert [symbol[0] for symbol in cards[rank + suit]] == [suit] * 2 * halves


def test_the_four_inks_are_legible_and_stay_apart_for_the_red_green_blind(visit):
    page = visit(path="/rules/", settings={"fourColour": True}).page
    inks = dict(zip("SHDC", page.evaluate(INKS), strict=True))
    for ink in inks.values():
        assert contrast(PAPER, ink) >= 4.5, ink
        assert contrast(DIMMED_PAPER, ink) >= 3, ink
    for (name, vision), (one, other) in product(VISIONS.items(), combinations(inks, 2)):
        distance = np.linalg.norm(seen(inks[one], vision) - seen(inks[other], vision))
        print(f"{name}: {one} and {other} are {distance:.3f} apart")
        assert distance >= 0.15, (name, one, other)  # about 0.02 is just noticeable
