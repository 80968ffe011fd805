"""The four seats, and the sides that they play for."""

from enum import Enum, IntEnum
from functools import cached_property


class Seat(IntEnum):
    S = 0
    W = 1
    N = 2
    E = 3

    @cached_property
    def clockwise(self) -> tuple["Seat", ...]:
        """Once round the table, starting here."""
        return tuple(Seat((self + step) % 4) for step in range(4))

    @cached_property
    def left(self) -> "Seat":
        return self.clockwise[1]


class Side(Enum):
    """The seats that score together. A side indexes a tuple that has an entry for each side."""

    NS = (Seat.S, Seat.N)
    EW = (Seat.W, Seat.E)
    S = (Seat.S,)
    W = (Seat.W,)
    N = (Seat.N,)
    E = (Seat.E,)

    def __init__(self, *seats: Seat) -> None:
        self.seats = seats

    def __index__(self) -> int:
        return int(self.seats[0])


SEATS = tuple(Seat)
YOU = Seat.S  # where the person always sits
SIDES = {"partners": (Side.NS, Side.EW), "solo": (Side.S, Side.W, Side.N, Side.E)}
