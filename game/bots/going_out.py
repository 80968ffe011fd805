"""Bids that win the match if they make, so that only their chance of making matters."""

from game.engine.moves import NILS, Bid
from game.engine.scoring import forfeit
from game.engine.seat_view import SeatView
from game.engine.seats import Side
from game.engine.table import TRICKS_IN_A_HAND, Table

from .prospect import Prospect

MOST_BAGS = 6  # that a side which is ducking need fear in one hand
A_BIG_BID = 100  # points


def score_if_made(table: Table, side: Side) -> int:
    """The side's score if it makes its contract and its live Nils, with no more bags."""
    rules = table.rules
    nils = sum(
        rules.stake(table.bids[seat]) * (-1 if table.won[seat] else 1) for seat in side.seats
    )
    contract, overtricks = table.contract(side), max(-table.needs(side), 0) * table.overtrick_value
    points = -forfeit(contract) if table.is_set(side) else table.prize(side)
    return table.standing.score[side] + nils + points + overtricks


def goes_out(view: SeatView, bid: Bid) -> bool:
    """Whether making it wins the match, even if the rivals make theirs and take every bag."""
    if view.face_down or view.table.is_team_bidding:
        return False
    if view.table.partner_bid(view.seat) in NILS:
        return False  # a partner's Nil may fail, and then the contract's size matters again
    table, rules = view.table.after(bid), view.table.rules
    side = rules.side_of(view.seat)
    score = score_if_made(table, side)
    if not (table.has_bid(side) and (score >= rules.winning_score or table.is_last_hand)):
        return False
    spare = max(TRICKS_IN_A_HAND - sum(map(table.contract, rules.sides)), 0)
    if rules.bags_count and table.standing.bags[side] + min(spare, MOST_BAGS) >= rules.bag_limit:
        return False
    return all(score > _at_best(table, rival) + spare for rival in rules.rivals_of(side))


def chance_of_making(view: SeatView, bid: Bid, prospect: Prospect) -> float:
    contract = prospect.made[view.table.rules.side_of(view.seat)]
    return contract * (prospect.nils[view.seat] if bid in NILS else 1)


def _at_best(table: Table, side: Side) -> int:
    yet_to_bid = sum(table.bids[seat] is None for seat in side.seats)
    return score_if_made(table, side) + yet_to_bid * A_BIG_BID
