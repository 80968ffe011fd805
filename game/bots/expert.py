"""The strongest player: a network trained by self-play, with a club player's manners."""

from collections.abc import Sequence
from functools import cache

from game.engine.moves import LOOK, Move
from game.engine.reading import Reading
from game.engine.view import View

from . import normal
from .inputs import inputs
from .manners import presentable
from .network import WEIGHTS, Network

BLIND_WHEN_BEHIND = 80  # any closer, and the network is not asked
ABOUT_EQUAL = 0.7  # in logits
POINTS_PER_UNIT = 50  # of the judge's output
GAPS_BORNE_OUT = 0.68  # the share of the judge's larger gaps between moves that playouts confirm


@cache
def network(name: str) -> Network:
    return Network(WEIGHTS / f"{name}.npz")


def choose(view: View) -> Move:
    if view.face_down and view.table.standing.behind(view.seat.team) < BLIND_WHEN_BEHIND:
        return LOOK
    reading = Reading(view)
    favourites = _favourites(reading)
    if len(favourites) > 1 and not view.table.is_bidding:
        # Between near equals, play the card that a human partner would expect.
        natural = normal.advise(reading)
        return natural if natural in favourites else favourites[0]
    return favourites[0]


def _favourites(reading: Reading) -> Sequence[Move]:
    """The move that the network likes best, and then any that it likes about as much."""
    moves, is_bidding = presentable(reading), reading.table.is_bidding
    if len(moves) == 1 or (not is_bidding and reading.touching(moves[0], moves[-1])):
        return moves
    choice = inputs(reading.view)
    logits, _ = network("expert")(choice)
    liking = {move: logits[choice.rows[move]] for move in moves}
    ranked = sorted(moves, key=liking.__getitem__, reverse=True)
    return [move for move in ranked if liking[move] > liking[ranked[0]] - ABOUT_EQUAL]


def margins(view: View) -> dict[Move, float]:
    """For each legal move, the points by which the mover's team can expect to win the hand.

    A bag costs 10, and the expert plays all four seats from there on.
    """
    judge, choice = network("judge"), inputs(view)
    gains, state = judge(choice)
    level, own_gain = judge.forecast(state), gains[choice.rows[choose(view)]]
    return {
        move: POINTS_PER_UNIT * (level + GAPS_BORNE_OUT * (gains[row] - own_gain))
        for move, row in choice.rows.items()
    }
