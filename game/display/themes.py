"""The kinds of stake in words, with the lesson and the puzzles for each."""

from typing import Any, NamedTuple

from game.coach.grading import STANDARDS
from game.coach.stakes import Aim
from game.school.puzzle_book import puzzles


class Theme(NamedTuple):
    title: str
    blurb: str
    lesson: str
    slips: str  # what a player who loses most here is told


THEMES = {
    Aim.BID: Theme(
        "Find the bid", "Tell a Nil from a hand that looks like one.", "counting", "your bids"
    ),
    Aim.MAKE: Theme(
        "Make the contract", "Win the tricks that you bid.", "contract", "missed contracts"
    ),
    Aim.SET: Theme("Set them", "Take a trick that they need.", "setting", "missed sets"),
    Aim.STAY_ON_NIL: Theme(
        "Stay on Nil", "Lose this trick, and the later ones.", "nil", "your own Nils"
    ),
    Aim.COVER_NIL: Theme(
        "Cover Sam’s Nil", "Keep your partner from winning.", "covering", "covering Sam’s Nils"
    ),
    Aim.SINK_NIL: Theme(
        "Sink their Nil", "Make the Nil bidder win a trick.", "sinking", "letting their Nils make"
    ),
    Aim.DODGE_BAGS: Theme("Dodge bags", "Lose the tricks that you do not need.", "bags", "bags"),
}


def theme_cards() -> list[dict[str, Any]]:
    numbers = {aim: [n for n, each in puzzles().items() if each.theme is aim] for aim in Aim}
    return [
        {"aim": aim, **theme._asdict(), "count": len(numbers[aim]), "first": min(numbers[aim])}
        for aim, theme in THEMES.items()
    ]


def puzzle_index() -> list[tuple[Aim, int]]:
    """Each puzzle's theme and difficulty, for the browser to choose the next from."""
    return [(entry.theme, entry.difficulty) for entry in puzzles().values()]


def standards() -> list[tuple[float | None, str]]:
    """Each word, after the points lost a hand that it stays under."""
    return [(most if most < float("inf") else None, word) for most, word in STANDARDS.items()]
