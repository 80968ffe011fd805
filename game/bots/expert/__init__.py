"""The strongest player: the playbook proposes a card, and a trained network checks it."""

from game.bots import endgame
from game.bots.counting import count_of
from game.bots.forecast import forecasts
from game.bots.manners import sensible_moves
from game.bots.playbook import CONVENTIONS, Proposal, proposals
from game.bots.playbook.following import signal_two
from game.bots.playbook.situation import Situation
from game.engine.moves import COUNTS, LOOK, Move, Moves
from game.engine.projection import may_end_now
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

from .goal_check import is_realistic
from .policy import move_scores, own_tricks

# Any closer, and it does not think of going blind: near a match's end, and at any time.
BLIND_WHEN_BEHIND, HOPELESSLY_BEHIND = 80, 200
A_POINT, CLOSE = 0.25, 3  # in the network's logits
FOR_A_PARTNER = 5  # it goes further for a convention, which the network never learned
PRICE_OF_MANNERS = 75


def choose(view: SeatView) -> Move:
    """Take the card of the first play that scores close to the best, or else the best."""
    now = Situation(view)
    if _makes_no_difference(now):
        return now.legal[0]
    scores = _scores(now, _candidates(now))
    best = max(scores, key=scores.__getitem__)
    gaps = {move: scores[best] - score for move, score in scores.items()}
    has_a_rival = sum(gap < FOR_A_PARTNER for gap in gaps.values()) > 1
    for proposal in proposals(now) if has_a_rival else ():
        most = FOR_A_PARTNER if proposal.play in CONVENTIONS else CLOSE
        close = [card for card in proposal.cards if gaps.get(card, most) < most]
        card = min(close, key=gaps.__getitem__, default=None)
        if card and (not gaps[card] or is_realistic(now, proposal.goal, card)):
            return card
    return best


def play_behind(now: Situation, card: Move) -> Proposal | None:
    """Find the play that the expert's card follows. Only the coach needs to wait for this."""
    found = () if _makes_no_difference(now) else proposals(now)
    return next((p for p in found if card in p.cards and is_realistic(now, p.goal, card)), None)


def _makes_no_difference(now: Situation) -> bool:
    """Say whether the legal moves are all alike. Even equal cards can carry a signal."""
    if len(now.legal) == 1:
        return True
    return not now.table.is_bidding and now.are_equals(now.legal) and not signal_two(now)


def _candidates(reading: Reading) -> Moves:
    """Keep to good manners, unless the endgame shows that another card saves a Nil or the match."""
    view, table = reading.view, reading.table
    if reading.legal[0] in COUNTS:
        return (count_of(own_tricks(view)).move,)
    if view.face_down and not table.rules.bids_as_teams:
        far_enough = BLIND_WHEN_BEHIND if may_end_now(table) else HOPELESSLY_BEHIND
        if table.behind(view.seat) < far_enough:
            return (LOOK,)
    sensible = sensible_moves(reading)
    is_held_back = sensible != reading.legal and (table.on_nil(view.seat) or may_end_now(table))
    if is_held_back and (solved := endgame.solve(view)):
        worth = solved.worths(reading.legal)
        if max(worth.values()) - max(solved.worths(sensible).values()) >= PRICE_OF_MANNERS:
            return reading.legal
    return sensible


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
    liking = move_scores(view)
    return {move: liking[move] + A_POINT * each for move, each in worth.items()}
