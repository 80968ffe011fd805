"""Where the state of the match, and not the hand's points, decides a move."""

from game.bots import expert
from game.bots.going_out import goes_out, score_if_made
from game.engine.moves import NIL, NILS, TRICKS_BID, Move
from game.engine.rules import FAR_BEHIND
from game.engine.seat_view import SeatView
from game.engine.seats import Side
from game.engine.standing import Standing
from game.engine.table import Table

from .card_reasons import whose_side
from .comparison import Choice
from .names import sentence
from .stakes import Aim

NEAR_PENALTY = 3  # bags


def score_reason(c: Choice, aim: Aim) -> str:
    """Empty unless both the expert and its bare network would choose differently at 0–0."""
    reading, table = c.reading, c.reading.table
    at_level = _at_love_all(reading.view)
    if at_level == reading.view or table.bids_itself:
        return ""
    likings = expert.likings(at_level)
    usual = expert.choose(at_level)
    for move in (usual, max(likings, key=likings.__getitem__)):
        if move == c.move or (not table.is_bidding and reading.touching(move, c.move)):
            return ""
    after = (
        table.after(c.move)
        if table.is_bidding and c.move in (*NILS, *reading.view.offer.bids)
        else table
    )
    words = (
        _last_set(c, aim)
        or _going_out(c, after)
        or _near_the_penalty(c, after, usual, aim)
        or _far_apart(c)
    )
    return words and sentence(words)


def tricks_added_by_the_score(c: Choice) -> int:
    """To the bid that the expert would make at 0–0. It may be negative."""
    return TRICKS_BID[c.move] - TRICKS_BID[expert.choose(_at_love_all(c.reading.view))]


def _at_love_all(view: SeatView) -> SeatView:
    return view._replace(table=view.table._replace(standing=Standing.love_all(view.table.rules)))


def _last_set(c: Choice, aim: Aim) -> str:
    reading, names = c.reading, c.voice.names
    side = reading.chief_rival if aim is Aim.SET else reading.side
    if aim in (Aim.SET, Aim.MAKE, Aim.BID) and reading.table.is_on_its_last_set(side):
        return f"{names.they_do(side, 'lose')} the match with one more set"
    return ""


def _going_out(c: Choice, table: Table) -> str:
    reading = c.reading
    side = next((s for s in (*reading.rivals, reading.side) if _way_out(table, s)), None)
    if side is None:
        return ""
    words = f"{c.voice.names.they_do(side, 'go')} out by making {_way_out(table, side)}"
    if side is not reading.side and reading.table.is_bidding and goes_out(reading.view, c.move):
        ours = reading.side
        return (
            f"{words}, but {c.voice.names.they_do(ours, 'win')} by making {_way_out(table, ours)}"
        )
    return words


def _way_out(table: Table, side: Side) -> str:
    """What the side must still make, if that takes it to the target."""
    if not table.has_bid(side) or score_if_made(table, side) < table.rules.winning_score:
        return ""
    aims = [str(table.contract(side))] * table.is_open(side)
    return " and ".join(aims + ["Nil"] * any(map(table.on_nil, side.seats)))


def _near_the_penalty(c: Choice, table: Table, usual: Move, aim: Aim) -> str:
    """Bags are a reason to bid more, or for a card whose stake is that side's bags."""
    if aim is Aim.BID and TRICKS_BID.get(c.move, 0) >= TRICKS_BID.get(usual, 0):
        side = c.reading.side
    elif aim is Aim.DODGE_BAGS:
        side = table.rules.side_of(c.subject)
    else:
        return ""
    limit = table.rules.bag_limit
    bags = table.standing.bags[side] + max(-table.needs(side), 0)
    if not table.bags_count or not limit - NEAR_PENALTY <= bags < limit:
        return ""
    whose = whose_side(c, side is c.reading.side)
    return f"{whose} bags stand at {bags}, and {limit} cost {10 * limit}"


def _far_apart(c: Choice) -> str:
    reading = c.reading
    behind = reading.table.behind(reading.seat)
    if not reading.table.is_bidding or behind < FAR_BEHIND or c.move not in NILS:
        return ""
    risk = "Nil" if c.move == NIL else "blind Nil"
    return f"at {behind} behind, {risk} is worth more risk than usual"
