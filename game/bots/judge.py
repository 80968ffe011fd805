"""How the hand is likely to end after each legal move, were experts to play it out."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.engine.moves import NUMBERS, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat, Side
from game.engine.table import TRICKS_IN_A_HAND, Phase, Table

from . import endgame, team_bidding
from .blocks import FORECAST, FORECAST_UNITS
from .familiar import familiar
from .inputs import Floats, inputs
from .network import network

# The solver knows the cards exactly, but not what the bids and the play say about where they lie.
SOLVERS_SHARE = 0.3
USUAL_SHORTFALL = 1.5  # tricks, when a contract is set
# The network underrates a Nil that is in trouble, and a contract slightly.
# These are its chances, and the real ones.
CALIBRATION = {
    FORECAST.made: ((0, 0.08, 0.3, 0.5, 0.72, 0.95, 1), (0, 0.07, 0.31, 0.545, 0.735, 0.95, 1)),
    FORECAST.nil: ((0, 0.1, 0.33, 0.53, 0.72, 0.9, 1), (0, 0.14, 0.54, 0.68, 0.77, 0.88, 1)),
}


class Prospect(NamedTuple):
    margin: float  # the mover's, with a bag costing 10
    made: dict[Side, float]
    overtricks: dict[Side, float]
    nils: dict[Seat, float]  # for the seats that have bid one


def prospects(view: SeatView) -> dict[Move, Prospect]:
    if view.table.is_team_bidding:
        ways = team_bidding.finishes(view).items()
        return {move: _prospect(view, move, _averaged(ends, view.seat)) for move, ends in ways}
    choice = inputs(view)
    by_option, level = network("judge", view.table.rules.teams)(choice)
    rows = (by_option + level) * np.array(FORECAST_UNITS, np.float32)
    # Cards are all moved as the best one is, so that the differences between them stay.
    anchors = rows if view.table.is_bidding else rows[[rows[:, FORECAST.margin].argmax()]]
    for start, curve in CALIBRATION.items():
        seats = slice(start, start + len(SEATS))
        rows[:, seats] = _chances(rows[:, seats] + _correction(anchors[:, seats], curve))
    if view.table.bids_itself:
        _count_tricks(rows, view)
    outcomes = {move: rows[row] for move, row in choice.rows.items()}
    if view.table.phase is Phase.PLAYING and view.table.on_nil(view.seat):
        _damp_for_a_nil(rows)
    elif view.table.trick.cards:
        _order_like_cards(Reading(view), outcomes)
    for lower, higher in pairwise(outcomes[bid] for bid in outcomes if bid in NUMBERS):
        higher[FORECAST.made] = min(higher[FORECAST.made], lower[FORECAST.made])
    if last_tricks := endgame.solve(view):
        by_tally = np.zeros((endgame.TALLIES, rows.shape[1]), np.float32)
        by_tally[list(last_tricks.finishes)] = [
            _outcome(end, view.seat) for end in last_tricks.finishes.values()
        ]
        for card, solved in zip(last_tricks.cards, by_tally[last_tricks.reached.T], strict=True):
            blend = outcomes[card] + SOLVERS_SHARE * (solved.mean(0) - outcomes[card])
            is_settled = last_tricks.is_exhaustive & (solved == solved[0]).all(0)
            outcomes[card] = np.where(is_settled, solved[0], blend)
    return {move: _prospect(view, move, outcome) for move, outcome in outcomes.items()}


def _averaged(ends: list[team_bidding.Finish], mover: Seat) -> Floats:
    outcomes = np.array([_outcome(end.table, mover) for end in ends], np.float32)
    averaged: Floats = np.average(outcomes, axis=0, weights=[end.chance for end in ends])
    made = slice(FORECAST.made, FORECAST.nil)
    averaged[made] = averaged[made].clip(team_bidding.NEGLIGIBLE, 1 - team_bidding.NEGLIGIBLE)
    return averaged


def _count_tricks(rows: Floats, view: SeatView) -> None:
    """Where the hand bids itself, the network forecasts stand-in contracts. Turn them to tricks."""
    stand_in, rules = familiar(view).table, view.table.rules
    sides = [rules.side_of(seat) for seat in view.seat.clockwise[: len(rules.sides)]]
    over, made = (slice(at, at + len(sides)) for at in (FORECAST.overtricks, FORECAST.made))
    tricks = np.array([stand_in.contract(side) for side in sides]) + rows[:, over]
    tricks -= USUAL_SHORTFALL * (1 - rows[:, made])
    tricks += (TRICKS_IN_A_HAND - tricks.sum(1, keepdims=True)) / len(sides)
    rows[:, over], rows[:, made] = tricks, 1
    rows[:, FORECAST.margin] = view.table.overtrick_value * (tricks[:, 0] - tricks[:, 1:].mean(1))


def _damp_for_a_nil(rows: Floats) -> None:
    """A Nil's card sways the contracts and bags only if the Nil fails. The network forgets that."""
    best, tricks = rows[rows[:, FORECAST.nil].argmax()], slice(FORECAST.overtricks, FORECAST.nil)
    rows[:, tricks] += rows[:, [FORECAST.nil]] * (best[tricks] - rows[:, tricks])


def _order_like_cards(reading: Reading, outcomes: dict[Move, Floats]) -> None:
    """Of two cards of a suit that are sure to fare alike in a trick, the higher wins no more."""
    made = slice(FORECAST.made, FORECAST.nil)
    are_ours = [seat in reading.side.seats for seat in reading.seat.clockwise]
    sure_winners = () if reading.still_to_play else reading.winners
    for lower, higher in (*pairwise(reading.losers), *pairwise(sure_winners)):
        if reading.suit(lower) is reading.suit(higher):
            both = np.array([outcomes[lower][made], outcomes[higher][made]])
            outcomes[higher][made] = np.where(are_ours, both.min(0), both.max(0))


def _chances(logits: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-logits.clip(-12, 12)))
    return chances


def _correction(logits: Floats, curve: tuple[tuple[float, ...], tuple[float, ...]]) -> Floats:
    real = np.interp(_chances(logits), *curve)
    correction: Floats = np.log(real / (1 - real)) - logits.clip(-12, 12)
    return correction


def _outcome(finish: Table, mover: Seat) -> list[float]:
    """A finished hand, laid out like the network's forecast."""
    rules = finish.rules
    results = [finish.result(rules.side_of(seat)) for seat in mover.clockwise]
    return [
        finish.margin(rules.side_of(mover)),
        *(result.overtricks for result in results),
        *(result.made for result in results),
        *(not finish.won[seat] for seat in mover.clockwise),
    ]


def _prospect(view: SeatView, move: Move, outcome: Floats) -> Prospect:
    """What the move settles is given as certain, whatever the network makes of it."""
    table = view.table.after(move)
    values, rules = outcome.tolist(), table.rules
    made, overtricks = {}, {}
    for place, seat in enumerate(view.seat.clockwise[: len(rules.sides)]):
        side = rules.side_of(seat)
        is_open = table.is_open(side) or not table.has_bid(side)
        made[side] = values[FORECAST.made + place] if is_open else float(not table.is_set(side))
        overtricks[side] = max(values[FORECAST.overtricks + place], -table.needs(side), 0)
    nils = {
        seat: values[FORECAST.nil + (seat - view.seat) % 4] * table.on_nil(seat)
        for seat in filter(table.bid_nil, SEATS)
    }
    return Prospect(values[FORECAST.margin], made, overtricks, nils)
