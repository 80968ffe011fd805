"""A run of hands, played until one side wins."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .deals import MatchDeals
from .hand import Hand
from .log import replay_log, to_log
from .moves import IllegalMoveError
from .rules import Rules
from .seats import Side
from .standing import Standing, Verdict

HANDS_KEPT = 30  # many more would overflow a cookie


def deal_hand(
    deals: MatchDeals, number: int, rules: Rules, standing: Standing | None = None
) -> Hand:
    return Hand.start(deals.hand_seed(number), rules, deals.dealer(number), standing)


class Match(NamedTuple):
    deals: MatchDeals
    hand: Hand
    carried: Standing  # the totals of the hands folded away, before those in `logs`
    number: int = 1
    logs: tuple[str, ...] = ()  # the hands just before this one, replayed only when asked for

    @classmethod
    def start(cls, deals: MatchDeals, rules: Rules) -> "Match":
        return cls(deals, deal_hand(deals, 1, rules), Standing.at_start(rules))

    @property
    def rules(self) -> Rules:
        return self.hand.table.rules

    @property
    def verdict(self) -> Verdict | None:
        table = self.hand.table
        return table.standing_after.verdict(self.rules) if table.is_over else None

    @property
    def winner(self) -> Side | None:
        return verdict.winner if (verdict := self.verdict) else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def hands_folded(self) -> int:
        return self.number - 1 - len(self.logs)

    def finished_hands(self) -> Iterator[tuple[int, Hand]]:
        """The scored hands that are still kept, with their numbers, oldest first."""
        standing = self.carried
        for number, log in enumerate(self.logs, self.hands_folded + 1):
            hand = replay_log(deal_hand(self.deals, number, self.rules, standing), log)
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
        hand = deal_hand(self.deals, self.number + 1, self.rules, table.standing_after)
        logs = (*self.logs, to_log(self.hand))
        return Match(self.deals, hand, self.carried, self.number + 1, logs).keeping(HANDS_KEPT)

    def keeping(self, hands: int) -> "Match":
        """With all but that many of the earlier hands folded into totals."""
        if (extra := len(self.logs) - hands) <= 0:
            return self
        _, last_folded = next(islice(self.finished_hands(), extra - 1, None))
        return self._replace(logs=self.logs[extra:], carried=last_folded.table.standing_after)
