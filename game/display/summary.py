"""The end of a hand: how it went, and what the player can do next."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.bots.levels import level_above
from game.coach.review import par
from game.engine.seats import SEATS, TEAMS, Team
from game.engine.table import Table
from game.sitting import YOU, Sitting

from .chart import chart
from .links import review_url
from .points import itemised
from .stats import stats_entry
from .words import COLUMNS, SPOKEN_TEAMS, THEM, US, number, whose_nil


class Mark(NamedTuple):
    """Something that stood out in the hand."""

    text: str
    is_good: bool
    is_news: bool = True  # a sunk Nil or a set was announced when it happened


def summary(sitting: Sitting) -> dict[str, Any]:
    table, marks = sitting.table, list(_marks(sitting.table))
    context = {
        "sound": "good" if table.margin(US) > 0 else "scored",
        "marks": marks,
        "teams": COLUMNS,
        "rows": itemised(table),
        "review": review_url(sitting),
        **(_beside_par(sitting) if sitting.match.is_practice else _within_match(sitting)),
    }
    news = [mark.text for mark in marks if mark.is_news]
    if sitting.match.is_over:
        news.append(context["title"])
    return context | {"spoken": " ".join(f"{line}." for line in news)}


def _marks(table: Table) -> Iterator[Mark]:
    for seat in filter(table.bid_nil, SEATS):
        if table.on_nil(seat):
            yield Mark(f"{whose_nil(table, seat)} is made", seat.team is US)
        else:
            yield Mark(f"{whose_nil(table, seat)} is sunk", seat.team is THEM, is_news=False)
    for team, who in ((US, "You"), (THEM, "They")):
        result = table.result(team)
        if not result.made:
            yield Mark(f"{who} are set", team is THEM, is_news=False)
        if result.penalty:
            yield Mark(f"{who} pay for 10 bags", team is THEM)


def _beside_par(sitting: Sitting) -> dict[str, Any]:
    expert = par(sitting.match.hand, YOU, sitting.bots)
    yours, pars = (t.result(US).points - t.result(THEM).points for t in (sitting.table, expert))
    verdict = f"{abs(yours - pars)} {'better than' if yours > pars else 'short of'} par"
    return {
        "title": "Level with par" if yours == pars else verdict,
        "par": [number(expert.result(team).points, "+") for team in TEAMS],
        "your_margin": number(yours, "+"),
        "pars_margin": number(pars, "+"),
    }


def _within_match(sitting: Sitting) -> dict[str, Any]:
    match, standing = sitting.match, sitting.table.standing_after
    context = {
        "title": f"Hand {match.number}",
        "totals": [number(score) for score in standing.score],
        "stats": stats_entry(sitting),
        "may_go_blind": match.rules.blind_allowed(standing.behind(US)),
    }
    return context if match.winner is None else context | _won_by(match.winner, sitting)


def _won_by(winner: Team, sitting: Sitting) -> dict[str, Any]:
    won = winner is US
    return {
        "title": f"{SPOKEN_TEAMS[winner]} win",
        "sound": "won" if won else "bad",
        "won": won,
        "chart": chart(sitting.match),
        "next_level": level_above(sitting.level) if won else None,
    }
