"""The things that a hand's score is made of, and which of them a choice between two moves risks."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.bots.forecast import Forecast
from game.bots.playbook.goals import Aim
from game.bots.value import Value
from game.engine.projection import Projection
from game.engine.scoring import BAG_COST
from game.engine.seats import Seat, Side
from game.engine.table import Table

LEAST_CHANCE, LEAST_BAGS = 0.02, 0.1


class Stake(NamedTuple):
    name: str  # as `spades coach` prints it
    aim: Aim
    seat: Seat  # whose Nil it is, or one of the side whose contract or bags
    forecast: float  # a chance, or a number of bags
    points: float  # what one more of that is worth to the mover

    @property
    def is_a_count(self) -> bool:
        return self.name in ("bags", "their_bags")


def stakes(table: Table, mover: Seat, forecast: Forecast) -> dict[str, Stake]:
    return {stake.name: stake for stake in _stakes(table, mover, forecast)}


def _stakes(table: Table, mover: Seat, forecast: Forecast) -> Iterator[Stake]:
    rules = table.rules
    ours = rules.side_of(mover)
    rivals = rules.rivals_of(ours)
    yield Stake("make", Aim.MAKE, mover, forecast.made[ours], _swing(table, ours, ours))
    for rival in rivals:
        name = "set" if rules.has_partners else f"set_{rival.name}"
        points = _swing(table, rival, ours) / len(rivals)
        yield Stake(name, Aim.SET, rival.seats[0], 1 - forecast.made[rival], points)
    yield _bags("bags", table, mover, [ours], forecast, 1)
    yield _bags("their_bags", table, rivals[0].seats[0], rivals, forecast, -1 / len(rivals))
    for seat, chance in forecast.nils.items():
        points = _nil_swing(table, seat, ours)
        if seat in ours.seats:
            aim = Aim.STAY_ON_NIL if seat is mover else Aim.COVER_NIL
            yield Stake(f"nil_{seat.name}", aim, seat, chance, points)
        else:
            yield Stake(f"nil_{seat.name}", Aim.SINK_NIL, seat, chance, -points / len(rivals))


@lru_cache(maxsize=64)  # every card asks
def _swing(table: Table, side: Side, ours: Side) -> float:
    """Give the points between making the bid and being set, or more if the match hangs on it."""
    made = Projection.on_course(table).if_made(side)
    return _at_least(table.swing(side), made, made.if_set(side), ours)


@lru_cache(maxsize=64)
def _nil_swing(table: Table, seat: Seat, ours: Side) -> float:
    made, points = Projection.on_course(table), 2 * table.rules.nil_bonus(table.bids[seat])
    return _at_least(points, made, made.if_nil_lost(seat), ours)


def _at_least(points: float, one: Projection, other: Projection, ours: Side) -> float:
    return max(points, abs(Value.of(one, ours).worth - Value.of(other, ours).worth))


def _bags(
    name: str, table: Table, seat: Seat, sides: list[Side], forecast: Forecast, share: float
) -> Stake:
    bags = sum(forecast.overtricks[side] for side in sides)
    each = table.overtrick_value - BAG_COST * table.bags_count
    aim = Aim.DODGE_BAGS if table.bags_count else Aim.MAKE
    return Stake(name, aim, seat, bags, share * each)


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
        least = LEAST_BAGS if self.better.is_a_count else LEAST_CHANCE
        return self.points > 0 and abs(self.better.forecast - self.worse.forecast) >= least


def harms(better: dict[str, Stake], worse: dict[str, Stake]) -> list[Harm]:
    """The greatest first."""
    found = [Harm(stake, worse[name]) for name, stake in better.items() if name in worse]
    return sorted(found, key=lambda harm: -harm.points)


def greatest_harm(better: dict[str, Stake], worse: dict[str, Stake]) -> Harm:
    """Where no change is worth notice, a Nil that the mover is likely to make is the stake."""
    greatest, *_ = found = harms(better, worse)
    nil = [h for h in found if h.better.aim is Aim.STAY_ON_NIL and h.better.forecast > 0.5]
    return nil[0] if nil and not greatest.is_telling else greatest
