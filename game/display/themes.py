"""The kinds of stake in words, with the lesson and the puzzles for each."""

from typing import Any, NamedTuple

from game.bots.playbook.goals import Aim
from game.coach.grading import STANDARDS, stars_for
from game.school.puzzle_book import puzzles, shuffled
from game.school.syllabus import scripts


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
    onward = list(scripts().values())[scripts()[theme.lesson].number - 1 :]
    lessons = [script.name for script in onward if script.theme is aim]
    return {
        "aim": aim,
        **theme._asdict(),
        "lessons": lessons,
        "count": len(numbers),
        "first": numbers[0],
    }


def puzzle_index() -> dict[int, tuple[Aim, int]]:
    """Give each puzzle's theme and difficulty by its number. The browser picks the next."""
    return {number: (entry.theme, entry.difficulty) for number, entry in puzzles().items()}


def standards() -> list[dict[str, Any]]:
    """List the standards of play from the weakest, each `from` that many points lost a hand."""
    starts = [0, *map(int, list(STANDARDS)[:-1])]
    return [
        {"from": lost, "word": word, "stars": stars_for(lost)}
        for lost, word in zip(starts, STANDARDS.values(), strict=True)
    ][::-1]
