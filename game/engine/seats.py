"""The four seats and the two teams. Each indexes a tuple that has one entry for each."""

from enum import IntEnum
from functools import cached_property


class Team(IntEnum):
    NS = 0
    EW = 1

    @cached_property
    def other(self) -> "Team":
        return Team(1 - self)

    @cached_property
    def seats(self) -> tuple["Seat", "Seat"]:
        return Seat(self), Seat(self).partner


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

    @cached_property
    def partner(self) -> "Seat":
        return self.clockwise[2]

    @cached_property
    def team(self) -> Team:
        return Team(self % 2)


SEATS = tuple(Seat)
TEAMS = tuple(Team)
