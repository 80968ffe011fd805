"""Seats, bids and cards in a player's words."""

from game.engine.cards import CARD_NAMES, JOKERS, RANK_NAMES, Card
from game.engine.moves import BLIND, LOOK, NIL, Move
from game.engine.seats import Seat

NAMES = {Seat.S: "You", Seat.W: "Riley", Seat.N: "Sam", Seat.E: "Jordan"}
BID_NAMES = {NIL: "Nil", BLIND: "blind Nil", LOOK: "seeing your cards first"}


def move_name(move: Move) -> str:
    return CARD_NAMES.get(move) or BID_NAMES.get(move, move)


def rank_name(card: Card) -> str:
    return CARD_NAMES[card] if card in JOKERS else RANK_NAMES[card[0]]


def counted(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"
