from typing import NamedTuple

from game.engine.seats import Seat, Side


class Prospect(NamedTuple):
    """How the hand is likely to end, after one move."""

    margin: float  # the mover's, with a bag costing 10
    made: dict[Side, float]
    overtricks: dict[Side, float]
    nils: dict[Seat, float]  # for the seats that have bid one
