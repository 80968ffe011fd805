"""The tricks and hands that How to play shows."""

from game.engine.rules import STANDARD
from game.web.cards import Face, face


def _cards(cards: str) -> list[tuple[Face, bool]]:
    """A star marks a card to pick out."""
    return [(face(card[:2], STANDARD.pack), "*" in card) for card in cards.split()]


PICTURES = {
    "following": _cards("9H KH* 4H AD"),
    "trumping": _cards("AH 5H 2S* KH"),
    "counting": _cards("4D KD* 7C AC* 3S 8S AS*"),
    "nil": _cards("2D 6D 3C 5C 4H 9H 4S"),
}
