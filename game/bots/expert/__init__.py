"""The strongest player: a network trained by self-play, which solves the last tricks."""

from game.bots import endgame
from game.bots.counting import count_of
from game.bots.forecast import forecasts
from game.bots.manners import presentable
from game.bots.normal.play import play as natural_card
from game.engine.moves import COUNTS, LOOK, Move, Moves
from game.engine.projection import may_end_now
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from .conventions import conventional
from .policy import likings, own_tricks

# Any closer, and it does not think of going blind: near a match's end, and at any time.
BLIND_WHEN_BEHIND, HOPELESSLY_BEHIND = 80, 200
A_POINT, ABOUT_EQUAL = 0.25, 0.7  # in the network's logits
FOR_A_LEAD, FOR_A_SIGNAL = 9, 1.75  # the points that it will pay to keep to a convention
PRICE_OF_MANNERS = 75


def choose(view: SeatView) -> Move:
    reading = Reading(view)
    moves = _candidates(reading)
    return _pick(reading, _scores(reading, moves))


def _candidates(reading: Reading) -> Moves:
    """Keep to good manners, unless the ending shows that another card saves a Nil or the match."""
    view, table = reading.view, reading.table
    if reading.legal[0] in COUNTS:
        return (count_of(own_tricks(view)).move,)
    if view.face_down and not table.rules.bids_as_teams:
        far_enough = BLIND_WHEN_BEHIND if may_end_now(table) else HOPELESSLY_BEHIND
        if table.behind(view.seat) < far_enough:
            return (LOOK,)
    mannerly = presentable(reading)
    is_held_back = mannerly != reading.legal and (table.on_nil(view.seat) or may_end_now(table))
    if is_held_back and (solved := endgame.solve(view)):
        worth = solved.worths(reading.legal)
        if max(worth.values()) - max(solved.worths(mannerly).values()) >= PRICE_OF_MANNERS:
            return reading.legal
    return mannerly


def _scores(reading: Reading, moves: Moves) -> dict[Move, float]:
    """Add to the network's liking what each move is worth, for a bid and in the last tricks."""
    view = reading.view
    if len(moves) == 1 or (not view.table.is_bidding and reading.are_equals(moves)):
        return dict.fromkeys(moves, 0)
    worth = dict.fromkeys(moves, 0.0)
    if view.table.is_bidding:
        worth = {bid: each.value.worth for bid, each in forecasts(view, moves).items()}
    elif solved := endgame.solve(view):
        worth = solved.worths(moves)
    liking = likings(view)
    return {move: liking[move] + A_POINT * each for move, each in worth.items()}


def _pick(reading: Reading, scores: dict[Move, float]) -> Move:
    """Take the best, unless a card that a human partner would expect is about as good."""
    best = max(scores, key=scores.__getitem__)
    expected = [card for card in conventional(reading) if card in scores]
    card = max(expected, key=scores.__getitem__, default=None)
    if card and _is_affordable(reading, card, best):
        return card
    close = [move for move in scores if scores[move] > scores[best] - ABOUT_EQUAL]
    if reading.table.phase is not Phase.PLAYING or reading.are_equals(close):
        return best
    natural = natural_card(reading)
    return natural if natural in close else best


def _is_affordable(reading: Reading, card: Move, best: Move) -> bool:
    if reading.touching(card, best):
        return True
    ours, theirs = (each.value.worth for each in forecasts(reading.view, (card, best)).values())
    return theirs - ours < (FOR_A_SIGNAL if reading.trick.cards else FOR_A_LEAD)
