"""A finished hand's decisions, graded by what the player could know at the time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.bots import expert
from game.bots.turns import Bot, play_on
from game.engine.hand import Hand
from game.engine.moves import BLIND, Move
from game.engine.reading import Reading
from game.engine.seats import Seat
from game.engine.table import Table
from game.engine.view import View

from .hints import Hint, hint

CLOSE_CALL = 5  # points; anything cheaper is no mistake
BLUNDER = 20


class Decision(NamedTuple):
    trick: int  # 0 for the bid
    move: Move
    advice: Hint
    cost: float  # in points, against the advice
    grade: str  # forced, best, close, mistake or blunder

    @property
    def is_flagged(self) -> bool:
        return self.cost >= CLOSE_CALL


def grade(view: View, move: Move) -> Decision:
    table, advice = view.table, hint(view)
    trick = 0 if table.is_bidding else len(table.tricks) + 1
    if move == advice.move or (trick and Reading(view).touching(move, advice.move)):
        return Decision(trick, move, advice, 0, "forced" if len(view.legal) == 1 else "best")
    margins = expert.margins(view)
    cost = max(margins[advice.move] - margins[move], 0)
    word = "close" if cost < CLOSE_CALL else "mistake" if cost < BLUNDER else "blunder"
    return Decision(trick, move, advice, cost, word)


def turns(hand: Hand, seat: Seat) -> Iterator[tuple[Hand, Move]]:
    """The seat's bid and cards, each with the hand as it stood."""
    for before, move in hand.history():
        if before.table.turn is seat:
            yield before if move == BLIND else before.seen_by(seat), move


def review(hand: Hand, seat: Seat) -> list[Decision]:
    return [grade(before.mover, move) for before, move in turns(hand, seat)]


def par(hand: Hand, seat: Seat, bots: Mapping[Seat, Bot]) -> Table:
    """How the hand ends with the expert in the seat."""
    return play_on(hand.restart().seen_by(seat), {**bots, seat: expert.choose}).table
