"""The end of a hand: its points itemised, and what the player can do next."""

import json
from typing import Any

from game.bots.levels import level_above
from game.coach.review import par
from game.engine.seats import SEATS, TEAMS, Team
from game.engine.table import Table
from game.sitting import YOU, Sitting

from .chart import chart
from .links import review_url
from .words import COLUMNS, SPOKEN_TEAMS, THEM, US, number, whose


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
    # A sunk Nil or a set was announced when it happened.
    spoken = [text for text, _ in marks if not text.endswith(("sunk", "set"))]
    spoken += [title] * match.is_over
    return end | {"title": title, "sound": sound, "spoken": spoken, "teams": COLUMNS}


def _marks(table: Table) -> list[tuple[str, bool]]:
    """What stood out, and whether it was good for the player."""
    marks = []
    for seat in filter(table.bid_nil, SEATS):
        made = table.on_nil(seat)
        marks.append(
            (f"{whose(seat)} Nil is {'made' if made else 'sunk'}", made == (seat.team is US))
        )
    for team, who in ((US, "you"), (THEM, "they")):
        result = table.result(team)
        if not result.made:
            marks.append((f"{who.title()} are set", team is THEM))
        if result.penalty:
            marks.append((f"{who.title()} pay for 10 bags", team is THEM))
    return marks


def _rows(table: Table) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each row's label, and for each team a detail and the points. Empty rows are left out."""
    ours, theirs = (_items(table, team) for team in TEAMS)
    return [
        (label, [(detail, number(points, "+")) for detail, points in (ours[label], theirs[label])])
        for label in ours
        if label not in ("Nil", "Bag penalty") or any((*ours[label], *theirs[label]))
    ]


def _items(table: Table, team: Team) -> dict[str, tuple[str, int]]:
    result = table.result(team)
    took = f"{result.contract - table.needs(team)} of {result.contract}" if result.contract else ""
    nils = ["sunk" if table.won[seat] else "made" for seat in team.seats if table.bid_nil(seat)]
    return {
        "Contract": (took if result.made else f"{took}, set", result.contract_points),
        "Nil": (", ".join(nils), result.nil_points),
        "Bags" if table.rules.bags_count else "Overtricks": ("", result.overtricks),
        "Bag penalty": ("", result.penalty),
        "This hand": ("", result.points),
    }


def _par(sitting: Sitting) -> dict[str, Any]:
    expert = par(sitting.match.hand, YOU, sitting.bots)
    yours, pars = (t.result(US).points - t.result(THEM).points for t in (sitting.table, expert))
    verdict = f"{abs(yours - pars)} {'better than' if yours > pars else 'short of'} par"
    return {
        "verdict": "Level with par" if yours == pars else verdict,
        "points": [number(expert.result(team).points, "+") for team in TEAMS],
        "leads": [number(yours, "+"), number(pars, "+")],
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
