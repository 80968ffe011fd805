"""The score sheet."""

from dataclasses import replace
from typing import Any

from game.coach.words import move_name
from game.engine.match import Match
from game.engine.rules import STANDARD
from game.engine.seats import TEAMS, Team
from game.engine.table import Table

from .chart import chart
from .house_rules import differences
from .words import COLUMNS, SPOKEN_TEAMS, number


def score_sheet(match: Match) -> dict[str, Any]:
    hands = [
        (n, [_entry(hand.table, team) for team in TEAMS]) for n, hand in match.finished_hands()
    ]
    return {
        "teams": COLUMNS,
        "hands": hands,
        "chart": chart(match) if len(hands) > 1 else None,
        "folded": match.hands_folded,
        "carried": [number(score) for score in match.carried.score],
        "winner": None if match.winner is None else SPOKEN_TEAMS[match.winner],
        "target": match.rules.target,
        "differences": differences(replace(match.rules, target=STANDARD.target)),
        "bags_count": match.rules.bags_count,
    }


def _entry(table: Table, team: Team) -> dict[str, Any]:
    return {
        "bids": " + ".join(move_name(table.bids[seat] or "") for seat in team.seats),
        "took": " + ".join(str(table.won[seat]) for seat in team.seats),
        "points": number(table.result(team).points, "+"),
        "total": number(table.standing_after.score[team]),
        "bags": table.standing_after.bags[team],
    }
