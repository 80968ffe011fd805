"""The expert's move, with a reason made only of facts that the player can check."""

from typing import NamedTuple

from game.bots import expert
from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.view import View

from .bid_reasons import bid_reason
from .card_reasons import card_reason


class Hint(NamedTuple):
    move: Move
    reason: str  # empty where no plain fact explains the move


def hint(view: View) -> Hint:
    move, reading = expert.choose(view), Reading(view)
    explain = bid_reason if view.table.is_bidding else card_reason
    return Hint(move, explain(reading, move))
