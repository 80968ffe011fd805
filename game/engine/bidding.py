"""The bidding styles. Each narrows the bids open to a seat, and says why."""

from collections.abc import Callable
from typing import NamedTuple

from .moves import COUNTS, NIL, NUMBERS, TRICKS_BID, Bid
from .seats import Seat

BOARD = 4
COUNTERS = {Seat.S: Seat.N, Seat.E: Seat.W}  # in team bidding, by the partner who names


class Offer(NamedTuple):
    bids: tuple[Bid, ...]
    why: str = ""


ANY_BID = Offer((NIL, *NUMBERS))


def standard(partner_bid: Bid | None, trumps: int) -> Offer:
    return ANY_BID


def board(partner_bid: Bid | None, trumps: int) -> Offer:
    if partner_bid is None or (short := BOARD - TRICKS_BID[partner_bid]) <= 0:
        return ANY_BID
    return Offer(NUMBERS[short - 1 :], f"Board: your team must bid at least {BOARD}")


def whiz(partner_bid: Bid | None, trumps: int) -> Offer:
    if not trumps:
        return Offer((NIL,), "Whiz: with no spades you must bid Nil")
    return Offer((NIL, str(trumps)), "Whiz: bid your number of spades, or Nil")


def mirror(partner_bid: Bid | None, trumps: int) -> Offer:
    if not trumps:
        return Offer((NIL,), "Mirror: with no spades you must bid Nil")
    return Offer((str(trumps),), "Mirror: bid your number of spades")


def suicide(partner_bid: Bid | None, trumps: int) -> Offer:
    numbers = NUMBERS[BOARD - 1 :]
    if partner_bid is None:
        return Offer((NIL, *numbers), f"Suicide: bid Nil, or {BOARD} or more")
    if partner_bid == NIL:
        return Offer(numbers, f"Suicide: your partner bid Nil, so bid {BOARD} or more")
    return Offer((NIL,), "Suicide: your partner bid tricks, so you must bid Nil")


def team(partner_bid: Bid | None, trumps: int) -> Offer:
    if partner_bid is None:
        return Offer(tuple(COUNTS), "Say how many tricks you count")
    return Offer(NUMBERS[BOARD - 1 :], f"Name your team’s bid, {BOARD} or more")


STYLES: dict[str, Callable[[Bid | None, int], Offer]] = {
    style.__name__: style for style in (standard, board, whiz, mirror, suicide, team)
}
