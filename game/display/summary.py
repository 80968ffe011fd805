"""The end of a hand: its points itemised, and what the player can do next."""

import json
from typing import Any

from game.bots.levels import level_above
from game.coach.review import par
from game.engine.seats import SEATS, TEAMS
from game.engine.table import Table
from game.sitting import YOU, Sitting

from .chart import chart
from .links import review_url
from .words import SIDES, SPOKEN_TEAMS, TEAM_NAMES, THEM, US, number, whose


def summary(sitting: Sitting) -> dict[str, Any]:
    match, table = sitting.match, sitting.table
    won, marks = match.winner is US, _marks(table)
    title, sound = f"Hand {match.number}", "good" if table.margin(US) > 0 else "scored"
    end: dict[str, Any] = {"marks": marks, "rows": _rows(table), "review": review_url(sitting)}
    if match.is_practice:
        end["par"] = _par(sitting)
        title = end["par"]["verdict"]
    else:
        end["totals"] = [number(score) for score in table.standing_after.score]
        end["stats"] = _stats(sitting)
        end["may_go_blind"] = match.rules.blind_allowed(table.standing_after.behind(US))
    if match.winner is not None:
        title, sound = f"{SPOKEN_TEAMS[match.winner]} win", "won" if won else "bad"
        end |= {"chart": chart(match), "won": won, "next_level": won and level_above(sitting.level)}
    spoken = [text for text, _ in marks] + [title] * match.is_over
    teams = [(SIDES[team], TEAM_NAMES[team]) for team in TEAMS]
    return end | {"title": title, "sound": sound, "spoken": spoken, "teams": teams}


def _marks(table: Table) -> list[tuple[str, bool]]:
    """What stood out, and whether it was good for the player."""
    marks = [
        (f"{whose(seat)} Nil is made", seat.team is US) for seat in SEATS if table.on_nil(seat)
    ]
    for team in TEAMS:
        if table.result(team).penalty:
            marks.append((f"Bag penalty for {'you' if team is US else 'them'}", team is THEM))
    return marks


def _rows(table: Table) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each row's label, and for each team a detail and the points."""
    results = [table.result(team) for team in TEAMS]
    took = [
        result.contract - table.needs(team) for team, result in zip(TEAMS, results, strict=True)
    ]
    contracts = [
        (
            f"{won} of {r.contract}{'' if r.made else ', set'}" if r.contract else "",
            r.contract_points,
        )
        for won, r in zip(took, results, strict=True)
    ]
    rows = {"Contract": contracts}
    if any(map(table.bid_nil, SEATS)):
        rows["Nil"] = [
            (
                ", ".join(
                    "sunk" if table.won[s] else "made" for s in team.seats if table.bid_nil(s)
                ),
                r.nil_points,
            )
            for team, r in zip(TEAMS, results, strict=True)
        ]
    rows["Bags" if table.rules.bags_count else "Overtricks"] = [("", r.overtricks) for r in results]
    if any(result.penalty for result in results):
        rows["Bag penalty"] = [("", result.penalty) for result in results]
    rows["This hand"] = [("", result.points) for result in results]
    return [
        (label, [(detail, number(points, "+")) for detail, points in cells])
        for label, cells in rows.items()
    ]


def _par(sitting: Sitting) -> dict[str, Any]:
    tables = {"You": sitting.table, "Par": par(sitting.match.hand, YOU, sitting.bots)}
    yours, experts = (table.margin(US) for table in tables.values())
    verdict = f"{abs(yours - experts)} {'better than' if yours > experts else 'short of'} par"
    return {
        "verdict": "Level with par" if yours == experts else verdict,
        "points": [number(tables["Par"].result(team).points, "+") for team in TEAMS],
        "margins": [number(yours, "+"), number(experts, "+")],
    }


def _stats(sitting: Sitting) -> str:
    """The match's entry for the browser to keep. docs/formats.md describes it."""
    match = sitting.match
    entry = {
        "id": sitting.id,
        "level": sitting.level,
        "target": match.rules.target,
        "assisted": sitting.assisted,
        "result": None if match.winner is None else "won" if match.winner is US else "lost",
        "score": sitting.table.standing_after.score[US],
        **sitting.tally._asdict(),
    }
    return json.dumps(entry, separators=(",", ":"))
