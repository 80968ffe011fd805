"""How the tricks are likely to fall after each move, were the mover's side to play as experts."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.moves import BLIND, COUNTS, LOOK, NUMBERS, TRICKS_BID, Move, Moves
from game.engine.projection import with_usual_bids, yet_to_bid
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.table import Table

from .blocks import TABLE
from .curves import PLACES, SPLITS, TRICKS, Integers, Seats, log_weights
from .inputs import Floats, inputs
from .known_game import as_known_game, uncounted_tricks
from .model import network

Tricks: TypeAlias = tuple[int, ...]  # by seat
Weakness: TypeAlias = tuple[float, float]  # how far the opponents are normal, and easy

EXPERTS = (0, 0)
NEGLIGIBLE = 5e-4  # a chance
OUTLINES = np.indices((3,) * 4).reshape(4, -1).T


def finishes(view: SeatView, moves: Moves, weakness: Weakness) -> dict[Move, dict[Tricks, float]]:
    """Give the chance of each likely finish. Partners with no Nil pool their tricks in one seat."""
    if moves[0] in COUNTS:  # a count binds nobody, so it changes no more than a look does
        unseen = view._replace(cards=(), face_down=True)
        return dict.fromkeys(moves, finishes(unseen, (LOOK,), weakness)[LOOK])
    tables = [view.table.after(move) for move in moves]
    seats = _seats(view, tables)
    least = np.array([_sure_tricks(view, *each) for each in zip(moves, tables, strict=True)])
    curves = log_weights(_outputs(view, moves, weakness), seats, least, uncounted_tricks(view))
    found = {}
    lines = seats.goals + seats.nils  # under its line a bid is set, and a Nil is made
    for move, table, own, line in zip(moves, tables, curves, lines, strict=True):
        if move == BLIND and table.rules.bids_as_teams:
            _draw_a_blind_team(own, view)
        if yet_to_bid(table):  # the bids to come will take up whatever is left over
            splits, chances = _in_outline(map(_normalised, own), line)
        else:
            splits, chances = SPLITS, _normalised(own[PLACES, SPLITS].sum(1))
            if view.table.is_bidding and not table.rules.has_partners:  # too many to score
                splits, chances = _in_outline((np.bincount(s, chances) for s in SPLITS.T), line)
        is_likely = chances > NEGLIGIBLE
        by_seat = splits[is_likely][:, (PLACES - view.seat) % 4].tolist()
        found[move] = dict(zip(map(tuple, by_seat), chances[is_likely].tolist(), strict=True))
    return found


def _outputs(view: SeatView, moves: Moves, weakness: Weakness) -> Floats:
    """Run the network. The least number bid stands for them all."""
    seen = inputs(view)
    seen.table[TABLE.opponents : TABLE.opponents + len(weakness)] = weakness
    by_option, level = network("judge", view.table.rules.teams)(seen)
    least_number = next((row for bid, row in seen.rows.items() if bid in NUMBERS), 0)
    rows = [least_number if move in NUMBERS else seen.rows[move] for move in moves]
    if view.table.is_team_bidding and view.face_down:
        rows = [seen.rows[LOOK]] * len(moves)
    outputs: Floats = by_option[rows] + level
    return outputs


def _seats(view: SeatView, tables: list[Table]) -> Seats:
    order = view.seat.clockwise
    if view.table.is_bidding:
        tables = list(map(with_usual_bids, tables))
    else:
        tables = [as_known_game(view).table] * len(tables)
    return Seats(
        sides=len(view.table.rules.sides),
        bids=np.array([[TRICKS_BID[each.bids[seat] or ""] for seat in order] for each in tables]),
        nils=np.array([[each.bid_nil(seat) for seat in order] for each in tables]),
        won=np.array([[view.table.won[seat] for seat in order]] * len(tables)),
    )


def _sure_tricks(view: SeatView, move: Move, after: Table) -> list[int]:
    """Count those won once the move is made, and those that the mover's spades are bound to win."""
    won = [after.won[seat] for seat in view.seat.clockwise]
    if _keeps_its_tricks(view, after):
        kept = tuple(card for card in view.cards if card != move)
        won[0] += Reading(view._replace(table=after, cards=kept)).sure_trumps
    return won


def _keeps_its_tricks(view: SeatView, after: Table) -> bool:
    """Say whether no pass can take the seat's spades, and no partner's bid can count on them."""
    rules, seat = after.rules, view.seat
    if after.is_bidding:
        is_on_its_own = after.bid_nil(seat) or after.has_bid(rules.side_of(seat))
        return is_on_its_own and not rules.cards_passed(BLIND)
    return not any(each.giver is seat for each in after.exchange[after.passes_made :])


def _draw_a_blind_team(curves: Floats, view: SeatView) -> None:
    """The network never met a blind team bid, so this bell is fitted to experts' hands instead."""
    table = view.table
    (rival,) = table.rules.rivals_of(table.rules.side_of(view.seat))
    mean, spread = 6.5, 2.14
    if table.has_bid(rival):
        mean, spread = 12.96 - 1.22 * table.contract(rival), 1.36
        curves[1] = 0
    curves[0] = -(((TRICKS - mean) / spread) ** 2) / 2


def _in_outline(curves: Iterable[NDArray[Any]], lines: Integers) -> tuple[Integers, Floats]:
    """Combine the curves freely, with each cut down to three totals that keep its mean score.

    One total stands for all those under the line. Two more lie either side of the mean of the rest.
    """
    totals, shares = [], []
    for curve, line in zip(curves, lines, strict=True):
        under, over = curve * (line > TRICKS), curve * (line <= TRICKS)
        whole, part = divmod(_mean(over), 1)
        totals.append((round(_mean(under)), int(whole), int(whole) + 1))
        shares.append((under.sum(), over.sum() * (1 - part), over.sum() * part))
    return np.array(totals)[PLACES, OUTLINES], np.array(shares)[PLACES, OUTLINES].prod(1)


def _mean(chances: Floats) -> float:
    return float(chances.dot(TRICKS) / (chances.sum() or 1))


def _normalised(log_weights: Floats) -> Floats:
    weights = np.exp(log_weights - log_weights.max())
    chances: Floats = weights / weights.sum()
    return chances
