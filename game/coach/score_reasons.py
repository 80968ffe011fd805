"""What the state of the match has to do with a bid."""

from game.bots import expert
from game.engine.moves import NIL, NILS, NUMBERS, TRICKS_BID
from game.engine.projection import Projection, wins_by_making
from game.engine.rules import FAR_BEHIND
from game.engine.seats import Side
from game.engine.standing import Standing
from game.engine.table import Table

from .comparison import Choice
from .names import counted, sentence
from .race import NEAR_PENALTY, bag_penalty
from .trick_count import LIKELY, PROBABLE, possible_tricks

A_CONTRACT_AWAY = 70  # points


def score_reason(c: Choice) -> str:
    """Empty if the score has no bearing."""
    reasons = (_last_set, _going_out, _ten_for_200, _near_the_penalty, _far_apart, _about_to_go_out)
    return next((sentence(words) for reason in reasons if (words := reason(c))), "")


def tricks_added_by_the_score(c: Choice) -> int:
    """To the bid that the expert would make at 0–0. It may be negative."""
    view, table = c.reading.view, c.reading.table
    at_level = view._replace(table=table._replace(standing=Standing.love_all(table.rules)))
    return TRICKS_BID.get(c.move, 0) - TRICKS_BID.get(expert.choose(at_level), 0)


def _last_set(c: Choice) -> str:
    side = c.reading.side
    if not c.reading.table.is_on_its_last_set(side):
        return ""
    return f"{c.voice.names.they_do(side, 'lose')} the match with one more set"


def _going_out(c: Choice) -> str:
    reading, table, names = c.reading, c.reading.table.after(c.move), c.voice.names
    side = next((s for s in (*reading.rivals, reading.side) if _way_out(table, s)), None)
    if side is None:
        return ""
    words = f"{names.they_do(side, 'go')} out by making {_way_out(table, side)}"
    if side is not reading.side and wins_by_making(table, reading.seat):
        ours = reading.side
        return f"{words}, but {names.they_do(ours, 'win')} by making {_way_out(table, ours)}"
    room = table.rules.bag_limit - table.standing.bags[side]
    if table.bags_count and room <= NEAR_PENALTY:
        return f"{words}, and can afford {counted(room - 1, 'more bag')}"
    return words


def finishing_scores(c: Choice) -> str:
    """Where the bid would win the match and the other would not, were every bid made."""
    reading, rules = c.reading, c.reading.table.rules
    if not rules.has_partners or not {c.move, c.other} <= {NIL, *NUMBERS}:
        return ""
    side, rival = reading.side, reading.chief_rival
    better, worse = (Projection.on_course(reading.table.after(bid)) for bid in (c.move, c.other))
    wins, would_win = (each.standing.winner(rules) is side for each in (better, worse))
    if not better.table.has_bid(side) or not wins or would_win:
        return ""
    ours, instead, theirs = better.score(side), worse.score(side), better.score(rival)
    against = f", against their {theirs}" if better.table.has_bid(rival) else ""
    if not against and instead >= rules.winning_score:
        return ""  # the race is against a bid that has yet to be made
    return f"Making it reaches {ours}{against}, and {c.the_other} only {instead}."


def _way_out(table: Table, side: Side) -> str:
    """What the side must still make, if that takes it to the target."""
    score = Projection.on_course(table).score(side)
    if not table.has_bid(side) or score < table.rules.winning_score:
        return ""
    aims = [str(table.contract(side))] if table.is_open(side) else []
    if any(map(table.on_nil, side.seats)):
        aims.append("Nil")
    return " and ".join(aims)


def _ten_for_200(c: Choice) -> str:
    table = c.reading.table.after(c.move)
    if not table.rules.ten_scores_200 or table.contract(c.reading.side) != 10:
        return ""
    return "that makes a contract of 10, which scores 200"


def _near_the_penalty(c: Choice) -> str:
    """Bags are a reason to bid the hand in full, and never to bid less."""
    table, side = c.reading.table, c.reading.side
    limit, bags = table.rules.bag_limit, table.standing.bags[side]
    if not table.bags_count or bags < limit - NEAR_PENALTY or c.move not in NUMBERS:
        return ""
    chances = [trick.chance for trick in possible_tricks(c.reading)]
    likely, probable = (sum(each >= least for each in chances) for least in (LIKELY, PROBABLE))
    is_full = int(c.move) > likely and int(c.move) >= probable
    if c.is_the_least_bid or not is_full or tricks_added_by_the_score(c) < 0:
        return ""
    stand = f"{c.voice.names.their(side)} bags stand at {bags}"
    return f"{stand}, and {limit} cost {bag_penalty(table)}, so bid every likely trick"


def _far_apart(c: Choice) -> str:
    behind = c.reading.table.behind(c.reading.seat)
    if behind < FAR_BEHIND or c.move not in NILS:
        return ""
    return f"at {behind} behind, {c.voice.move(c.move)} is worth more risk than usual"


def _about_to_go_out(c: Choice) -> str:
    table, rules = c.reading.table, c.reading.table.rules
    leader = max(rules.sides, key=table.standing.score.__getitem__)
    short = rules.winning_score - table.standing.score[leader]
    if table.is_last_hand:
        return "this is the last hand, and the higher score wins"
    if not 0 < short <= A_CONTRACT_AWAY:
        return ""
    return f"{c.voice.names.they_do(leader, 'need')} {counted(short, 'point')} to go out"
