"""The score sheet."""

from typing import Any

from game.engine.match import Match
from game.engine.seats import Side
from game.engine.table import Table

from .chart import chart
from .house_rules import game_name
from .narration import SHORT_BIDS, columns, number, side_does
from .summary import why_it_ended


def score_pad(match: Match) -> dict[str, Any]:
    rules = match.rules
    return {
        "sides": columns(rules),
        "teams": rules.teams,
        "hands": [
            (n, [_entry(hand.table, side) for side in rules.sides])
            for n, hand in match.finished_hands()
        ],
        "folded": match.hands_folded,
        "carried": [number(score) for score in match.carried.score],
        "target": rules.target,
        "bags_count": rules.bags_count,
    }


def score_sheet(match: Match) -> dict[str, Any]:
    winner, scored = match.winner, len(match.logs) + match.hand.table.is_over
    return {
        "chart": chart(match) if scored > 1 else None,
        "result": winner and f"{side_does(winner, 'win')}. {why_it_ended(match.hand.table)}",
        "game": game_name(match.rules),
    }


def _entry(table: Table, side: Side) -> dict[str, Any]:
    bids = [table.bids[seat] or "" for seat in side.seats]
    return {
        "bid": "+".join(SHORT_BIDS.get(bid, bid) for bid in bids),
        "won": "+".join(str(table.won[seat]) for seat in side.seats),
        "points": number(table.result(side).points, "+"),
        "total": number(table.standing_after.score[side]),
        "bags": table.standing_after.bags[side],
    }
