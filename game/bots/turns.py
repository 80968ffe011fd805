"""Letting bots take their turns."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.seats import Seat
from game.engine.view import View

Bot: TypeAlias = Callable[[View], Move]


def play_on(hand: Hand, bots: Mapping[Seat, Bot]) -> Hand:
    """Play until the hand is over, or the turn reaches a seat with no bot."""
    while not hand.table.is_over and (bot := bots.get(hand.table.turn)):
        hand = hand.play(bot(hand.mover))
    return hand
