"""What a hand is worth to a team, and when the match is over."""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import BLIND, NIL, NILS, TRICKS_BID, Bid
from .rules import FLOOR, Rules
from .seats import Team

NIL_STAKES = {NIL: 100, BLIND: 200}
BAG_LIMIT = 10
BAG_PENALTY = 100


class Standing(NamedTuple):
    """The running totals, by team."""

    score: tuple[int, int] = (0, 0)
    bags: tuple[int, int] = (0, 0)

    def behind(self, team: Team) -> int:
        return self.score[team.other] - self.score[team]

    def winner(self, rules: Rules) -> Team | None:
        low, high = sorted(self.score)
        if low == high or (high < rules.winning_score and low > FLOOR):
            return None
        return Team(self.score.index(high))


LOVE_ALL = Standing()


class Result(NamedTuple):
    """One team's hand, itemised."""

    contract: int
    made: bool
    contract_points: int
    nil_points: int
    overtricks: int
    new_bags: int
    penalty: int
    bags_after: int

    @property
    def points(self) -> int:
        return self.contract_points + self.nil_points + self.overtricks + self.penalty

    @property
    def worth(self) -> int:
        """The points, with each bag charged its share of a penalty whenever that falls."""
        return self.points - self.penalty - self.new_bags * BAG_PENALTY // BAG_LIMIT


def counts_toward_contract(rules: Rules, bid: Bid | None) -> bool:
    return bid not in NILS or rules.nil_tricks_help


def score_team(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> Result:
    contract = counted = nil_points = 0
    for bid, won in zip(bids, tricks, strict=True):
        contract += TRICKS_BID[bid]
        counted += won if counts_toward_contract(rules, bid) else 0
        nil_points += NIL_STAKES.get(bid, 0) * (-1 if won else 1)
    made = counted >= contract
    reward = 200 if rules.earns_200(contract) else 10 * contract
    overtricks = sum(tricks) - min(counted, contract)
    new_bags = overtricks if rules.bags_count else 0
    penalties, bags_after = divmod(bags + new_bags, BAG_LIMIT)
    return Result(
        contract=contract,
        made=made,
        contract_points=reward if made else -10 * contract,
        nil_points=nil_points,
        overtricks=overtricks,
        new_bags=new_bags,
        penalty=-BAG_PENALTY * penalties,
        bags_after=bags_after,
    )
