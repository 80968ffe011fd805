"""Where the state of the match, and not the hand's points, decides a move."""

from game.bots import expert
from game.engine.moves import NIL, NILS
from game.engine.rules import FAR_BEHIND
from game.engine.scoring import Standing, reward
from game.engine.seats import Side
from game.engine.table import Table

from .card_reasons import whose_side
from .comparison import Choice
from .names import sentence

NEAR_PENALTY = 3  # bags


def score_reason(c: Choice) -> str:
    """Empty unless both the expert and its bare network would choose differently at 0–0."""
    reading, table = c.reading, c.reading.table
    level = table._replace(standing=Standing.love_all(table.rules))
    if level == table:
        return ""
    at_level = reading.view._replace(table=level)
    likings = expert.likings(at_level)
    for usual in (expert.choose(at_level), max(likings, key=likings.__getitem__)):
        if usual == c.move or (not table.is_bidding and reading.touching(usual, c.move)):
            return ""
    after = (
        table.after(c.move)
        if table.is_bidding and c.move in (*NILS, *reading.view.offer.bids)
        else table
    )
    words = _going_out(c, after) or _near_the_penalty(c, after) or _far_apart(c)
    return words and sentence(words)


def _if_made(table: Table, side: Side) -> int:
    """The side's score if it makes its contract and its live Nils, with no more bags."""
    rules = table.rules
    nils = sum(
        rules.stake(table.bids[seat]) * (-1 if table.won[seat] else 1) for seat in side.seats
    )
    contract = table.contract(side)
    points = -10 * contract if table.is_set(side) else reward(contract, rules.ten_scores_200)
    return table.standing.score[side] + nils + points + max(-table.needs(side), 0)


def _going_out(c: Choice, table: Table) -> str:
    sides = sorted(table.rules.sides, key=lambda side: side is c.reading.side)
    for side in sides:
        has_bid = all(table.bids[seat] for seat in side.seats)
        aims = [str(table.contract(side))] * table.is_open(side)
        aims += ["Nil"] * any(map(table.on_nil, side.seats))
        if has_bid and aims and _if_made(table, side) >= table.rules.winning_score:
            whose = whose_side(c._replace(subject=side.seats[0]), False)
            who = {"your": "you go", "their": "they go"}.get(
                whose, c.voice.does(side.seats[0], "go")
            )
            return f"{who} out by making {' and '.join(aims)}"
    return ""


def _near_the_penalty(c: Choice, table: Table) -> str:
    limit, side = table.rules.bag_limit, c.reading.side
    bags = table.standing.bags[side] + max(-table.needs(side), 0)
    if not table.rules.bags_count or not limit - NEAR_PENALTY <= bags < limit:
        return ""
    return f"{whose_side(c, True)} bags stand at {bags}, and {limit} cost {10 * limit}"


def _far_apart(c: Choice) -> str:
    reading = c.reading
    behind = reading.table.behind(reading.seat)
    if not reading.table.is_bidding or behind < FAR_BEHIND or c.move not in NILS:
        return ""
    risk = "Nil" if c.move == NIL else "blind Nil"
    return f"at {behind} behind, {risk} is worth more risk than usual"
