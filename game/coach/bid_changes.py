"""Why the rules, the score or the other bids call for something other than a hand's plain count."""

from dataclasses import replace
from typing import NamedTuple

from game.bots import expert
from game.bots.counting import plain_count
from game.bots.expert.policy import bidding_first, move_scores
from game.bots.playbook.outlook import NEAR_PENALTY, Outlook
from game.engine.moves import COUNTS, NIL, NUMBERS, TRICKS_BID, Move
from game.engine.projection import Projection, end_is_in_sight, may_end_now, wins_by_making
from game.engine.rules import FAR_BEHIND
from game.engine.scoring import BAG_COST
from game.engine.seats import SEATS, Side
from game.engine.standing import Standing
from game.wording.moves import move_name
from game.wording.names import Names
from game.wording.text import counted

from .trick_count import probable_tricks

QUIET, CROWDED = 2.5, 3.3  # a seat's bid, on average


class Change(NamedTuple):
    why: str
    counted_to: Move  # the bid that the cards are counted up to, before the reason is given


def change(reading: Outlook, names: Names, bid: Move) -> Change | None:
    """Give nothing if the cards alone explain the bid."""
    causes = (_by_the_rules, _by_the_score, _by_the_table)
    return next(filter(None, (cause(reading, names, bid) for cause in causes)), None)


def partners_count(reading: Outlook) -> int:
    """Give the tricks that the partner has counted, where the team bids as one."""
    heard = COUNTS.get(reading.partner_bid or "")
    return heard.tricks if heard else 0


def winner_on_course(reading: Outlook, bid: Move) -> Side | None:
    return Projection.on_course(reading.table.after(bid)).winner


def _probable(reading: Outlook) -> int:
    return partners_count(reading) + len(probable_tricks(reading))


def _by_the_rules(reading: Outlook, names: Names, bid: Move) -> Change | None:
    least = next(int(each) for each in reading.legal if each in NUMBERS)
    if bid == NIL:
        why = f"the lowest other bid is {least}, which is too many"
        return Change(why, bid) if least > plain_count(reading) + 1 else None
    if int(bid) <= max(_probable(reading), 1):
        return None
    if int(bid) == least:
        return Change(f"the rules allow no number lower than {bid} here", bid)
    if reading.partner is not None and reading.table.rules.cards_passed(reading.partner_bid):
        giver, taker = names.name(reading.partner), names.name(reading.seat)
        return Change(f"{giver} will also pass {taker} some high cards", bid)
    return None


def _by_the_score(reading: Outlook, names: Names, bid: Move) -> Change | None:
    """Blame the score only if the expert would bid otherwise at 0–0."""
    table = reading.table
    is_far_apart = abs(table.behind(reading.seat)) >= FAR_BEHIND
    fears_bags = reading.bags_to_penalty(reading.side) <= NEAR_PENALTY
    if not (may_end_now(table) or is_far_apart or fears_bags):
        return None
    at_start = table._replace(standing=Standing.at_start(table.rules))
    usual = expert.choose(reading.view._replace(table=at_start))
    if usual == bid:
        return None
    is_bolder = bid == NIL or (usual != NIL and int(bid) > int(usual))
    why = _why_bolder(reading, names, bid, usual) if is_bolder else _why_safer(reading, names, bid)
    return Change(why, bid if usual == NIL else usual) if why else None


def _why_bolder(reading: Outlook, names: Names, bid: Move, usual: Move) -> str:
    table, side = reading.table, reading.side
    take_a_risk = f"so {names.should(reading.seat, 'take')} a risk"
    otherwise = winner_on_course(reading, usual)
    if winner_on_course(reading, bid) is side and otherwise is not side:
        return f"making {move_name(bid)} would win the match, and making {usual} would not"
    if otherwise in reading.rivals:
        return f"{names.they_do(otherwise, 'are')} about to win the match, {take_a_risk}"
    if (room := reading.bags_to_penalty(side)) <= NEAR_PENALTY and bid != NIL:
        cost = f"{counted(room, 'more bag')} would cost {BAG_COST * table.rules.bag_limit} points"
        return f"just {cost}, so {names.should(reading.seat, 'bid')} more"
    if (behind := table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {behind} behind, {take_a_risk}"
    return f"the match is near its end, {take_a_risk}" if end_is_in_sight(table) else ""


def _why_safer(reading: Outlook, names: Names, bid: Move) -> str:
    table, side = reading.table, reading.side
    play_safe = f"so {names.should(reading.seat, 'play')} it safe"
    if wins_by_making(table.after(bid), reading.seat):
        return f"a bid of {bid} is enough to win the match, {play_safe}"
    if table.is_on_its_last_set(side):
        return f"one more set would lose the match, {play_safe}"
    if (ahead := -table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {ahead} ahead, {play_safe}"
    return f"the match is near its end, {play_safe}" if end_is_in_sight(table) else ""


def _by_the_table(reading: Outlook, names: Names, bid: Move) -> Change | None:
    """Blame the other bids only if this one is neither the count nor what would be bid first."""
    if bid == NIL:
        return None
    fewer, more = sorted((_probable(reading), _usual_number(reading)))
    if int(bid) > more and (why := _why_more(reading, names, bid)):
        return Change(f"{why}, so {names.should(reading.seat, 'bid')} more", bid)
    bids = _bids_so_far(reading)
    if int(bid) < fewer and bids and sum(bids) >= CROWDED * len(bids):
        why = f"the bids already come to {sum(bids)}"
        return Change(f"{why}, so {names.should(reading.seat, 'bid')} less", str(fewer))
    return None


def _why_more(reading: Outlook, names: Names, bid: Move) -> str:
    table, bids = reading.table, _bids_so_far(reading)
    if table.rules.ten_scores_200 and table.after(bid).contract(reading.side) == 10:
        return "a team bid of 10 scores 200"
    if nils := list(filter(table.bid_nil, SEATS)):
        return f"{names.whose(nils[0])} Nil leaves extra tricks for everyone else"
    is_quiet = bids and sum(bids) <= QUIET * len(bids)
    return f"the bids so far come to only {sum(bids)}" if is_quiet else ""


def _usual_number(reading: Outlook) -> int:
    """Give the number that these cards would bid at 0–0, before anyone else, with a free choice."""
    rules = reading.table.rules
    if rules.bids_as_teams:
        return plain_count(reading)
    rules = replace(rules, bidding="standard", first_hand="bid")
    liking = move_scores(bidding_first(reading.view, rules))
    return int(max(NUMBERS, key=liking.__getitem__))


def _bids_so_far(reading: Outlook) -> list[int]:
    """List none in team bidding, where a partner's count is already part of the count."""
    bids = () if reading.table.is_team_bidding else reading.table.bids
    return [TRICKS_BID[bid] for bid in bids if bid]
