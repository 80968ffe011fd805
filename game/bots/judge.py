"""How the hand is likely to end after each legal move, were experts to play it out."""

from itertools import pairwise

import numpy as np

from game.engine.cards import SPADES
from game.engine.moves import NILS, NUMBERS, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat
from game.engine.table import TRICKS_IN_A_HAND, Phase, Table

from . import endgame, team_bidding
from .network.blocks import FORECAST, FORECAST_UNITS, TABLE
from .network.familiar import familiar
from .network.inputs import Floats, Inputs, inputs
from .network.model import network
from .prospect import Prospect

# The solver knows the cards exactly, but not what the bids and the play say about where they lie.
SOLVERS_SHARE = 0.3
ENOUGH_LAYOUTS = 60  # of a sample, for what holds in all of them to be all but certain
USUAL_SHORTFALL = 1.5  # tricks, when a contract is set
ALL_BUT_CERTAIN = 0.99  # the solver has everyone play perfectly, which at the table they may not
# The networks have met few wild bids. Past even odds, a trick more takes this power of the chance.
LONGER_ODDS, LEAST_CHANCE = 1.4, 1e-5
CHANCES = slice(FORECAST.made, None)


def prospects(view: SeatView, weakness: tuple[float, float] | None = None) -> dict[Move, Prospect]:
    """Given the opponents' `weakness`, the chances are set by the odds network."""
    if view.table.is_team_bidding:
        ways = team_bidding.finishes(view).items()
        return {move: _prospect(view, move, _averaged(ends, view.seat)) for move, ends in ways}
    choice = inputs(view)
    by_option, level = network("judge", view.table.rules.teams)(choice)
    rows = (by_option + level) * np.array(FORECAST_UNITS, np.float32)
    if weakness is not None:
        _set_the_odds(rows, view, choice, weakness)
    rows[:, CHANCES] = _chances(rows[:, CHANCES])
    if view.table.bids_itself:
        _count_tricks(rows, view)
    outcomes = {move: rows[row] for move, row in choice.rows.items()}
    if view.table.phase is Phase.PLAYING and view.table.on_nil(view.seat):
        _damp_for_a_nil(rows)
    elif view.table.trick.cards:
        _order_like_cards(Reading(view), outcomes)
    for lower, higher in pairwise(outcomes[bid] for bid in outcomes if bid in NUMBERS):
        chance = lower[FORECAST.made]
        ceiling = chance if chance > 0.5 else max(chance**LONGER_ODDS, LEAST_CHANCE)
        higher[FORECAST.made] = min(higher[FORECAST.made], chance, ceiling)
    if last_tricks := endgame.solve(view):
        by_tally = np.zeros((endgame.TALLIES, rows.shape[1]), np.float32)
        by_tally[list(last_tricks.finishes)] = [
            _outcome(end, view.seat) for end in last_tricks.finishes.values()
        ]
        for card, solved in zip(last_tricks.cards, by_tally[last_tricks.reached.T], strict=True):
            blend = outcomes[card] + SOLVERS_SHARE * (solved.mean(0) - outcomes[card])
            is_telling = last_tricks.is_exhaustive or len(solved) >= ENOUGH_LAYOUTS
            is_settled = is_telling & (solved == solved[0]).all(0)
            outcome = outcomes[card] = np.where(is_settled, solved[0], blend)
            outcome[CHANCES] = outcome[CHANCES].clip(1 - ALL_BUT_CERTAIN, ALL_BUT_CERTAIN)
    return {move: _prospect(view, move, outcome) for move, outcome in outcomes.items()}


def _set_the_odds(
    rows: Floats, view: SeatView, choice: Inputs, weakness: tuple[float, float]
) -> None:
    """The judge knows the gaps between moves, and the odds network where the best one stands."""
    choice.table[TABLE.opponents : TABLE.opponents + len(weakness)] = weakness
    by_option, level = network("odds", view.table.rules.teams)(choice)
    shifts = (by_option + level - rows)[:, CHANCES]
    nils = {move: row for move, row in choice.rows.items() if move in NILS}
    plain = [row for row in range(len(rows)) if row not in nils.values()]
    if plain:
        rows[plain, CHANCES] += shifts[max(plain, key=lambda row: rows[row, FORECAST.margin])]
    for bid, row in nils.items():  # a Nil makes it another hand altogether
        before = _chances(rows[row, FORECAST.nil])
        rows[row, CHANCES] += shifts[row]
        change = _chances(rows[row, FORECAST.nil]) - before
        rows[row, FORECAST.margin] += 2 * view.table.rules.stake(bid) * change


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
    margin = values[FORECAST.margin]
    if _keeps_the_top_trump(view, move, table):
        margin -= 2 * rules.stake(table.bids[view.seat]) * nils[view.seat]
        nils[view.seat] = 0
    return Prospect(margin, made, overtricks, nils)


def _keeps_the_top_trump(view: SeatView, move: Move, after: Table) -> bool:
    """Whether a Nil has just passed its last card, and it was not the one that must win a trick."""
    top = after.rules.pack.suits[SPADES][-1]
    has_passed = view.table.phase is Phase.PASSING and after.turn is not view.seat
    return has_passed and after.on_nil(view.seat) and top in view.cards and move != top
