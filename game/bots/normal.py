"""A sound club player, working from rules of thumb."""

from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.view import View

from . import normal_bidding, normal_play


def choose(view: View) -> Move:
    return advise(Reading(view))


def advise(reading: Reading) -> Move:
    if reading.view.face_down:
        return normal_bidding.look_or_go_blind(reading.view)
    if len(reading.legal) == 1:
        return reading.legal[0]
    if reading.table.is_bidding:
        return normal_bidding.bid(reading)
    return normal_play.play(reading)
