"""Habits as numbers. Each counts how often a side did a thing in a hand, and its chances to."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.seats import Side
from game.engine.table import Phase

from .tastes import is_a_side_ace


class Habit(NamedTuple):
    words: str
    figures: Callable[[Hand, Side], Iterable[float]]  # a figure for each chance


def _cards(hand: Hand, side: Side) -> Iterator[tuple[Reading, Move]]:
    for before, move in hand.history():
        if before.table.phase is Phase.PLAYING and before.table.turn in side.seats:
            yield Reading(before.mover), move


def _leads(is_liked: Callable[[Reading, Move], bool]) -> Callable[[Hand, Side], Iterable[float]]:
    """Of the leads that could have been of the kind and need not have been, those that were."""

    def count(hand: Hand, side: Side) -> Iterator[float]:
        for reading, card in _cards(hand, side):
            kinds = {is_liked(reading, each) for each in reading.legal}
            if not reading.trick.cards and len(kinds) == 2:
                yield is_liked(reading, card)

    return count


def _wins_when_home(hand: Hand, side: Side) -> Iterator[float]:
    for reading, card in _cards(hand, side):
        is_home = reading.needs <= 0 and not reading.table.on_nil(reading.seat)
        is_theirs = reading.trick.winner in reading.opponents and reading.they_need
        if is_home and is_theirs and reading.winners and reading.losers:
            yield card in reading.winners


HABITS = {
    "bags": Habit("Bags a hand", lambda hand, side: [hand.table.result(side).overtricks]),
    "set": Habit("Contracts set", lambda hand, side: [not hand.table.result(side).made]),
    "nils": Habit("Nils bid a hand", lambda hand, side: [sum(map(hand.table.bid_nil, side.seats))]),
    "trump_leads": Habit("Spades led, given the choice", _leads(Reading.is_trump)),
    "wins_when_home": Habit("Tricks taken when home, given the choice", _wins_when_home),
    "ace_leads": Habit("Side aces led, given the choice", _leads(is_a_side_ace)),
}
