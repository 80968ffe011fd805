"""The bid buttons, and what is said above them."""

from typing import NamedTuple

from game.engine.moves import BLIND, TRICKS_BID, Move
from game.engine.scoring import forfeit
from game.engine.seat_view import SeatView
from game.engine.table import TRICKS_IN_A_HAND
from game.wording.moves import move_name
from game.wording.text import capitalised

LIKELY_BIDS = 7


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
    blind_risk: int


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
        blind_risk=forfeit(rules.blind_contract) or rules.nil_bonus(BLIND),
    )


def _blind_terms(view: SeatView) -> str:
    rules = view.table.rules
    if not rules.blind_contract:
        return ""
    prize = view.table.after(BLIND).prize(rules.side_of(view.seat))
    return f"Take {rules.blind_contract} tricks unseen for {prize}, or look first"
