"""What the player can pick: their cards and their bids."""

from itertools import accumulate
from typing import Any, NamedTuple

from game.coach.names import move_name
from game.engine.cards import SUITS, Cards
from game.engine.moves import BLIND, NIL, TRICKS_BID, Move, Moves
from game.engine.seat_view import SeatView
from game.engine.table import TRICKS_IN_A_HAND

from .faces import Face, face

LONGEST_ROW = 9
ROW_WIDTH = 15  # on a small phone, in half fingertips; the last card shows whole and takes 3
LIKELY_BIDS = 7


class Attention(NamedTuple):
    """Which move takes the focus, and how it stands out."""

    focus: Move | None = None
    mark: str = ""

    @classmethod
    def on_first_choice(cls, legal: Moves) -> "Attention":
        # Never Nil if there is another, which one Enter too many would otherwise bid.
        return cls(next((move for move in legal if move != NIL), NIL))

    def to(self, move: Move) -> "Attention":
        return self if move == self.focus else NONE


NONE = Attention()


class Held(NamedTuple):
    face: Face
    up: int  # its place with ranks ascending
    down: int  # and descending
    playable: bool
    is_received: bool
    attention: Attention


class BidButton(NamedTuple):
    move: Move
    label: str
    is_likely: bool
    doomed: int  # the contract that it would make, if that is over 13
    attention: Attention


def hand(view: SeatView, legal: Moves, attention: Attention) -> dict[str, Any]:
    pack, cards = view.table.rules.pack, view.cards
    suits = [pack.of_suit(cards, suit) for suit in SUITS]
    descending = tuple(card for suit in suits for card in reversed(suit))
    received = () if view.table.tricks else view.received
    held = [
        Held(
            face(card, pack),
            up,
            descending.index(card),
            card in legal,
            card in received,
            attention.to(card),
        )
        for up, card in enumerate(cards)
    ]
    if view.face_down:
        return {"hand": (), "backs": range(13), "held": "13", "first_row": "7"}
    split = first_row([len(suit) for suit in suits], (cards, descending), legal)
    return {"hand": held, "backs": (), "held": str(len(cards)), "first_row": str(split)}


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
    between_suits = [split for split in accumulate(lengths) if 0 < split < total and works(split)]
    return min(between_suits, key=lambda split: abs(2 * split - total), default=total // 2)


def bidding(view: SeatView, attention: Attention) -> dict[str, Any]:
    table, rules = view.table, view.table.rules
    so_far, partner_bid = table.contract(rules.side_of(view.seat)), table.partner_bid(view.seat)
    buttons = []
    for place, bid in enumerate(() if view.face_down else view.legal):
        contract = so_far + TRICKS_BID[bid]
        doomed = contract * (contract > TRICKS_IN_A_HAND)
        buttons.append(
            BidButton(bid, move_name(bid), place < LIKELY_BIDS, doomed, attention.to(bid))
        )
    return {
        "buttons": buttons,
        "has_partner": rules.has_partners,
        "partner": move_name(partner_bid) if partner_bid else "",
        "total": sum(map(table.contract, rules.sides)),
        "why": "" if view.face_down else view.offer.why,
        "blind_stake": rules.stake(BLIND),
    }
