"""Letting bots take their turns."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.seat_view import SeatView
from game.engine.seats import Seat

Bot: TypeAlias = Callable[[SeatView], Move]


def play_on(hand: Hand, bots: Mapping[Seat, Bot]) -> Hand:
    """Play until the hand is over, or the turn reaches a seat with no bot."""
    while not hand.table.is_over and (bot := bots.get(hand.table.turn)):
        hand = hand.play(bot(hand.mover))
    return hand
