"""Every side's score, hand by hand, as coordinates in a box 100 square."""

from typing import NamedTuple

from game.engine.match import Match
from game.engine.rules import FLOOR
from game.wording.names import Names
from game.wording.narration import columns
from game.wording.text import number


class Chart(NamedTuple):
    guides: list[tuple[str, int]]  # a score, and its height
    lines: list[tuple[str, str]]  # a side, and its points
    legend: list[tuple[str, str]]
    folded: int
    last: int


def chart(match: Match, names: Names) -> Chart:
    scores = [match.carried.score]
    scores += [hand.table.standing_after.score for _, hand in match.finished_hands()]
    target = match.rules.winning_score
    floor = FLOOR if match.rules.has_floor else 0
    low, high = min(floor, *map(min, scores)), max(target, *map(max, scores))

    def height(score: int) -> int:
        return round(100 * (high - score) / (high - low))

    def line(side: int) -> str:
        across = 100 / max(len(scores) - 1, 1)
        return " ".join(
            f"{hand * across:.0f},{height(score[side])}" for hand, score in enumerate(scores)
        )

    return Chart(
        guides=[(number(score), height(score)) for score in sorted({floor, 0, target})],
        lines=[(side.name, line(place)) for place, side in enumerate(match.rules.sides)],
        legend=columns(match.rules, names),
        folded=match.hands_folded,
        last=match.hands_folded + len(scores) - 1,
    )
