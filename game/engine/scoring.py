"""What a hand is worth to a side.

`itemise` takes plain integers, so that the trainer can compile it too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .moves import BLIND_CONTRACTS, NILS, SILENT, TRICKS_BID, Bid
from .rules import Rules
from .seats import Side

BAG_COST = 10  # each bag's share of a penalty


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
    prize: int,
    counted: int,
    taken: int,
    nil_points: int,
    bags: int,
    bag_limit: int,
    overtrick_value: int,
) -> Result:
    """Of the tricks `taken`, those `counted` go toward the contract. A limit of 0 is free bags."""
    made = counted >= contract
    contract_points = prize if made else -forfeit(contract)
    overtricks = taken - min(counted, contract)
    new_bags = overtricks if bag_limit else 0
    paid_for = (bags + new_bags) // bag_limit * bag_limit if bag_limit else 0
    earned = contract_points + nil_points + overtricks * overtrick_value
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


def counts_toward_contract(rules: Rules, bid: Bid | None) -> bool:
    return bid not in NILS or rules.nil_tricks_help


def bids_itself(bids: Sequence[Bid | None]) -> bool:
    return all(bid == SILENT for bid in bids)


def prize(rules: Rules, bids: Sequence[Bid]) -> int:
    """What a side's contract scores if it is made, however the bids arrived at it."""
    is_blind = any(bid in BLIND_CONTRACTS.values() for bid in bids)
    return reward(sum(TRICKS_BID[bid] for bid in bids), rules.ten_scores_200) * (1 + is_blind)


def overtrick_value(rules: Rules, bids: Sequence[Bid | None]) -> int:
    return 10 if bids_itself(bids) else 0 if rules.bags == "none" else 1


def score_side(rules: Rules, bids: Sequence[Bid], tricks: Sequence[int], bags: int) -> Result:
    contract = counted = nil_points = 0
    for bid, won in zip(bids, tricks, strict=True):
        contract += TRICKS_BID[bid]
        counted += won if counts_toward_contract(rules, bid) else 0
        nil_points += rules.nil_bonus(bid) * (-1 if won else 1)
    return itemise(
        contract=contract,
        prize=prize(rules, bids),
        counted=counted,
        taken=sum(tricks),
        nil_points=nil_points,
        bags=bags,
        bag_limit=rules.bag_limit if rules.bags_count and not bids_itself(bids) else 0,
        overtrick_value=overtrick_value(rules, bids),
    )


def margin(results: Sequence[Result], side: Side) -> float:
    """Say how much better the side did than its rivals on average, with a bag costing 10."""
    worths = [result.worth for result in results]
    own = worths.pop(side)
    return own - sum(worths) / len(worths)
