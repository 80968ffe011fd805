"""The match record: the finished hands as plain data, and never the one in play."""

from typing import Any

from .deals import MatchDeals
from .hand import Hand
from .match import Match
from .scoring import Standing
from .seats import SEATS, TEAMS

VERSION = 1


def match_record(match: Match) -> dict[str, Any]:
    deals = MatchDeals(match.deals.seed)
    folded = match.hands_folded
    return {
        "version": VERSION,
        "rules": match.rules.fields,
        "winner": None if match.winner is None else match.winner.name,
        "commitment": deals.commitment,
        "match_seed": deals.seed.hex() if match.is_over else None,
        "carried": {"hands": folded, **totals(match.carried)} if folded else None,
        "hands": [
            hand_record(number, deals.hand_seed(number), hand)
            for number, hand in match.finished_hands()
        ],
    }


def hand_record(number: int, seed: bytes, hand: Hand) -> dict[str, Any]:
    table = hand.table
    return {
        "number": number,
        "seed": seed.hex(),
        "dealer": table.dealer.name,
        "deal": {seat.name: list(hand.dealt[seat]) for seat in SEATS},
        "bids": list(table.moves[:4]),
        "plays": list(table.plays),
        **totals(table.standing_after),
    }


def totals(standing: Standing) -> dict[str, dict[str, int]]:
    return {
        "score": {team.name: standing.score[team] for team in TEAMS},
        "bags": {team.name: standing.bags[team] for team in TEAMS},
    }
