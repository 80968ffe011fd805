"""What the player can pick: their cards and their bids."""

from itertools import accumulate
from typing import NamedTuple

from game.coach.names import capitalised, move_name
from game.engine.cards import SUITS, Cards
from game.engine.moves import BLIND, NIL, TRICKS_BID, Move, Moves
from game.engine.scoring import forfeit
from game.engine.seat_view import SeatView
from game.engine.table import TRICKS_IN_A_HAND

from .faces import Face, face

LONGEST_ROW = 9
FULL_ROW = 8  # which fits even if every card can be played, at a little under a fingertip each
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


class BidButton(NamedTuple):
    move: Move
    label: str
    is_likely: bool
    contract: int  # that it would make

    @property
    def warning(self) -> str:
        if self.contract <= TRICKS_IN_A_HAND:
            return ""
        return f"A contract of {self.contract} is set at once. Tap again to bid it."


class Bidding(NamedTuple):
    buttons: list[BidButton]  # none while the cards lie face down
    partners_word: str
    total: int
    why: str
    blind_name: str
    blind_stake: int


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


def bidding(view: SeatView) -> Bidding:
    table, rules = view.table, view.table.rules
    so_far, partners_bid = table.contract(rules.side_of(view.seat)), table.partner_bid(view.seat)
    return Bidding(
        buttons=[
            BidButton(bid, move_name(bid), place < LIKELY_BIDS, so_far + TRICKS_BID[bid])
            for place, bid in enumerate(() if view.face_down else view.legal)
        ],
        partners_word=move_name(partners_bid) if partners_bid else "",
        total=sum(map(table.contract, rules.sides)),
        why=_blind_terms(view) if view.face_down else view.offer.why,
        blind_name=capitalised(move_name(BLIND, rules)),
        blind_stake=forfeit(rules.blind_contract) or rules.stake(BLIND),
    )


def _blind_terms(view: SeatView) -> str:
    rules = view.table.rules
    if not rules.blind_contract:
        return ""
    prize = view.table.after(BLIND).prize(rules.side_of(view.seat))
    return f"Take {rules.blind_contract} tricks unseen for {prize}, or look first"
