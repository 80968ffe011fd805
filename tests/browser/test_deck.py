"""The cards' artwork, measured in the browser."""

from itertools import product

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
