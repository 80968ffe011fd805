"""The player's cards, and how they split into two rows on a phone."""

from itertools import accumulate
from typing import NamedTuple

from game.engine.cards import SUITS, Cards
from game.engine.moves import Moves
from game.engine.seat_view import SeatView
from game.engine.table import TRICKS_IN_A_HAND
from game.web.cards import Face, face

LONGEST_ROW = 9
FULL_ROW = 8  # which fits even if every card can be played, at a little under a fingertip each
ROW_WIDTH = 15  # on a small phone, in half fingertips; the last card shows whole and takes 3


class Held(NamedTuple):
    face: Face
    up: int  # its place with ranks ascending
    down: int  # and descending
    is_playable: bool
    is_received: bool


class HeldCards(NamedTuple):
    cards: list[Held]  # none while they lie face down
    number: int
    first_row: int
    is_idle: bool  # whether it is no time to play one


def held_cards(view: SeatView, legal: Moves) -> HeldCards:
    if view.face_down:
        return HeldCards([], TRICKS_IN_A_HAND, first_row=7, is_idle=True)
    pack, cards = view.table.rules.pack, view.cards
    suits = [pack.of_suit(cards, suit) for suit in SUITS]
    descending = tuple(card for suit in suits for card in reversed(suit))
    received = () if view.table.tricks else view.received
    held = [
        Held(face(card, pack), up, descending.index(card), card in legal, card in received)
        for up, card in enumerate(cards)
    ]
    split = first_row([len(suit) for suit in suits], (cards, descending), legal)
    return HeldCards(held, len(cards), split, is_idle=view.table.is_bidding or not legal)


def first_row(lengths: list[int], orders: tuple[Cards, ...], legal: Moves) -> int:
    """How many cards go in the upper row: none if one row will do, and whole suits if they fit."""

    def fits(row: Cards) -> bool:
        width = sum(1 + (card in legal) for card in row[:-1]) + 3
        return len(row) <= LONGEST_ROW and width <= ROW_WIDTH + 1

    def works(split: int) -> bool:
        return all(fits(cards[:split]) and fits(cards[split:]) for cards in orders)

    total = sum(lengths)
    if 2 * total + 1 <= ROW_WIDTH:
        return 0
    between_suits = [split for split in accumulate(lengths) if 0 < split < total]
    roomy = [split for split in between_suits if works(split)]
    tight = [split for split in between_suits if max(split, total - split) <= FULL_ROW]
    return min(roomy or tight, key=lambda split: abs(2 * split - total), default=total // 2)
