"""Checking a finished match's record against its seed and the rules."""

import re
from typing import Any

from . import parsing
from .deals import MatchDeals
from .hand import Hand
from .match import deal_hand
from .moves import LOOK
from .record import VERSION, hand_record
from .rules import Rules
from .standing import Standing

LARGEST_RECORD = 1_000_000  # bytes


def verify(source: bytes) -> dict[str, Any]:
    """The record, if it is sound. Otherwise a ValueError names the first thing wrong."""
    if len(source) > LARGEST_RECORD:
        raise ValueError("the file is over 1 MB, which is too large for a match record")
    record = parsing.json_object(source, "the record")
    if record.get("version") != VERSION:
        raise ValueError(f"version must be {VERSION}")
    rules, deals = Rules.parse(record.get("rules")), _deals(record)
    folded, standing = 0, Standing.at_start(rules)
    if record.get("carried") is not None:
        carried = parsing.an_object(record["carried"], "carried")
        folded = parsing.whole_number(carried.get("hands"), "carried.hands", 1, parsing.MOST_HANDS)
        standing = parsing.standing(carried, rules, folded)
    if not isinstance(hands := record.get("hands"), list) or not hands:
        raise ValueError("hands must be a list of at least one hand")
    for number, written in enumerate(hands, folded + 1):
        try:
            standing = _check_hand(written, deals, number, rules, standing)
        except ValueError as error:
            raise ValueError(f"hand {number}: {error}") from None
    if (winner := standing.winner(rules)) is None:
        raise ValueError("the hands stop before any side has won")
    if record.get("winner") != winner.name:
        raise ValueError(f"winner should be {winner.name}")
    return record


def _deals(record: dict[str, Any]) -> MatchDeals:
    seed = record.get("match_seed")
    if seed is None:
        raise ValueError("there is no match_seed: download the record again once the match is over")
    if not isinstance(seed, str) or not re.fullmatch("[0-9a-f]{64}", seed):
        raise ValueError("match_seed must be 64 lower-case hexadecimal digits")
    deals = MatchDeals(bytes.fromhex(seed))
    if record.get("commitment") != deals.commitment:
        raise ValueError("commitment is not the SHA-256 hash of match_seed")
    return deals


def _check_hand(
    written: object, deals: MatchDeals, number: int, rules: Rules, standing: Standing
) -> Standing:
    if standing.winner(rules) is not None:
        raise ValueError("the match was already over")
    fields = parsing.an_object(written, "a hand")
    hand = deal_hand(deals, number, rules, standing)
    dealt = hand_record(number, hand)
    _compare(fields, dealt, "number", "seed", "dealer")
    for seat, cards in dealt["deal"].items():
        listed = parsing.an_object(fields.get("deal"), "deal").get(seat)
        if sorted(parsing.strings(listed, f"deal.{seat}")) != sorted(cards):
            raise ValueError(f"deal.{seat} is not what the seed deals, which is {' '.join(cards)}")
    hand = _replay_bidding(hand, parsing.strings(fields.get("bids"), "bids"))
    hand = _replay(hand, fields.get("passes", []), "passes", len(hand.table.exchange))
    if fields.get("leader", hand.table.turn.name) != hand.table.turn.name:
        raise ValueError(f"leader should be {hand.table.turn.name}")
    hand = _replay(hand, fields.get("plays"), "plays", 52)
    _compare(fields, hand_record(number, hand), "contracts", "score", "bags", "sets")
    return hand.table.standing_after


def _replay_bidding(hand: Hand, calls: list[str]) -> Hand:
    if hand.table.bids_itself or not hand.table.rules.bids_as_teams:
        return _replay(hand, calls, "bids", hand.table.bids.count(None))
    hand = hand.retrace(calls)
    if hand.table.is_bidding or hand.table.plays:
        raise ValueError("bids must end with the second side's contract")
    return hand


def _replay(hand: Hand, listed: object, name: str, length: int) -> Hand:
    moves = parsing.strings(listed, name)
    if len(moves) != length or LOOK in moves:
        raise ValueError(f"there must be {length} {name}")
    return hand.retrace(moves)


def _compare(written: dict[str, Any], derived: dict[str, Any], *names: str) -> None:
    for name in names:
        if written.get(name) != derived.get(name):
            raise ValueError(f"{name} should be {derived.get(name, 'left out')}")
