"""Why a count, a contract or a blind bid suits a hand, in team bidding."""

from game.bots.forecast import Forecast
from game.engine.moves import BLIND, COUNTS, LOOK
from game.engine.projection import Projection
from game.engine.scoring import forfeit
from game.engine.seats import Side
from game.engine.table import TRICKS_IN_A_HAND, Table

from .bid_reasons import named
from .comparison import Choice
from .names import count_name, percent, sentence
from .trick_count import PROBABLE, possible_tricks


def team_reason(c: Choice, better: Forecast, worse: Forecast) -> str:
    if c.move in COUNTS:
        return f"{sentence(_own_tricks(c))} A count is what the partner can rely on."
    if c.move in (LOOK, BLIND):
        return _blind(c, better if c.move == BLIND else worse)
    reading = c.reading
    assert reading.partner is not None
    count = count_name(COUNTS[reading.partner_bid or ""])
    heard = f"{c.voice.does(reading.partner, 'count')} {count}"
    why = ": ".join(filter(None, [_stake(c), _odds(c, better, worse)]))
    return f"{sentence(f'{heard}, and {_own_tricks(c)}')} {sentence(why)}"


def _own_tricks(c: Choice) -> str:
    found = possible_tricks(c.reading)
    tricks = [trick for trick in found if trick.chance >= PROBABLE]
    has = c.voice.does(c.reading.seat, "have")
    if not tricks:
        return f"{has} no likely trick"
    count = f"{has} about {len(tricks)} ({named(tricks, hedged=False)})"
    possible = found[len(tricks) :][:1]
    return f"{count} and perhaps {possible[0].risk}" if possible else count


def _stake(c: Choice) -> str:
    """What the match or the rules add to the plain count."""
    table, side = c.reading.table, c.reading.side
    better, worse = (_winner_if_both_make(table.after(bid)) for bid in (c.move, c.other))
    if better is side and (worse is not side or int(c.move) < int(c.other)):
        return f"Making {c.move} wins the match"
    if worse in c.reading.rivals and better is not worse:
        return f"Making {c.other} is not enough, if they make theirs"
    if int(c.move) < int(c.other) and table.rules.two_sets_lose:
        is_last = table.is_on_its_last_set(side)
        return "Another set loses the match" if is_last else "Two sets lose, so play safe"
    if table.rules.ten_scores_200 and int(c.other) < 10 <= int(c.move):
        return "Ten scores 200"
    return ""


def _winner_if_both_make(table: Table) -> Side | None:
    """Name nobody until both sides have bid, nor if they cannot both make it."""
    course = Projection.on_course(table)
    return None if table.is_bidding or sum(course.won) > TRICKS_IN_A_HAND else course.winner


def _odds(c: Choice, better: Forecast, worse: Forecast) -> str:
    chance, other = (percent(each.made[c.reading.side]) for each in (better, worse))
    makes = f"{c.move} makes about {chance} of the time"
    if int(c.other) < int(c.move):
        return f"{makes}, and scores more than {c.other}"
    return f"{makes}" if chance == other else f"{makes}, but {c.other} only {other}"


def _blind(c: Choice, blind: Forecast) -> str:
    table, side = c.reading.table, c.reading.side
    after, size = table.after(BLIND), table.rules.blind_contract
    odds = (
        f"Blind {size} wins {after.prize(side)} or loses {forfeit(size)}, "
        f"and makes about {percent(blind.made[side])} of the time."
    )
    if c.move == BLIND:
        return f"At {table.behind(c.reading.seat)} behind, the double score is worth a risk. {odds}"
    if table.is_on_its_last_set(side):
        return f"Another set loses the match. {odds}"
    if table.rules.two_sets_lose:
        return f"Two sets lose the match, so look, and bid what the cards can make. {odds}"
    return f"Look first, and bid what the cards can make. {odds}"
