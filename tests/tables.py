"""Positions built from text."""

from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import Standing
from game.engine.seats import Seat
from game.engine.table import Table
from game.engine.view import View


def table(moves="", *, dealer="E", score=(0, 0), **rules):
    """With East dealing, South bids first and leads."""
    state = Table.start(Rules(**rules), Seat[dealer], Standing(score))
    for move in moves.split():
        state = state.after(move)
    return state


def view(cards, moves="", **setup):
    """The view of the seat on turn."""
    state = table(moves, **setup)
    return View(state, state.turn, state.rules.pack.sort(cards.split()))


def reshuffled(hand: Hand, seat, rng):
    """The same hand, with the cards that `seat` cannot see dealt afresh."""
    hidden = [each for each in Seat if each is not seat or hand.view(seat).face_down]
    cards = [card for each in hidden for card in hand.held[each]]
    rng.shuffle(cards)
    held = list(hand.held)
    for each in hidden:
        size = len(held[each])
        held[each], cards = hand.table.rules.pack.sort(cards[:size]), cards[size:]
    return hand._replace(held=tuple(held), dealt=tuple(held))
