"""What a hand is worth to a side, and when the match is over.

`itemise` and `match_winner` take plain integers, so that the trainer can compile them too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import NILS, TRICKS_BID, Bid
from .rules import FLOOR, Rules
from .seats import Side

BAG_COST = 10  # each bag's share of a penalty
NOBODY = -1


class Result(NamedTuple):
    """One side's hand, itemised."""

    contract: int
    made: bool
    contract_points: int
    nil_points: int
    overtricks: int
    new_bags: int
    penalty: int
    bags_after: int
    points: int
    worth: int  # the points, with each bag charged at once and no penalty when it falls


def reward(contract: int, ten_scores_200: bool) -> int:
    return 200 if ten_scores_200 and contract >= 10 else 10 * contract


def forfeit(contract: int) -> int:
    """What a side loses when it is set."""
    return 10 * contract


def itemise(
    contract: int,
    counted: int,
    taken: int,
    nil_points: int,
    bags: int,
    bag_limit: int,
    ten_scores_200: bool,
) -> Result:
    """Of the tricks `taken`, those `counted` go toward the contract. A limit of 0 is free bags."""
    made = counted >= contract
    contract_points = reward(contract, ten_scores_200) if made else -forfeit(contract)
    overtricks = taken - min(counted, contract)
    new_bags = overtricks if bag_limit else 0
    paid_for = (bags + new_bags) // bag_limit * bag_limit if bag_limit else 0
    earned = contract_points + nil_points + overtricks
    return Result(
        contract=contract,
        made=made,
        contract_points=contract_points,
        nil_points=nil_points,
        overtricks=overtricks,
        new_bags=new_bags,
        penalty=-BAG_COST * paid_for,
        bags_after=bags + new_bags - paid_for,
        points=earned - BAG_COST * paid_for,
        worth=earned - BAG_COST * new_bags,
    )


def match_winner(scores: list[int], target: int) -> int:
    """The place of the winning score, or NOBODY while the match goes on."""
    high = max(scores)
    if scores.count(high) > 1 or (high < target and min(scores) > FLOOR):
        return NOBODY
    return scores.index(high)


def counts_toward_contract(rules: Rules, bid: Bid | None) -> bool:
    return bid not in NILS or rules.nil_tricks_help


def score_side(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> Result:
    contract = counted = nil_points = 0
    for bid, won in zip(bids, tricks, strict=True):
        contract += TRICKS_BID[bid]
        counted += won if counts_toward_contract(rules, bid) else 0
        nil_points += rules.stake(bid) * (-1 if won else 1)
    limit = rules.bag_limit if rules.bags_count else 0
    return itemise(contract, counted, sum(tricks), nil_points, bags, limit, rules.ten_scores_200)


class Standing(NamedTuple):
    """The running totals, by side."""

    score: tuple[int, ...]
    bags: tuple[int, ...]

    @classmethod
    def love_all(cls, rules: Rules) -> "Standing":
        nothing = (0,) * len(rules.sides)
        return cls(nothing, nothing)

    def behind(self, side: Side) -> int:
        """How far the side trails its best rival; negative when it leads."""
        others = list(self.score)
        own = others.pop(side)
        return max(others) - own

    def winner(self, rules: Rules) -> Side | None:
        place = match_winner(list(self.score), rules.winning_score)
        return None if place == NOBODY else rules.sides[place]
