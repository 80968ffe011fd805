"""The bid buttons, and what is said above them."""

from typing import NamedTuple

from game.engine.moves import BLIND, NIL, TRICKS_BID, Move
from game.engine.scoring import forfeit
from game.engine.seat_view import SeatView
from game.engine.table import TRICKS_IN_A_HAND
from game.wording.moves import move_name
from game.wording.terms import WHAT_A_TRICK_IS, what_nil_means
from game.wording.text import capitalised

from .guide import Guide

ROW = 7  # buttons, the last of which unfolds the rare bids if there are any


class BidButton(NamedTuple):
    move: Move
    label: str
    warning: str  # if it needs a second tap
    is_suggested: bool


class Bidding(NamedTuple):
    question: str
    remarks: list[str]
    likely: list[BidButton]  # none while the cards lie face down
    rare: list[BidButton]
    blind_name: str
    blind_risk: int


def bidding(view: SeatView, guide: Guide) -> Bidding:
    rules, suggested = view.table.rules, guide.suggested_bid
    buttons = [
        BidButton(bid, move_name(bid), _warning(bid, view, guide), bid == suggested)
        for bid in (() if view.face_down else view.legal)
    ]
    shown = ROW if len(buttons) <= ROW else ROW - 1
    remarks = [
        WHAT_A_TRICK_IS if guide.explains_tricks else "",
        _team_talk(view) if rules.bids_as_teams else "",
        _blind_terms(view) if view.face_down else view.offer.why,
        _suggestion(suggested) if suggested else "",
    ]
    return Bidding(
        question=_question(view),
        remarks=[f"{remark.removesuffix('.')}." for remark in remarks if remark],
        likely=buttons[:shown],
        rare=buttons[shown:],
        blind_name=capitalised(move_name(BLIND, rules)),
        blind_risk=forfeit(rules.blind_contract) or rules.nil_bonus(BLIND),
    )


def _question(view: SeatView) -> str:
    if view.face_down:
        return "Will you bid without looking?"
    if view.table.rules.bids_as_teams:
        return "How many will you and Sam win?"
    return "How many tricks will you win?"


def _suggestion(bid: Move) -> str:
    return f"A good bid here is {'Nil: no tricks at all' if bid == NIL else move_name(bid)}"


def _warning(bid: Move, view: SeatView, guide: Guide) -> str:
    rules = view.table.rules
    if bid == NIL and guide.explains_nil:
        return f"{what_nil_means(rules)} Tap again to bid it."
    total = view.table.contract(rules.side_of(view.seat)) + TRICKS_BID[bid]
    if total > TRICKS_IN_A_HAND:
        return f"A team bid of {total} can’t be made. Tap again to bid it."
    return ""


def _team_talk(view: SeatView) -> str:
    table = view.table
    count, theirs = table.partner_bid(view.seat), sum(map(table.contract, table.rules.sides))
    they = f"Your opponents bid {theirs or 'next'}"
    return f"Sam expects {move_name(count)}. {they}" if count else they


def _blind_terms(view: SeatView) -> str:
    rules = view.table.rules
    if not rules.blind_contract:
        return what_nil_means(rules, BLIND)
    bid, prize = rules.blind_contract, view.table.after(BLIND).prize(rules.side_of(view.seat))
    return f"A bid of {bid} before you look wins {prize} points or loses {forfeit(bid)}"
