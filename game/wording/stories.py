"""A hand or a match, told in one true line."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.match import Match
from game.engine.moves import BLIND_CONTRACTS
from game.engine.projection import Projection
from game.engine.scoring import BAG_COST
from game.engine.seats import SEATS, YOU, Side
from game.engine.standing import Way
from game.engine.table import TRICKS_IN_A_HAND, Table

from .names import Names
from .narration import is_ours, whose_nil
from .text import counted, sentence

CLOSE_FINISH, COMEBACK = 30, 50  # points


class Turn(NamedTuple):
    """Something that swung the hand."""

    words: str
    swing: int  # in points, toward the player or away
    celebration: str = ""
    is_own_set: bool = False  # which is told however small its swing


class Story(NamedTuple):
    line: str
    celebration: str = ""  # "won", "nil" or "set", from the most festive down


class Clincher(NamedTuple):
    words: str
    set_side: Side | None = None  # if it is a set


def hand_story(table: Table, names: Names) -> Story:
    """Tell the player's own set and the largest swings, two in all, ending on the better one."""
    ours = table.rules.side_of(YOU)
    if table.taken(ours) == TRICKS_IN_A_HAND and table.result(ours).made:
        return Story(sentence(f"{names.side_does(ours, 'take')} all 13 tricks"), "nil")
    if table.bids_itself:
        return Story(f"You take {table.taken(ours) or 'none'} of the 13 tricks.")
    turns = sorted(_turns(table, names), key=_importance, reverse=True)[:2]
    is_untold = table.bids[YOU] not in BLIND_CONTRACTS.values()
    if len(turns) < 2 and is_untold and table.contract(ours) and table.result(ours).made:
        turns.append(Turn(_made(table, ours, is_alone=not turns), 1))
    first, *rest = sorted(turns, key=lambda turn: turn.swing > 0)
    line = first.words
    for turn in rest:
        joint = "and" if (turn.swing > 0) == (first.swing > 0) else "but"
        is_the_same_fate = turn.words.split()[-1] == first.words.split()[-1]
        line += f", {joint} {turn.words}{' too' if is_the_same_fate else ''}"
    celebrations = [
        turn.celebration for turn in turns if turn.celebration and table.result(ours).points > 0
    ]
    return Story(sentence(line), min(celebrations, key=("nil", "set").index, default=""))


def _importance(turn: Turn) -> tuple[bool, int]:
    return turn.is_own_set, abs(turn.swing)


def _turns(table: Table, names: Names) -> Iterator[Turn]:
    for seat in filter(table.bid_nil, SEATS):
        nil, swing = whose_nil(table, seat, names), 2 * table.rules.nil_bonus(table.bids[seat])
        match table.on_nil(seat), is_ours(table, seat):
            case True, True:
                yield Turn(f"{nil} is made", swing + 1, "nil")
            case True, False:
                yield Turn(f"{nil} is made", -swing)
            case False, True:
                yield Turn(f"{nil} is sunk", -swing)
            case False, False:
                yield Turn(f"{nil} is sunk", swing, "set")
    for seat, bid in zip(SEATS, table.bids, strict=True):
        side = table.rules.side_of(seat)
        if bid in BLIND_CONTRACTS.values() and table.result(side).made:
            words, prize = f"{names.their(side)} {bid} is made", table.prize(side)
            yield Turn(words, prize, "nil") if YOU in side.seats else Turn(words, -prize)
    for side in table.rules.sides:
        result, short = table.result(side), counted(table.needs(side), "trick")
        bags = -result.penalty // BAG_COST
        if YOU in side.seats:
            if not result.made:
                yield Turn(_own_set(table, short), -table.swing(side), is_own_set=True)
            if bags:
                yield Turn(f"{bags} bags cost you {-result.penalty}", result.penalty)
            continue
        if not result.made:
            yield Turn(f"{names.they_do(side, 'are')} set", table.swing(side), "set")
        if bags:
            yield Turn(f"{bags} bags cost {names.them(side)} {-result.penalty}", -result.penalty)


