"""Both teams' scores, hand by hand, as coordinates for an SVG."""

from typing import Any

from game.engine.match import Match
from game.engine.seats import TEAMS

from .words import COLUMNS, SIDES, number

LEFT, RIGHT, TOP, BOTTOM = 30, 292, 8, 84


def chart(match: Match) -> dict[str, Any]:
    scores = [match.carried.score]
    scores += [hand.table.standing_after.score for _, hand in match.finished_hands()]
    target = match.rules.winning_score
    low, high = min(0, *map(min, scores)), max(target, *map(max, scores))

    def point(hand: int, score: int) -> tuple[int, int]:
        x = LEFT + (RIGHT - LEFT) * hand / max(len(scores) - 1, 1)
        return round(x), round(BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low))

    return {
        "guides": [(number(score), point(0, score)[1]) for score in (0, target)],
        "lines": [
            (SIDES[team], [point(hand, score[team]) for hand, score in enumerate(scores)])
            for team in TEAMS
        ],
        "legend": COLUMNS,
        "folded": match.hands_folded,
        "first": match.hands_folded + 1,
        "last": match.hands_folded + len(scores) - 1,
    }
