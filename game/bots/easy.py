"""A beginner: counts high cards, grabs tricks, and neither counts cards nor minds bags."""

from game.engine.cards import SPADES, Card
from game.engine.moves import COUNTS, LOOK, NIL, Bid, Count, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from .counting import SIDE_SUITS, depths


def choose(view: SeatView) -> Move:
    if view.face_down:
        return LOOK
    reading = Reading(view)
    return {Phase.BIDDING: _bid, Phase.PASSING: _give}.get(view.table.phase, _play)(reading)


def _bid(reading: Reading) -> Bid:
    side_cards = [depth for suit in SIDE_SUITS for depth in depths(reading, suit)]
    trumps = depths(reading, SPADES)
    tricks = sum(depth < 2 for depth in side_cards) + sum(depth < 3 for depth in trumps)
    tricks += max(len(trumps) - 4, 0)
    if reading.table.is_team_bidding:
        if reading.partner_bid is None:
            return Count(tricks).move
        tricks += COUNTS[reading.partner_bid].tricks
    hopeless = not tricks and len(trumps) < 3 and not reading.partner_bid_nil
    return min(reading.legal, key=lambda bid: _misfit(bid, tricks, hopeless))


def _misfit(bid: Bid, tricks: int, hopeless: bool) -> float:
    if bid == NIL:
        return 0 if hopeless else tricks + 1.5
    return abs(int(bid) - tricks)


def _give(reading: Reading) -> Card:
    """The highest card from a Nil, and the lowest back to it."""
    pick = max if reading.table.bid_nil(reading.seat) else min
    return pick(reading.legal, key=lambda c: reading.pack.height[c] + 4 * reading.is_trump(c))


def _play(reading: Reading) -> Card:
    table, trick = reading.table, reading.trick
    by_height = sorted(reading.legal, key=lambda c: (reading.is_trump(c), reading.pack.height[c]))
    if table.on_nil(reading.seat):
        losers = [card for card in by_height if trick.cards and card in reading.losers]
        return losers[-1] if losers else by_height[0]
    if not trick.cards:
        return max(by_height, key=reading.pack.height.__getitem__)
    partner_has_it = trick.winner is reading.partner and not reading.partner_on_nil
    if not reading.winners or partner_has_it:
        return by_height[0]
    following = reading.suit(reading.winners[0]) is table.led
    return reading.winners[-1] if following and reading.still_to_play else reading.winners[0]
