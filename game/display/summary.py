"""The end of a hand or a match: how it went, and how well it was played."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.coach.grading import Decision, Grade, points_lost, standard_of
from game.coach.names import YOU, counted, listed
from game.engine.match import Match
from game.engine.rules import FLOOR
from game.engine.seats import SEATS
from game.engine.table import Table

from .chart import chart
from .narration import SIDE_NAMES, columns, is_ours, number, side_does, side_is, whose_nil
from .points import itemised

PLACES = ("1st", "2nd", "3rd", "4th")
SQUARES = dict(zip(Grade, "⬜🟩🟨🟧🟥", strict=True))


class Mark(NamedTuple):
    """Something that stood out in the hand."""

    text: str
    is_good: bool
    is_news: bool = False  # the rest were announced as they happened


def margin(table: Table) -> int:
    return round(table.margin(table.rules.side_of(YOU)))


def of_hand(table: Table, decisions: Sequence[Decision]) -> dict[str, Any]:
    marks, lost = list(_marks(table)), points_lost(decisions)
    return {
        "sound": "good" if margin(table) > 0 else "scored",
        "spoken": " ".join(f"{mark.text}." for mark in marks if mark.is_news),
        "marks": marks,
        "sides": columns(table.rules),
        "rows": itemised(table),
        "graded": bool(decisions),
        "lost": lost,
        "standard": standard_of(lost),
    }


def totals(table: Table) -> list[str]:
    return [number(score) for score in table.standing_after.score]


def _marks(table: Table) -> Iterator[Mark]:
    for seat in filter(table.bid_nil, SEATS):
        made = table.on_nil(seat)
        yield Mark(
            f"{whose_nil(table, seat)} is {'made' if made else 'sunk'}",
            made == is_ours(table, seat),
        )
    for side in table.rules.sides:
        result, theirs = table.result(side), YOU not in side.seats
        if not result.made:
            yield Mark(f"{side_is(side)} set", theirs)
        if result.penalty:
            yield Mark(
                f"{side_is(side)} charged for {-result.penalty // 10} bags", theirs, is_news=True
            )


def of_match(match: Match) -> dict[str, Any]:
    table = match.hand.table
    scores = table.standing_after.score
    ranked = sorted(table.rules.sides, key=lambda side: -scores[side])
    title, won = side_does(ranked[0], "win"), YOU in ranked[0].seats
    return {
        "title": title,
        "why": why_it_ended(table),
        "spoken": f"{title}. {why_it_ended(table)}",
        "sound": "won" if won else "bad",
        "won": won,
        "chart": chart(match),
        "places": [
            {
                "place": PLACES[sum(score > scores[side] for score in scores)],
                "side": side.name,
                "name": SIDE_NAMES[side],
                "points": number(table.result(side).points, "+"),
                "score": number(scores[side]),
            }
            for side in ranked
        ],
    }


def why_it_ended(table: Table) -> str:
    rules, scores = table.rules, table.standing_after.score
    if max(scores) >= rules.winning_score:
        return f"The match was to {rules.target}."
    fallen = listed([SIDE_NAMES[side] for side in rules.sides if scores[side] <= FLOOR])
    return f"{fallen} fell to {number(FLOOR)}, which ends a match."


def beside_par(
    table: Table, experts: Table, decisions: Sequence[Decision], from_trick: int = 0
) -> dict[str, Any]:
    """Par is the expert's margin from the same start. The gap is choices, and luck."""
    yours, pars, lost = margin(table), margin(experts), points_lost(decisions)
    gap = yours - pars
    start = f" from trick {from_trick}" if from_trick else ""
    title = (
        f"{abs(gap)} {'better than' if gap > 0 else 'short of'} par" if gap else "Level with par"
    )
    return {
        "title": title,
        "spoken": f"{title}.",
        "margin": yours,
        "par": pars,
        "par_words": (
            f"Your margin{', with a bag costing 10,' * table.rules.bags_count} is "
            f"{number(yours, '+')}. Par, the expert’s{start}, is {number(pars, '+')}."
        ),
        "gap_words": _gap_in_words(gap, lost),
    }


def _gap_in_words(gap: int, lost: int) -> str:
    choices, luck = f"Your choices cost {lost or 'nothing'}", gap + lost
    if not luck:
        return f"{choices}." if lost else ""
    better = "better" if luck > 0 else "worse"
    return f"{choices}, and your luck was {abs(luck)} {better} than the expert’s."


def shareable(heading: str, result: str, decisions: Sequence[Decision], *, assisted: bool) -> str:
    """A square for each decision, and nothing that gives a card away."""
    lost = f"{counted(points_lost(decisions), 'point')} lost" + ", with help" * assisted
    return f"{heading}\n{result}, {lost}\n{''.join(SQUARES[each.grade] for each in decisions)}"
