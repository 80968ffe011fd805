"""The things that a hand's score is made of, and which of them a choice between two moves risks."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.bots.match_odds import cost_of_a_set
from game.bots.prospect import Prospect
from game.engine.scoring import BAG_COST
from game.engine.seats import Seat, Side
from game.engine.table import Table

LEAST_CHANCE, LEAST_BAGS = 0.02, 0.1
STRIKING_CHANCE = 0.15


class Aim(StrEnum):
    """The kinds of stake. Stats, lessons and puzzles are sorted by these."""

    BID = "bid"
    MAKE = "make"
    SET = "set"
    STAY_ON_NIL = "stay_on_nil"
    COVER_NIL = "cover_nil"
    SINK_NIL = "sink_nil"
    DODGE_BAGS = "dodge_bags"


class Stake(NamedTuple):
    name: str  # as `spades coach` prints it
    aim: Aim
    seat: Seat  # whose Nil it is, or one of the side whose contract or bags
    forecast: float  # a chance, or a number of bags
    points: float  # what one more of that is worth to the mover


def stakes(table: Table, mover: Seat, prospect: Prospect) -> dict[str, Stake]:
    return {stake.name: stake for stake in _stakes(table, mover, prospect)}


def worth(stakes: dict[str, Stake]) -> float:
    """The margin that they add up to, less a constant that is the same for every card."""
    return sum(stake.forecast * stake.points for stake in stakes.values())


def _stakes(table: Table, mover: Seat, prospect: Prospect) -> Iterator[Stake]:
    rules = table.rules
    ours = rules.side_of(mover)
    rivals = rules.rivals_of(ours)
    yield Stake("make", Aim.MAKE, mover, prospect.made[ours], _swing(table, ours))
    for rival in rivals:
        name = "set" if rules.has_partners else f"set_{rival.name}"
        points = _swing(table, rival) / len(rivals)
        yield Stake(name, Aim.SET, rival.seats[0], 1 - prospect.made[rival], points)
    yield _bags("bags", table, mover, [ours], prospect, 1)
    yield _bags("their_bags", table, rivals[0].seats[0], rivals, prospect, -1 / len(rivals))
    for seat, chance in prospect.nils.items():
        points = 2 * rules.stake(table.bids[seat])
        if seat in ours.seats:
            aim = Aim.STAY_ON_NIL if seat is mover else Aim.COVER_NIL
            yield Stake(f"nil_{seat.name}", aim, seat, chance, points)
        else:
            yield Stake(f"nil_{seat.name}", Aim.SINK_NIL, seat, chance, -points / len(rivals))


def _swing(table: Table, side: Side) -> float:
    return table.swing(side) + cost_of_a_set(table, side) * bool(table.contract(side))


def _bags(
    name: str, table: Table, seat: Seat, sides: list[Side], prospect: Prospect, share: float
) -> Stake:
    bags = sum(prospect.overtricks[side] for side in sides)
    each = table.overtrick_value - BAG_COST * table.bags_count
    return Stake(name, Aim.DODGE_BAGS, seat, bags, share * each)


class Harm(NamedTuple):
    """What one move does to a stake, beside a better move."""

    better: Stake
    worse: Stake

    @property
    def points(self) -> float:
        return (self.better.forecast - self.worse.forecast) * self.worse.points

    @property
    def is_telling(self) -> bool:
        """Whether the change is large enough to be worth a player's notice."""
        least = LEAST_BAGS if self.better.aim is Aim.DODGE_BAGS else LEAST_CHANCE
        return self.points > 0 and abs(self.better.forecast - self.worse.forecast) >= least

    @property
    def is_striking(self) -> bool:
        """Whether the two chances are far enough apart to teach something."""
        change = abs(self.better.forecast - self.worse.forecast)
        return self.better.aim is not Aim.DODGE_BAGS and change >= STRIKING_CHANCE


def harms(better: dict[str, Stake], worse: dict[str, Stake]) -> list[Harm]:
    """The greatest first."""
    found = [Harm(stake, worse[name]) for name, stake in better.items() if name in worse]
    return sorted(found, key=lambda harm: -harm.points)


def greatest_harm(better: dict[str, Stake], worse: dict[str, Stake]) -> Harm:
    """Where no change is worth notice, a Nil that the mover is likely to make is the stake."""
    greatest, *_ = found = harms(better, worse)
    nil = [h for h in found if h.better.aim is Aim.STAY_ON_NIL and h.better.forecast > 0.5]
    return nil[0] if nil and not greatest.is_telling else greatest
