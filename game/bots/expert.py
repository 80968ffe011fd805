"""The strongest player: a network trained by self-play, which solves the last tricks."""

from game.engine.moves import LOOK, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from . import endings, normal_play
from .inputs import inputs
from .manners import presentable
from .network import network

BLIND_WHEN_BEHIND = 80  # any closer, and the network is not asked
ABOUT_EQUAL = 0.7  # in logits
POINTS_A_LOGIT = 1.0  # the network reads the bids and the play, which the solver does not


def choose(view: SeatView) -> Move:
    table = view.table
    if view.face_down and table.behind(view.seat) < BLIND_WHEN_BEHIND:
        return LOOK
    reading = Reading(view)
    moves = presentable(reading)
    open_to_it = reading.legal if endings.is_near(table) else moves
    if len(open_to_it) == 1 or (not table.is_bidding and reading.are_equals(open_to_it)):
        return moves[0]
    logits = likings(view)
    if ending := endings.solve(view):
        logits = _with_the_ending(logits, ending)
    liking = {move: logits[move] for move in moves if move in logits} or logits
    best = max(liking, key=liking.__getitem__)
    equals = [move for move in liking if liking[move] > liking[best] - ABOUT_EQUAL]
    if table.phase is not Phase.PLAYING or reading.are_equals(equals):
        return best
    # Between near equals, play the card that a human partner would expect.
    natural = normal_play.play(reading)
    return natural if natural in equals else best


def likings(view: SeatView) -> dict[Move, float]:
    """The network's logit for each legal move."""
    choice = inputs(view)
    logits = network("expert", view.table.rules.teams)(choice)[0][:, 0].tolist()
    return {move: logits[row] for move, row in choice.rows.items()}


def _with_the_ending(liking: dict[Move, float], ending: endings.Ending) -> dict[Move, float]:
    """Drop each card that another always matches and sometimes beats, and weigh the rest."""
    worth = {card: ending.worth[:, ending.cards.index(card)] for card in liking}
    return {
        card: liking[card] + own.mean() / POINTS_A_LOGIT
        for card, own in worth.items()
        if not any((other >= own).all() and (other > own).any() for other in worth.values())
    }
