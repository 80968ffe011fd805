"""The themes in words, with the lesson and the puzzles for each."""

from functools import cache
from typing import Any, NamedTuple

from game.bots.playbook.goals import Aim

from .lessons import lessons
from .puzzles import puzzles, shuffled


class Theme(NamedTuple):
    title: str
    blurb: str
    lesson: str  # the first that goes beyond the rules
    leak: str  # what the points lost here are put down to


THEMES = {
    Aim.BID: Theme("Find the bid", "Count the hand, and read the table.", "counting", "Bidding"),
    Aim.MAKE: Theme(
        "Make the contract", "Win the tricks that you bid.", "contract", "Making contracts"
    ),
    Aim.SET: Theme("Set them", "Take a trick that they need.", "setting", "Setting them"),
    Aim.STAY_ON_NIL: Theme(
        "Stay on Nil", "Lose this trick, and the later ones.", "nil", "Playing your Nils"
    ),
    Aim.COVER_NIL: Theme(
        "Cover Sam’s Nil", "Keep your partner from winning.", "covering", "Covering Sam’s Nils"
    ),
    Aim.SINK_NIL: Theme(
        "Sink their Nil", "Make the Nil bidder win a trick.", "sinking", "Sinking their Nils"
    ),
    Aim.DODGE_BAGS: Theme("Dodge bags", "Lose the tricks that you do not need.", "bags", "Bags"),
}


def theme_cards() -> list[dict[str, Any]]:
    return [_theme_card(aim, theme) for aim, theme in THEMES.items()]


def _theme_card(aim: Aim, theme: Theme) -> dict[str, Any]:
    numbers = [entry.number for entry in shuffled() if entry.theme is aim]
    onward = list(lessons().values())[lessons()[theme.lesson].number - 1 :]
    return {
        "aim": aim,
        **theme._asdict(),
        "lessons": [lesson.name for lesson in onward if lesson.theme is aim],
        "count": len(numbers),
        "first": numbers[0],
    }


@cache
def puzzle_index() -> dict[int, tuple[Aim, int]]:
    """Give each puzzle's theme and difficulty by its number. The browser picks the next."""
    return {number: (entry.theme, entry.difficulty) for number, entry in puzzles().items()}
