"""A sound club player, working from rules of thumb."""

from game.bots.manners import sensible_moves
from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from . import bidding, passing, play

BY_PHASE = {
    Phase.BIDDING: bidding.bid,
    Phase.PASSING: passing.give,
    Phase.PLAYING: play.play,
}


def choose(view: SeatView) -> Move:
    if view.face_down:
        return bidding.look_or_go_blind(view)
    moves = sensible_moves(Reading(view))
    return moves[0] if len(moves) == 1 else BY_PHASE[view.table.phase](Reading(view, moves))
