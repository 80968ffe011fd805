"""Two bots compared on duplicate deals: the first bot plays each from every side."""

from collections.abc import Sequence
from hashlib import sha256
from statistics import fmean, stdev
from typing import NamedTuple

from game.engine.deals import MatchDeals
from game.engine.hand import Hand
from game.engine.match import Match, deal_hand
from game.engine.rules import Rules
from game.engine.seats import SEATS, Side

from .turns import Bot, play_on

LONGEST_MATCH = 300  # hands; an unfinished one counts as a draw


class Estimate(NamedTuple):
    mean: float
    error: float  # half of the 95% interval

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)


class Arena(NamedTuple):
    first: Bot
    second: Bot
    rules: Rules
    seed: str

    def hands(self, number: int) -> list[tuple[Hand, Side]]:
        """One deal, played with the first bot on each side in turn."""
        start = self._start(f"deal/{number}")
        if start.hand.table.bids_itself:  # which only one hand of a match does
            second = start.carried._replace(played=1)
            start = start._replace(hand=deal_hand(start.deals, 2, self.rules, second))
        return [(self._play_hand(start, side).hand, side) for side in self.rules.sides]

    def deal_pair(self, number: int) -> float:
        """The first bot's lead in points a hand, with a bag costing 10."""
        return fmean(hand.table.margin(side) for hand, side in self.hands(number))

    def match_pair(self, number: int) -> tuple[float, list[int]]:
        """The first bot's share of the matches, and their lengths in hands."""
        start = self._start(f"match/{number}")
        ends = {side: self._play_match(start, side) for side in self.rules.sides}
        share = fmean(
            end.winner is side if end.winner else 1 / len(ends) for side, end in ends.items()
        )
        return share, [end.number for end in ends.values()]

    def _start(self, name: str) -> Match:
        return Match.start(MatchDeals(sha256(f"{self.seed}/{name}".encode()).digest()), self.rules)

    def _play_hand(self, match: Match, first_side: Side) -> Match:
        bots = {seat: self.first if seat in first_side.seats else self.second for seat in SEATS}
        return match._replace(hand=play_on(match.hand, bots))

    def _play_match(self, match: Match, first_side: Side) -> Match:
        match = self._play_hand(match, first_side)
        while not match.is_over and match.number < LONGEST_MATCH:
            match = self._play_hand(match.next_hand(), first_side)
        return match
