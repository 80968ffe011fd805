"""The match record: the finished hands as plain data, and never the one in play."""

from typing import Any

from .hand import Hand
from .match import Match
from .rules import CHOICES, Rules
from .scoring import Standing
from .seats import SEATS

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
        "bids": list(table.moves[:4]),
        **({"passes": list(hand.passes)} if "pass" in rules.changes else {}),
        **({"leader": table.opener.name} if rules.club_opens else {}),
        "plays": list(table.plays),
        **totals(table.standing_after, rules),
    }


def totals(standing: Standing, rules: Rules) -> dict[str, dict[str, int]]:
    return {
        "score": {side.name: standing.score[side] for side in rules.sides},
        "bags": {side.name: standing.bags[side] for side in rules.sides},
    }
