"""Positions built from text."""

from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.seats import Seat
from game.engine.standing import Standing
from game.engine.table import Table


def table(moves="", *, dealer="E", score=None, bags_held=None, sets_held=(0, 0), played=0, **rules):
    """With East dealing, South bids first and leads."""
    nothing = Standing.at_start(Rules(**rules)).score
    standing = Standing(score or nothing, bags_held or nothing, sets_held, played)
    state = Table.start(Rules(**rules), Seat[dealer], standing)
    for move in moves.split():
        state = state.after(move)
    return state


def view(cards, moves="", **setup):
    """The view of the seat on turn."""
    state = table(moves, **setup)
    return SeatView(state, state.turn, state.rules.pack.sort(cards.split()))


def reshuffled(hand: Hand, seat, rng):
    """The same hand, with the cards that `seat` cannot see dealt afresh."""
    hidden = [each for each in Seat if each is not seat or hand.view(seat).face_down]
    cards = [card for each in hidden for card in hand.held[each]]
    rng.shuffle(cards)
    held = list(hand.held)
    for each in hidden:
        size = len(held[each])
        held[each], cards = hand.table.rules.pack.sort(cards[:size]), cards[size:]
    return hand._replace(held=tuple(held))


def south(cards, plays="", bids="3 3 3 3", **setup):
    """South's view after those cards, whoever led first. The bids are South's, West's and so on."""
    for dealer in Seat:
        in_order = [bids.split()[seat] for seat in dealer.left.clockwise] if bids else []
        position = view(cards, " ".join([*in_order, plays]), dealer=dealer.name, **setup)
        if position.seat is Seat.S:
            return position
    raise ValueError("no leader gives South the turn")
