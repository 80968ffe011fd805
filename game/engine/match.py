"""A run of hands, played until one team wins."""

from collections.abc import Iterator
from typing import NamedTuple

from .deals import MatchDeals, OneDeal, deal
from .hand import Hand
from .moves import IllegalMoveError, MoveError, from_log, to_log
from .rules import Rules
from .scoring import LOVE_ALL, Standing
from .seats import Team
from .table import Table

HANDS_KEPT = 30  # many more would overflow a cookie


class DamagedLogError(ValueError):
    """An earlier hand of the match does not replay."""


def deal_hand(deals: MatchDeals | OneDeal, number: int, rules: Rules, standing: Standing) -> Hand:
    table = Table.start(rules, deals.dealer(number), standing)
    return Hand.start(table, deal(deals.hand_seed(number), rules.pack))


class Match(NamedTuple):
    deals: MatchDeals | OneDeal
    hand: Hand
    number: int = 1
    logs: tuple[str, ...] = ()  # the hands just before this one, replayed only when asked for
    carried: Standing = LOVE_ALL  # the totals of the hands folded away before those

    @classmethod
    def start(cls, deals: MatchDeals | OneDeal, rules: Rules) -> "Match":
        return cls(deals, deal_hand(deals, 1, rules, LOVE_ALL))

    @property
    def rules(self) -> Rules:
        return self.hand.table.rules

    @property
    def is_practice(self) -> bool:
        return isinstance(self.deals, OneDeal)

    @property
    def winner(self) -> Team | None:
        if self.is_practice or not self.hand.table.is_over:
            return None
        return self.hand.table.standing_after.winner(self.rules)

    @property
    def is_over(self) -> bool:
        return self.hand.table.is_over and (self.is_practice or self.winner is not None)

    @property
    def hands_folded(self) -> int:
        return self.number - 1 - len(self.logs)

    def finished_hands(self) -> Iterator[tuple[int, Hand]]:
        """The scored hands that are still kept, with their numbers, oldest first."""
        standing = self.carried
        for number, log in enumerate(self.logs, self.hands_folded + 1):
            try:
                hand = deal_hand(self.deals, number, self.rules, standing).replay(from_log(log))
            except MoveError as error:
                raise DamagedLogError(f"Hand {number}: {error}") from error
            if not hand.table.is_over:
                raise DamagedLogError(f"Hand {number} was never finished")
            standing = hand.table.standing_after
            yield number, hand
        if self.hand.table.is_over:
            yield self.number, self.hand

    def next_hand(self) -> "Match":
        table = self.hand.table
        if not table.is_over:
            raise IllegalMoveError("Finish this hand first")
        if self.is_over:
            raise IllegalMoveError("There are no more hands to play")
        logs, carried = (*self.logs, to_log(table.moves)), self.carried
        if len(logs) > HANDS_KEPT:
            _, oldest = next(self.finished_hands())
            logs, carried = logs[1:], oldest.table.standing_after
        hand = deal_hand(self.deals, self.number + 1, self.rules, table.standing_after)
        return Match(self.deals, hand, self.number + 1, logs, carried)
