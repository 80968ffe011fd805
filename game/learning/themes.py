"""The themes in words, with the puzzles for each."""

from functools import cache
from typing import NamedTuple

from game.bots.playbook.goals import Aim

from .puzzles import puzzles, shuffled


class Theme(NamedTuple):
    title: str
    blurb: str
    weak_spot: str  # what the points lost here are put down to


THEMES = {
    Aim.BID: Theme("Find the bid", "Count the tricks that you can win.", "Bidding"),
    Aim.MAKE: Theme("Make your bid", "Win the tricks that you bid.", "Winning your tricks"),
    Aim.SET: Theme("Set them", "Take a trick that they need.", "Setting your opponents"),
    Aim.STAY_ON_NIL: Theme("Make your Nil", "Lose every trick.", "Making your Nils"),
    Aim.COVER_NIL: Theme(
        "Protect Sam’s Nil", "Keep your partner from winning a trick.", "Protecting Sam’s Nils"
    ),
    Aim.SINK_NIL: Theme("Sink their Nil", "Make the Nil bidder win a trick.", "Sinking their Nils"),
    Aim.DODGE_BAGS: Theme("Avoid bags", "Lose the tricks that you do not need.", "Avoiding bags"),
}


def first_puzzles() -> dict[Aim, int]:
    """Give the number of the puzzle that each theme starts with, where no script picks one."""
    return {entry.theme: entry.number for entry in reversed(shuffled())}


@cache
def puzzle_index() -> dict[int, tuple[Aim, int]]:
    """Give each puzzle's theme and difficulty by its number. The browser picks the next."""
    return {number: (entry.theme, entry.difficulty) for number, entry in puzzles().items()}
