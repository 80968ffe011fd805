"""How the bids, the bags and the match stand, in the terms that the goals ask about."""

from functools import cached_property

from game.engine.projection import Projection, may_end_now
from game.engine.reading import Reading
from game.engine.seats import Side

NEAR_PENALTY = 3  # bags


class Outlook(Reading):
    @cached_property
    def needs_tricks(self) -> bool:
        """Whether the side's bid is still to make, and the seat's tricks count toward it."""
        return self.table.is_open(self.side) and not self.wins_only_bags

    @cached_property
    def spades_suffice(self) -> bool:
        """Whether the seat's spades are sure to win all that the bid still needs."""
        return self.needs_tricks and self.needs <= self.spades_in_hand

    @property
    def spare_tricks(self) -> int:
        """The tricks to come that no bid needs."""
        return self.table.tricks_left - max(self.needs, 0) - self.they_need

    def bags_to_penalty(self, side: Side) -> int:
        """Count this hand's bags too, a failed Nil's among them."""
        table = self.table
        toward_the_bid = table.contract(side) - max(table.needs(side), 0)
        held = table.standing.bags[side] + table.taken(side) - toward_the_bid
        return table.rules.bag_limit - held

    def tricks_to_penalty(self, side: Side) -> int:
        return max(self.table.needs(side), 0) + self.bags_to_penalty(side)

    def can_reach_the_penalty(self, side: Side) -> bool:
        is_ahead_of_it = self.table.bags_count and self.bags_to_penalty(side) > 0
        return is_ahead_of_it and self.tricks_to_penalty(side) <= self.table.tricks_left

    def is_near_the_penalty(self, side: Side) -> bool:
        return self.bags_to_penalty(side) <= NEAR_PENALTY and self.can_reach_the_penalty(side)

    @cached_property
    def course(self) -> Projection:
        return Projection.on_course(self.table)

    @cached_property
    def about_to_win(self) -> Side | None:
        """The side that wins the match with this hand, if every bid and Nil is made."""
        return self.course.winner if may_end_now(self.table) else None

    def stops(self, finish: Projection) -> bool:
        """Say whether that finish would cost the seat a match that it is winning, or save it."""
        if self.about_to_win is self.side:
            return finish.winner is not self.side
        return finish.winner not in self.rivals

    def a_set_would_stop(self, side: Side) -> bool:
        is_at_risk = side is self.about_to_win and self.table.is_open(side)
        return is_at_risk and self.stops(self.course.if_set(side))

    def bags_would_stop(self, side: Side) -> bool:
        is_at_risk = side is self.about_to_win and self.can_reach_the_penalty(side)
        return is_at_risk and self.stops(self.course.adding(side, self.bags_to_penalty(side)))
