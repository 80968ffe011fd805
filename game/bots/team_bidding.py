"""The expert's team bidding: an honest count, and the contract likeliest to win the match.

A side's tricks are taken to be normally distributed. docs/bots.md says how the figures were fitted.
"""

from collections.abc import Iterator
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

from game.engine.bidding import BOARD, COUNTERS
from game.engine.moves import BLIND, COUNTS, LOOK, NUMBERS, Count, Move
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Side
from game.engine.table import TRICKS_IN_A_HAND, Table

from .counting import count_of, tricks_in
from .match_odds import hands_left, points_to_certainty, win_chance
from .network.inputs import inputs
from .network.model import network


class Fit(NamedTuple):
    """The tricks that a side takes, as a sum of what its namer knows."""

    base: float
    own: float
    partners: float
    their_contract: float
    spread: float


# By whether the namer has looked, and whether the other side has bid.
FITS = {
    (True, False): Fit(-1.3, 1.18, 1.23, 0, 1.14),
    (True, True): Fit(1.95, 0.96, 0.98, -0.32, 1.1),
    (False, False): Fit(6.5, 0, 0, 0, 2.14),
    (False, True): Fit(12.96, 0, 0, -1.22, 1.36),
}
OWN_TRICKS = (0.26, 3.78)  # the base, and the tricks to one unit of the network's forecast
USUAL_SLACK = 1.15  # tricks between what a side expects and what it bids
QUINTILES = [NormalDist().inv_cdf(share) for share in (0.1, 0.3, 0.5, 0.7, 0.9)]
NEGLIGIBLE = 0.002
# Points. The odds alone hardly prefer a first set to a second, but a partner who is put out does.
DREAD_OF_A_LAST_SET = 80


class Finish(NamedTuple):
    chance: float
    table: Table


def call(view: SeatView) -> Move:
    if view.seat not in COUNTERS:
        return count_of(own_tricks(view)).move
    worth = worths(view)
    return max(worth, key=worth.__getitem__)


def own_tricks(view: SeatView) -> float:
    """The network's forecast for these cards, were they first to bid in a game with no Nil."""
    rules = Rules(deck=view.table.rules.deck, nil="off", bags="free")
    first_to_bid = view._replace(table=Table.start(rules, dealer=view.seat.clockwise[-1]))
    _, own, *_ = network("expert", rules.teams)(inputs(first_to_bid))[1].tolist()
    base, unit = OWN_TRICKS
    return float(base + unit * own)


def worths(view: SeatView) -> dict[Move, float]:
    """What each call does for the match, in points."""
    return {move: _worth(view, each) for move, each in finishes(view).items()}


@lru_cache(maxsize=8)  # the coach asks again
def finishes(view: SeatView) -> dict[Move, list[Finish]]:
    """The ways in which the hand may end after each legal call."""
    table, side = view.table, view.table.rules.side_of(view.seat)
    (rival,) = table.rules.rivals_of(side)
    fit = FITS[not view.face_down, table.has_bid(rival)]
    mean = fit.base + fit.their_contract * table.contract(rival)
    if view.face_down:
        return _look_or_blind(view, mean, fit.spread)
    heard = COUNTS.get(table.partner_bid(view.seat) or "")
    own = own_tricks(view)
    partners = tricks_in(heard) if heard else (TRICKS_IN_A_HAND - own) / 3
    tricks = NormalDist(mean + fit.own * own + fit.partners * partners, fit.spread)
    if not heard:  # a count binds nobody, so all of them come to the same
        usual = table.after(count_of(own).move).after(_usual_contract(tricks.mean))
        ends = list(_played_out(usual, side, tricks))
        return dict.fromkeys(view.legal, ends)
    return {bid: list(_played_out(table.after(bid), side, tricks)) for bid in view.legal}


def _look_or_blind(view: SeatView, mean: float, spread: float) -> dict[Move, list[Finish]]:
    """Looking narrows the spread, and lets the side fit its contract to what it finds."""
    table, side = view.table, view.table.rules.side_of(view.seat)
    left = min(FITS[True, True].spread, spread)
    blind, counted = table.after(BLIND), table.after(LOOK).after(Count(0).move)
    found: dict[Move, list[Finish]] = {LOOK: [], BLIND: []}
    for quintile in QUINTILES:
        tricks = NormalDist(mean + quintile * (spread**2 - left**2) ** 0.5, left)
        near = {_usual_contract(tricks.mean + more) for more in (-1, 0, 1, 2)}
        options = [list(_played_out(counted.after(bid), side, tricks)) for bid in sorted(near)]
        found[LOOK] += max(options, key=lambda option: _worth(view, option))
        found[BLIND] += _played_out(blind, side, tricks)
    return {
        move: [Finish(chance / len(QUINTILES), end) for chance, end in ends]
        for move, ends in found.items()
    }


def _usual_contract(tricks: float) -> Move:
    return NUMBERS[min(max(round(tricks - USUAL_SLACK), BOARD), TRICKS_IN_A_HAND) - 1]


def _played_out(table: Table, side: Side, tricks: NormalDist) -> Iterator[Finish]:
    """A side that has yet to bid is given the usual contract for the other tricks."""
    while table.is_bidding:
        theirs = _usual_contract(TRICKS_IN_A_HAND - tricks.mean)
        move = theirs if table.turn in COUNTERS else Count(0).move
        table = table.after(LOOK if table.may_bid_blind(table.turn) else move)
    edges = [0, *(tricks.cdf(taken + 0.5) for taken in range(TRICKS_IN_A_HAND)), 1]
    chances = {taken: edges[taken + 1] - edges[taken] for taken in range(TRICKS_IN_A_HAND + 1)}
    likely = {taken: chance for taken, chance in chances.items() if chance > NEGLIGIBLE}
    for taken, chance in likely.items():
        shares = [taken if seat in side.seats else TRICKS_IN_A_HAND - taken for seat in SEATS[:2]]
        yield Finish(chance / sum(likely.values()), table.ending((*shares, 0, 0)))


def _worth(view: SeatView, ends: list[Finish]) -> float:
    """Points settle it when the match is as good as decided."""
    rules, side = view.table.rules, view.table.rules.side_of(view.seat)
    scale = points_to_certainty(view.table.standing, rules)
    is_ending = hands_left(view.table.standing, rules) < 2
    dread = DREAD_OF_A_LAST_SET * (view.table.is_on_its_last_set(side) and not is_ending)

    def worth(end: Table) -> float:
        after = end.standing_after
        for_the_match = scale * win_chance(after, rules, side) - dread * (end.needs(side) > 0)
        return for_the_match - after.behind(side) / 50

    return sum(chance * worth(end) for chance, end in ends)
