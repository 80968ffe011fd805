"""What each move leads to: the judge says how the tricks may fall, and the engine scores them."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np

from game.engine.moves import Move, Moves
from game.engine.projection import Projection
from game.engine.scoring import margin
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat, Side
from game.engine.table import Table

from . import endgame
from .network import judge
from .network.judge import EXPERTS, Tricks, Weakness
from .value import Value

# The solver knows the cards exactly, but not what the bids and the play say about where they lie.
SOLVERS_SHARE = 0.3
SOLVERS_DOUBT = 0.1  # of a finish that it never reaches, since it has everyone play perfectly
ALL_BUT_CERTAIN = 0.99


class Forecast(NamedTuple):
    """How the hand is likely to end after one move. The first two are for the mover's side."""

    value: Value
    margin: float
    made: dict[Side, float]
    overtricks: dict[Side, float]
    nils: dict[Seat, float]  # for the seats that have bid one


class Finish(NamedTuple):
    """One way for the hand to end, with the same fields as tuples."""

    value: Value
    margin: float
    made: tuple[bool, ...]
    overtricks: tuple[int, ...]
    nils: tuple[bool, ...]


Chances: TypeAlias = dict[Finish, float]
Scorer: TypeAlias = Callable[[Tricks], Finish]


def forecasts(
    view: SeatView, moves: Moves = (), weakness: Weakness = EXPERTS
) -> dict[Move, Forecast]:
    """Forecast those moves, or else every legal one."""
    table, side = view.table, view.table.rules.side_of(view.seat)
    solved, scored, found = endgame.solve(view), cache(partial(_finish, table, side)), {}
    for move, ways in judge.finishes(view, moves or view.legal, weakness).items():
        after = table.after(move)
        # A finish scores the same after any card, but not after any bid.
        score: Scorer = partial(_finish, after, side) if table.is_bidding else scored
        chances = _scored(ways, score)
        if solved:
            chances = _with_the_solver(chances, _scored(solved.finishes_after(move), score))
        found[move] = _averaged(chances, after)
    return found


def _finish(table: Table, side: Side, won: Tricks) -> Finish:
    end = Projection(table, won)
    return Finish(
        Value.of(end, side),
        margin(end.results, side),
        tuple([result.made for result in end.results]),
        tuple([result.overtricks for result in end.results]),
        tuple([table.bid_nil(seat) and not won[seat] for seat in SEATS]),
    )


def _scored(ways: dict[Tricks, float], score: Scorer) -> Chances:
    chances: Chances = defaultdict(float)
    for won, chance in ways.items():
        chances[score(won)] += chance
    return chances


def _with_the_solver(judged: Chances, solved: Chances) -> Chances:
    doubted = {end: each * (1 if end in solved else SOLVERS_DOUBT) for end, each in judged.items()}
    share = (1 - SOLVERS_SHARE) / sum(doubted.values())
    return {
        end: share * doubted.get(end, 0) + SOLVERS_SHARE * solved.get(end, 0)
        for end in doubted | solved
    }


def _averaged(chances: Chances, after: Table) -> Forecast:
    """Only what the table has settled is given as certain."""
    weights = np.array(list(chances.values())) / sum(chances.values())
    value, points, made, overtricks, nils = (
        weights.dot(np.array(field)).tolist() for field in zip(*chances, strict=True)
    )
    sides = after.rules.sides
    is_open = {side: after.is_open(side) or not after.has_bid(side) for side in sides}
    return Forecast(
        Value(*value),
        points,
        {side: _doubted(made[side]) if is_open[side] else round(made[side]) for side in sides},
        {side: overtricks[side] for side in sides},
        {seat: min(nils[seat], ALL_BUT_CERTAIN) for seat in filter(after.bid_nil, SEATS)},
    )


def _doubted(chance: float) -> float:
    return min(max(chance, 1 - ALL_BUT_CERTAIN), ALL_BUT_CERTAIN)
