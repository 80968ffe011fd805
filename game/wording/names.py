"""What the seats and the sides are called, with the verbs and pronouns that go with them."""

from typing import NamedTuple

from game.engine.seats import YOU, Seat, Side

from .text import capitalised, listed


class Names(NamedTuple):
    """What the seats are called. The reader is "you", and an onlooker has no seat."""

    west: str = "Riley"
    east: str = "Jordan"
    reader: Seat | None = YOU

    def name(self, seat: Seat) -> str:
        return "you" if seat is self.reader else ("South", self.west, "Sam", self.east)[seat]

    def title(self, seat: Seat) -> str:
        return capitalised(self.name(seat))

    def whose(self, seat: Seat) -> str:
        return "your" if seat is self.reader else f"{self.name(seat)}’s"

    def does(self, seat: Seat, verb: str) -> str:
        third_person = {"are": "is", "have": "has", "go": "goes"}.get(verb, f"{verb}s")
        return f"{self.name(seat)} {verb if seat is self.reader else third_person}"

    def should(self, seat: Seat, verb: str) -> str:
        """Tell the reader to do it, or say that another seat should."""
        return verb if seat is self.reader else f"{self.name(seat)} should {verb}"

    def side(self, side: Side) -> str:
        return listed([self.name(seat) for seat in side.seats])

    def side_does(self, side: Side, verb: str) -> str:
        return (
            f"{self.side(side)} {verb}" if len(side.seats) > 1 else self.does(side.seats[0], verb)
        )

    def they_do(self, side: Side, verb: str) -> str:
        """Use a pronoun for a partnership, unless the reader is an onlooker."""
        if self._goes_by_name(side):
            return self.side_does(side, verb)
        return f"{'you' if self.reader in side.seats else 'they'} {verb}"

    def them(self, side: Side) -> str:
        return self.side(side) if self._goes_by_name(side) or self.reader in side.seats else "them"

    def their(self, side: Side) -> str:
        if self.reader in side.seats:
            return "your"
        return f"{self.side(side)}’s" if self._goes_by_name(side) else "their"

    def _goes_by_name(self, side: Side) -> bool:
        return len(side.seats) == 1 or self.reader is None
