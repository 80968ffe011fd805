"""The score sheet."""

from typing import NamedTuple

from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.seats import Side
from game.engine.table import Table
from game.wording.moves import short_bid
from game.wording.names import Names
from game.wording.narration import columns, contract_bids, why_it_ended
from game.wording.text import sentence


class Line(NamedTuple):
    """One side's hand."""

    bid: str
    won: str
    points: int
    bags: int
    sets: int
    total: int


class ScorePad(NamedTuple):
    rules: Rules
    sides: list[tuple[str, str]]
    hands: dict[int, list[Line]]
    folded: int
    carried: tuple[int, ...]
    result: str


def score_pad(match: Match, names: Names) -> ScorePad:
    rules, winner = match.rules, match.winner
    return ScorePad(
        rules=rules,
        sides=columns(rules, names),
        hands={
            number: [_line(hand.table, side) for side in rules.sides]
            for number, hand in match.finished_hands()
        },
        folded=match.hands_folded,
        carried=match.carried.score,
        result=_result(match.hand.table, winner, names) if winner else "",
    )


def _result(table: Table, winner: Side, names: Names) -> str:
    return f"{sentence(names.side_does(winner, 'win'))} {why_it_ended(table, names)}"


def _line(table: Table, side: Side) -> Line:
    return Line(
        bid="+".join(map(short_bid, contract_bids(table, side))) or "–",
        won="+".join(str(table.won[seat]) for seat in side.seats),
        points=table.result(side).points,
        bags=table.standing_after.bags[side],
        sets=table.standing_after.sets[side] if table.rules.two_sets_lose else 0,
        total=table.standing_after.score[side],
    )
