"""Why the rules, the score or the other bids call for something other than a hand's plain count."""

from dataclasses import replace
from typing import NamedTuple

from game.bots import expert
from game.bots.counting import plain_count
from game.bots.expert.policy import likings
from game.bots.playbook.outlook import NEAR_PENALTY
from game.engine.moves import COUNTS, NIL, NUMBERS, TRICKS_BID, Move
from game.engine.projection import A_BIG_HAND, Projection, may_end_now, wins_by_making
from game.engine.reading import Reading
from game.engine.rules import FAR_BEHIND
from game.engine.scoring import BAG_COST
from game.engine.seats import SEATS, Side
from game.engine.standing import Standing
from game.engine.table import Table

from .names import Names, counted, move_name
from .trick_count import probable_tricks

QUIET, CROWDED = 2.5, 3.3  # a seat's bid, on average


class Change(NamedTuple):
    why: str
    counted_to: Move  # the bid that the cards are counted up to, before the reason is given


def change(reading: Reading, names: Names, bid: Move) -> Change | None:
    """Give nothing if the cards alone explain the bid."""
    causes = (_by_the_rules, _by_the_score, _by_the_table)
    return next(filter(None, (cause(reading, names, bid) for cause in causes)), None)


def partners_count(reading: Reading) -> int:
    """Give the tricks that the partner has counted, where the team bids as one."""
    heard = COUNTS.get(reading.partner_bid or "")
    return heard.tricks if heard else 0


def winner_on_course(reading: Reading, bid: Move) -> Side | None:
    return Projection.on_course(reading.table.after(bid)).winner


def _probable(reading: Reading) -> int:
    return partners_count(reading) + len(probable_tricks(reading))


def _by_the_rules(reading: Reading, names: Names, bid: Move) -> Change | None:
    least = next(int(each) for each in reading.legal if each in NUMBERS)
    if bid == NIL:
        is_too_high = least > plain_count(reading) + 1
        return (
            Change(f"the lowest other bid is {least}, which is too many", bid)
            if is_too_high
            else None
        )
    if int(bid) <= max(_probable(reading), 1):
        return None
    if int(bid) == least:
        return Change(f"the rules allow no number under {bid} here", bid)
    if reading.partner is not None and reading.table.rules.cards_passed(reading.partner_bid):
        giver, taker = names.name(reading.partner), names.name(reading.seat)
        return Change(f"{giver} will also pass {taker} some high cards", bid)
    return None


def _by_the_score(reading: Reading, names: Names, bid: Move) -> Change | None:
    """Blame the score only if the expert would bid otherwise at 0–0."""
    table = reading.table
    is_far_apart = abs(table.behind(reading.seat)) >= FAR_BEHIND
    if not (may_end_now(table) or is_far_apart or _bags_to_spare(reading) <= NEAR_PENALTY):
        return None
    at_love_all = table._replace(standing=Standing.love_all(table.rules))
    usual = expert.choose(reading.view._replace(table=at_love_all))
    if usual == bid:
        return None
    is_bolder = bid == NIL or (usual != NIL and int(bid) > int(usual))
    why = _why_bolder(reading, names, bid, usual) if is_bolder else _why_safer(reading, names, bid)
    return Change(why, bid if usual == NIL else usual) if why else None


def _is_late(table: Table) -> bool:
    """Say whether a player would see the end coming. A score near the floor does not show it."""
    return table.is_last_hand or max(table.standing.score) + A_BIG_HAND >= table.rules.winning_score


def _bags_to_spare(reading: Reading) -> int:
    return reading.table.rules.bag_limit - reading.table.standing.bags[reading.side]


def _why_bolder(reading: Reading, names: Names, bid: Move, usual: Move) -> str:
    table, side = reading.table, reading.side
    take_a_risk = f"so {names.should(reading.seat, 'take')} a risk"
    otherwise = winner_on_course(reading, usual)
    if winner_on_course(reading, bid) is side and otherwise is not side:
        return f"making {move_name(bid)} would win the match, and making {usual} would not"
    if otherwise in reading.rivals:
        return f"{names.they_do(otherwise, 'are')} about to win the match, {take_a_risk}"
    if _bags_to_spare(reading) <= NEAR_PENALTY and bid != NIL:
        bags, penalty = (
            counted(_bags_to_spare(reading), "more bag"),
            BAG_COST * table.rules.bag_limit,
        )
        return (
            f"just {bags} would cost {penalty} points, so {names.should(reading.seat, 'bid')} more"
        )
    if (behind := table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {behind} behind, {take_a_risk}"
    return f"the match is near its end, {take_a_risk}" if _is_late(table) else ""


def _why_safer(reading: Reading, names: Names, bid: Move) -> str:
    table, side = reading.table, reading.side
    play_safe = f"so {names.should(reading.seat, 'play')} safe"
    if wins_by_making(table.after(bid), reading.seat):
        return f"a bid of {bid} is enough to win the match, {play_safe}"
    if table.is_on_its_last_set(side):
        return f"one more set would lose the match, {play_safe}"
    if (ahead := -table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {ahead} ahead, {play_safe}"
    return f"the match is near its end, {play_safe}" if _is_late(table) else ""


def _by_the_table(reading: Reading, names: Names, bid: Move) -> Change | None:
    """Blame the other bids only if this one is neither the count nor what would be bid first."""
    if bid == NIL:
        return None
    fewer, more = sorted((_probable(reading), _bidding_first(reading)))
    if int(bid) > more and (why := _why_more(reading, names, bid)):
        return Change(f"{why}, so {names.should(reading.seat, 'bid')} more", bid)
    bids = _bids_so_far(reading)
    if int(bid) < fewer and bids and sum(bids) >= CROWDED * len(bids):
        why = f"the bids already come to {sum(bids)}"
        return Change(f"{why}, so {names.should(reading.seat, 'bid')} less", str(fewer))
    return None


def _why_more(reading: Reading, names: Names, bid: Move) -> str:
    table, bids = reading.table, _bids_so_far(reading)
    if table.rules.ten_scores_200 and table.after(bid).contract(reading.side) == 10:
        return "a team bid of 10 scores 200"
    if nils := list(filter(table.bid_nil, SEATS)):
        return f"{names.whose(nils[0])} Nil leaves extra tricks for everyone else"
    is_quiet = bids and sum(bids) <= QUIET * len(bids)
    return f"the bids so far come to only {sum(bids)}" if is_quiet else ""


def _bidding_first(reading: Reading) -> int:
    """Give the number that these cards would bid at 0–0, before anyone else, with a free choice."""
    rules = reading.table.rules
    if rules.bids_as_teams:
        return plain_count(reading)
    rules = replace(rules, bidding="standard", first_hand="bid")
    liking = likings(reading.view._replace(table=Table.start(rules, reading.seat.clockwise[-1])))
    return int(max(NUMBERS, key=liking.__getitem__))


def _bids_so_far(reading: Reading) -> list[int]:
    """List none in team bidding, where a partner's count is already part of the count."""
    bids = () if reading.table.is_team_bidding else reading.table.bids
    return [TRICKS_BID[bid] for bid in bids if bid]
