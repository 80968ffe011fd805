"""Each team's score, bags and contract, above the felt."""

from functools import partial
from typing import NamedTuple

from game.engine.seats import TEAMS, Team
from game.engine.table import Table

from .playback import Playback, Spell
from .words import SHORT_BIDS, SIDES, TEAM_NAMES, number

NEAR_PENALTY = 8  # bags


class Bags(NamedTuple):
    held: int
    near_penalty: bool


class Side(NamedTuple):
    side: str
    name: str
    scores: tuple[Spell[str], ...]
    bags: tuple[Spell[Bags], ...]
    aims: tuple[Spell[str], ...]


def sides(playback: Playback) -> list[Side]:
    return [
        Side(
            SIDES[team],
            TEAM_NAMES[team],
            playback.spells(partial(_score, team)),
            playback.spells(partial(_bags, team)) if playback.start.rules.bags_count else (),
            playback.spells(partial(_aim, team)),
        )
        for team in TEAMS
    ]


def _score(team: Team, table: Table) -> str:
    return number(table.standing_after.score[team])


def _bags(team: Team, table: Table) -> Bags:
    held = table.standing_after.bags[team]
    if table.tricks and not table.is_over:
        held += table.result(team).new_bags
    return Bags(held, held >= NEAR_PENALTY)


def _aim(team: Team, table: Table) -> str:
    contract = table.contract(team)
    if table.is_bidding:
        bids = [SHORT_BIDS.get(bid, bid) for seat in team.seats if (bid := table.bids[seat])]
        return f"Bid {' + '.join(bids)}" if bids else "Bidding"
    if not contract:
        return "Double Nil"
    needs = table.needs(team)
    state = "set" if table.is_set(team) else f"need {needs}" if needs > 0 else "made"
    return f"Bid {contract} · {state}"
