"""A sound club player, working from rules of thumb."""

from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from . import normal_bidding, normal_passing, normal_play
from .manners import presentable

BY_PHASE = {
    Phase.BIDDING: normal_bidding.bid,
    Phase.PASSING: normal_passing.give,
    Phase.PLAYING: normal_play.play,
}


def choose(view: SeatView) -> Move:
    if view.face_down:
        return normal_bidding.look_or_go_blind(view)
    moves = presentable(Reading(view))
    return moves[0] if len(moves) == 1 else BY_PHASE[view.table.phase](Reading(view, moves))