def _own_set(table: Table, short: str) -> str:
    return f"{'your team is' if table.rules.has_partners else 'you are'} set, {short} short"


def _made(table: Table, ours: Side, *, is_alone: bool) -> str:
    makes = "your team makes its" if table.rules.has_partners else "you make your"
    words = f"{makes} bid of {table.contract(ours)}"
    if not is_alone:
        return words
    if table.standing.behind(ours) > 0 > table.standing_after.behind(ours):
        return f"{words} to pull ahead"
    spare = table.result(ours).overtricks
    return f"{words} with {spare} to spare" if spare else f"{words}, right on the nose"


def match_story(match: Match, names: Names) -> Story:
    table, ours = match.hand.table, match.rules.side_of(YOU)
    assert match.verdict is not None
    winner, way = match.verdict
    if way is Way.BOSTON:
        line, tells_own_set = f"a Boston: {names.they_do(winner, 'take')} all 13 tricks", False
    elif way is Way.TWO_SETS:
        (loser,) = match.rules.rivals_of(winner)
        short = counted(table.needs(loser), "trick")
        line = f"{names.they_do(loser, 'fall')} {short} short: a second set"
        tells_own_set = loser is ours
    else:
        clincher = _clincher(table, winner, names)
        line, tells_own_set = _won_by(clincher.words, match), clincher.set_side is ours
    also = "" if table.result(ours).made or tells_own_set else " You were set on the last hand."
    return Story(sentence(line) + also, "won" if winner is ours else "")


def _won_by(clincher: str, match: Match) -> str:
    ours = match.rules.side_of(YOU)
    tables = [hand.table for _, hand in match.finished_hands()]
    if match.winner is ours:
        return f"{clincher} wins it{_how_far(match, tables)}"
    if (gap := match.hand.table.standing_after.behind(ours)) <= CLOSE_FINISH:
        return f"so close: {clincher} wins it by just {gap}"
    return f"{clincher} wins it{_consolation(match, tables)}"


def _clincher(table: Table, winner: Side, names: Names) -> Clincher:
    """The Nil or the set without which the match would not have been won now."""
    rules, end = table.rules, Projection(table, table.won)
    for seat in filter(table.bid_nil, SEATS):
        nil, is_winners = whose_nil(table, seat, names), seat in winner.seats
        if is_winners and end.without_nil(seat).winner is not winner:
            return Clincher(nil)
        if not is_winners and end.if_nil_made(seat).winner is not winner:
            return Clincher(f"sinking {nil}")
    for rival in rules.rivals_of(winner):
        if not table.result(rival).made and end.if_made(rival).winner is not winner:
            return Clincher(f"setting {names.them(rival)}", rival)
        if table.result(rival).penalty and end.without_old_bags(rival).winner is not winner:
            return Clincher(f"handing {names.them(rival)} a bag penalty")
    if table.contract(winner) and table.result(winner).made:
        return Clincher(f"{names.their(winner)} bid of {table.contract(winner)}")
    what = "lead" if table.standing.behind(winner) < 0 else "last hand"
    return Clincher(f"{names.their(winner)} {what}")


def _how_far(match: Match, tables: list[Table]) -> str:
    ours = match.rules.side_of(YOU)
    *earlier, last = [table.standing.behind(ours) for table in tables]
    if last > 0:
        return f" from {last} behind"
    if (worst := max(earlier, default=0)) >= COMEBACK:
        return f", after you trailed by {worst}"
    if earlier and worst <= 0 and not match.hands_folded:
        return ", and you never trailed"
    return f" by {-match.hand.table.standing_after.behind(ours)}"


def _consolation(match: Match, tables: list[Table]) -> str:
    if match.hands_folded:
        return ", after a long fight"
    ours = match.rules.side_of(YOU)
    results = [table.made_every_bid(ours) for table in tables if not table.bids_itself]
    if sum(results) == len(results) > 1:
        return ", though you made every bid"
    if 2 * sum(results) > len(results) > 1:
        return f", though you made your bids in {sum(results)} of {len(results)} hands"
    return " this time"
