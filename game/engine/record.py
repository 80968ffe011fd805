"""The match record: the finished hands as plain data, and never the one in play."""

from typing import Any

from .bidding import COUNTERS
from .hand import Hand
from .match import Match
from .moves import BLIND, NUMBERS
from .rules import CHOICES, Rules
from .seats import SEATS
from .standing import Standing
from .table import Table

VERSION = 1
ALWAYS_LISTED = list(CHOICES)[:8]  # the other rules appear only where they are not standard


def match_record(match: Match) -> dict[str, Any]:
    rules, folded = match.rules, match.hands_folded
    return {
        "version": VERSION,
        "rules": {field: rules[field] for field in ALWAYS_LISTED} | rules.changes,
        "winner": None if match.winner is None else match.winner.name,
        "commitment": match.deals.commitment,
        "match_seed": match.deals.seed.hex() if match.is_over else None,
        "carried": {"hands": folded, **totals(match.carried, rules)} if folded else None,
        "hands": [hand_record(number, hand) for number, hand in match.finished_hands()],
    }


def hand_record(number: int, hand: Hand) -> dict[str, Any]:
    table, rules = hand.table, hand.table.rules
    return {
        "number": number,
        "seed": hand.seed.hex(),
        "dealer": table.dealer.name,
        "deal": {seat.name: list(cards) for seat, cards in zip(SEATS, hand.dealt, strict=True)},
        "bids": list(table.calls),
        **({"contracts": contracts} if (contracts := _named_contracts(table)) else {}),
        **({"passes": list(hand.passes)} if "pass" in rules.changes else {}),
        **({"leader": table.opener.name} if rules.club_opens else {}),
        "plays": list(table.plays),
        **totals(table.standing_after, rules),
    }


def _named_contracts(table: Table) -> dict[str, str]:
    if not table.rules.bids_as_teams or table.bids_itself:
        return {}
    named = {table.rules.side_of(namer).name: table.bids[namer] for namer in COUNTERS}
    return {side: bid if bid in NUMBERS else BLIND for side, bid in named.items()}


def totals(standing: Standing, rules: Rules) -> dict[str, dict[str, int]]:
    kept = {"score": standing.score, "bags": standing.bags}
    if rules.two_sets_lose:
        kept["sets"] = standing.sets
    return {name: {side.name: each[side] for side in rules.sides} for name, each in kept.items()}
