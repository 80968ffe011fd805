"""A hand scored as if it ended a certain way. Nothing else says who would then win the match."""

from functools import cached_property, lru_cache
from operator import add

from .moves import NIL, NUMBERS, SILENT
from .rules import FLOOR
from .seats import SEATS, Seat, Side
from .table import TRICKS_IN_A_HAND, Table

USUAL_BID = 3  # tricks, for a seat that has yet to bid
# What a lucky side gains over the usual bids, and what the others lose. The last is a Nil.
SWINGS = ((10, 10), (20, 20), (70, 0))
A_BIG_HAND = 150  # points
MOST_BAGS = 6  # that a side which is ducking need fear in one hand
BOSTON_IN_SIGHT = 6  # tricks


class Projection:
    """The tricks are supposed, so they need not add up to 13, nor agree with those played."""

    def __init__(self, table: Table, won: tuple[int, ...]) -> None:
        self.table, self.won = table, won
        self.end = (with_usual_bids(table) if table.is_bidding else table).finished_with(won)
        self.results = self.end.results
        self.standing = self.end.standing_with(self.results)

    @classmethod
    def on_course(cls, table: Table) -> "Projection":
        """Suppose that every bid and Nil that can still be made is made, with no more bags."""
        bid, won = with_usual_bids(table), list(table.won)
        for side in filter(bid.is_open, table.rules.sides):
            won[_taker(bid, side)] += bid.needs(side)
        return cls(table, tuple(won))

    def if_made(self, side: Side) -> "Projection":
        """Suppose that the side takes just the tricks that it bid."""
        return self.adding(side, self.end.needs(side))

    def if_set(self, side: Side) -> "Projection":
        return self.adding(side, self.end.needs(side) - 1) if self.end.contract(side) else self

    def if_nil_made(self, seat: Seat) -> "Projection":
        return self._with_tricks(seat, 0)

    def if_nil_lost(self, seat: Seat) -> "Projection":
        return self._with_tricks(seat, max(self.won[seat], 1))

    def without_nil(self, seat: Seat) -> "Projection":
        """Suppose that the seat's Nil scores nothing either way."""
        bids = (*self.table.bids[:seat], SILENT, *self.table.bids[seat + 1 :])
        return Projection(self.table._replace(bids=bids), self.won)

    def without_old_bags(self, side: Side) -> "Projection":
        before = self.table.standing
        bags = tuple(before.bags[each] * (each is not side) for each in self.table.rules.sides)
        return Projection(self.table._replace(standing=before._replace(bags=bags)), self.won)

    def adding(self, side: Side, tricks: int) -> "Projection":
        seat = _taker(self.end, side)
        return self._with_tricks(seat, self.won[seat] + tricks)

    def _with_tricks(self, seat: Seat, tricks: int) -> "Projection":
        return Projection(self.table, (*self.won[:seat], tricks, *self.won[seat + 1 :]))

    def score(self, side: Side) -> int:
        return self.standing.score[side]

    @cached_property
    def winners(self) -> list[Side | None]:
        """Who wins the match, if anyone does, for each way that the bids to come may turn out."""
        table, standing = self.table, self.standing
        swings = _swings(table) if table.is_bidding and may_end_now(table) else []
        others = [standing._replace(score=tuple(map(add, standing.score, by))) for by in swings]
        return [each.winner(table.rules) for each in (standing, *others)]

    @property
    def winner(self) -> Side | None:
        """The side that wins the match, if one does whatever the bids to come."""
        first, *rest = self.winners
        return first if all(each is first for each in rest) else None


def yet_to_bid(table: Table) -> list[Seat]:
    """List the seats whose share of a bid is unknown. A count in team bidding settles nothing."""
    if table.rules.bids_as_teams:
        return [seat for seat in SEATS if not table.has_bid(table.rules.side_of(seat))]
    unbid = (seat for seat in SEATS if table.bids[seat] is None)
    return [seat for seat in unbid if table.offer(seat, trumps=USUAL_BID).bids != (NIL,)]


@lru_cache(maxsize=32)  # every finish after a bid asks
def with_usual_bids(table: Table) -> Table:
    """Fill in the bids to come. Each is the usual one, unless the rules leave only Nil."""
    later, usual = yet_to_bid(table), NUMBERS[USUAL_BID - 1]
    bids = [usual if seat in later else table.bids[seat] or NIL for seat in SEATS]
    return table._replace(bids=tuple(bids))


@lru_cache(maxsize=32)
def _swings(table: Table) -> list[list[int]]:
    """List what the bids to come may add to each side's score, beyond the usual ones."""
    rules = table.rules
    to_bid = {rules.side_of(seat) for seat in yet_to_bid(table)}
    return [
        [(gain if side is lucky else -loss) * (side in to_bid) for side in rules.sides]
        for lucky in rules.sides
        for gain, loss in SWINGS
        if to_bid
    ]


def _taker(table: Table, side: Side) -> Seat:
    """Pick a seat whose tricks count toward the side's bid."""
    return min(side.seats, key=table.bid_nil)


def wins_by_making(table: Table, seat: Seat) -> bool:
    """Say whether the seat's bid wins the match if it is made, however the rest of the hand goes.

    The partner's Nil may fail, and either side may take the tricks that nobody has bid.
    """
    rules, course = table.rules, Projection.on_course(table)
    partner = rules.partner_of(seat)
    if partner is not None and course.end.bid_nil(partner):
        course = course.if_nil_lost(partner)
    spare = min(max(TRICKS_IN_A_HAND - sum(course.won), 0), MOST_BAGS)
    ways = (course.adding(side, bags) for side in rules.sides for bags in range(spare + 1))
    return all(way.winner is rules.side_of(seat) for way in ways)


def end_is_in_sight(table: Table) -> bool:
    """Say whether this is the last hand, or a good one would reach the target."""
    return table.is_last_hand or max(table.standing.score) + A_BIG_HAND >= table.rules.winning_score


def may_end_now(table: Table) -> bool:
    """Say whether a good hand, or a bad one, could end the match."""
    rules = table.rules
    may_fall = rules.has_floor and min(table.standing.score) - A_BIG_HAND <= FLOOR
    return end_is_in_sight(table) or may_fall or any(map(table.is_on_its_last_set, rules.sides))


def bags_are_beside_the_point(table: Table, seat: Seat) -> bool:
    """Say whether the match hangs on tricks: on a second set, or on a Boston."""
    rules = table.rules
    rivals = rules.rivals_of(rules.side_of(seat))
    if table.is_bidding:
        return False
    if any(table.is_on_its_last_set(side) and table.is_open(side) for side in rivals):
        return True
    is_one_sided = max(map(table.taken, rules.sides)) == len(table.tricks) >= BOSTON_IN_SIGHT
    return rules.boston_wins and is_one_sided
