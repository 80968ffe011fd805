"""What the player can pick: their cards and their bids."""

from itertools import accumulate
from typing import Any, NamedTuple

from game.coach.words import move_name
from game.engine.cards import SUITS, Card, Cards, Deck
from game.engine.moves import NIL, TRICKS_BID, Move
from game.engine.seats import TEAMS
from game.engine.view import View

from .cards import Face, face

LONGEST_ROW = 7  # any more, and a card is narrower than a fingertip on a small phone


class Attention(NamedTuple):
    """Which move stands out, how, and which takes the focus."""

    focus: Move | None = None
    mark: str = ""

    @classmethod
    def on_first_choice(cls, view: View) -> "Attention":
        # Never Nil if there is another, which one Enter too many would otherwise bid.
        return cls(next((move for move in view.legal if move != NIL), NIL))

    def to(self, move: Move) -> "Attention":
        return self if move == self.focus else NONE


NONE = Attention()


class Held(NamedTuple):
    face: Face
    up: int  # its slot with ranks ascending, which it keeps for the whole hand
    down: int  # and descending
    playable: bool
    attention: Attention


class BidButton(NamedTuple):
    move: Move
    label: str
    contract: int  # 0 until the partner has bid
    attention: Attention


def hand(view: View, attention: Attention) -> dict[str, Any]:
    table, pack, legal = view.table, view.table.rules.pack, view.legal
    gone = [trick.cards[view.seat - trick.leader] for trick in table.tricks]
    slots, first_row = _layout(pack.sort((*view.cards, *gone)), pack)
    return {
        "first_row": first_row,
        "backs": range(13),
        "hand": [
            Held(face(card, pack), *slots[card], card in legal, attention.to(card))
            for card in view.cards
        ],
    }


def _layout(dealt: Cards, pack: Deck) -> tuple[dict[Card, tuple[int, int]], int]:
    """Each card's slots, and how many go in the first of two rows: whole suits, where they fit."""
    suits = [pack.of_suit(dealt, suit) for suit in SUITS]
    descending = [card for cards in suits for card in reversed(cards)]
    slots = {card: (up, descending.index(card)) for up, card in enumerate(dealt)}
    return slots, LONGEST_ROW if LONGEST_ROW in accumulate(map(len, suits)) else 13 - LONGEST_ROW


def bidding(view: View, attention: Attention) -> dict[str, Any]:
    table = view.table
    partner_bid, so_far = table.bids[view.seat.partner], table.contract(view.seat.team)
    buttons = [
        BidButton(
            bid, move_name(bid), so_far + TRICKS_BID[bid] if partner_bid else 0, attention.to(bid)
        )
        for bid in (() if view.face_down else view.legal)
    ]
    return {
        "buttons": buttons,
        "partner": move_name(partner_bid) if partner_bid else "",
        "total": sum(map(table.contract, TEAMS)),
        "why": "" if view.face_down else view.offer.why,
    }
