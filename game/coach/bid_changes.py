"""Why the rules, the score or the other bids call for more or less than a hand's plain count."""

from dataclasses import replace

from game.bots import expert
from game.bots.counting import plain_count
from game.bots.expert.policy import likings
from game.bots.playbook.outlook import NEAR_PENALTY
from game.engine.moves import NIL, NUMBERS, TRICKS_BID, Move
from game.engine.projection import Projection, wins_by_making
from game.engine.reading import Reading
from game.engine.rules import FAR_BEHIND
from game.engine.scoring import BAG_COST
from game.engine.seats import SEATS, Side
from game.engine.standing import Standing
from game.engine.table import Table

from .names import Names, counted

QUIET, CROWDED = 2.5, 3.3  # a seat's bid, on average


def usual_number(reading: Reading) -> int:
    """Give the number that these cards would bid at 0–0, before anyone else, with a free choice."""
    rules = reading.table.rules
    if rules.bids_as_teams:
        return plain_count(reading)
    rules = replace(rules, bidding="standard", first_hand="bid")
    liking = likings(reading.view._replace(table=Table.start(rules, reading.seat.clockwise[-1])))
    return int(max(NUMBERS, key=liking.__getitem__))


def is_the_least_allowed(reading: Reading, bid: Move) -> bool:
    """Say whether the rules have ruled out lower numbers."""
    return bid == next(each for each in reading.legal if each in NUMBERS) != "1"


def why_bolder(reading: Reading, names: Names, bid: Move) -> str:
    """Explain a Nil, or a number above the count. It is empty if the cards alone explain it."""
    if is_the_least_allowed(reading, bid):
        return f"the rules allow no number under {bid} here"
    is_passed_cards = bid != NIL and reading.table.rules.cards_passed(reading.partner_bid)
    if reading.partner is not None and is_passed_cards:
        return f"{names.name(reading.partner)} will pass over some high cards as well"
    if (why := _score_says_more(reading, names, bid)) and _at_love_all(reading) != bid:
        return why
    return "" if bid == NIL else _table_says_more(reading, names, bid)


def why_safer(reading: Reading, names: Names, bid: Move) -> str:
    """Explain a number below the count. It is empty if the cards alone explain it."""
    if (why := _score_says_less(reading, names, bid)) and _at_love_all(reading) != bid:
        return f"{why}, so {names.should(reading.seat, 'play')} safe"
    bids = _bids_so_far(reading)
    if bids and sum(bids) >= CROWDED * len(bids):
        return f"the bids already come to {sum(bids)}, so {names.should(reading.seat, 'bid')} less"
    return ""


def _at_love_all(reading: Reading) -> Move:
    table = reading.table._replace(standing=Standing.love_all(reading.table.rules))
    return expert.choose(reading.view._replace(table=table))


def _bids_so_far(reading: Reading) -> list[int]:
    """List none in team bidding, where a partner's count is already part of the count."""
    bids = () if reading.table.is_team_bidding else reading.table.bids
    return [TRICKS_BID[bid] for bid in bids if bid]


def winner_on_course(reading: Reading, bid: Move) -> Side | None:
    return Projection.on_course(reading.table.after(bid)).winner


def _score_says_more(reading: Reading, names: Names, bid: Move) -> str:
    table, side = reading.table, reading.side
    take_a_risk = f"so {names.should(reading.seat, 'take')} a risk"
    tamer = reading.legal[1] if bid == NIL else reading.legal[reading.legal.index(bid) - 1]
    otherwise = winner_on_course(reading, tamer)
    if winner_on_course(reading, bid) is side is not otherwise:
        return f"it takes {'Nil' if bid == NIL else f'a bid of {bid}'} to win the match this hand"
    if otherwise in reading.rivals:
        return f"{names.they_do(otherwise, 'are')} about to win the match, {take_a_risk}"
    bags, limit = table.standing.bags[side], table.rules.bag_limit
    if table.bags_count and bags >= limit - NEAR_PENALTY and bid != NIL:
        held = f"{counted(limit - bags, 'more bag')} would cost {BAG_COST * limit} points"
        return f"{held}, so {names.should(reading.seat, 'bid')} every trick that might win"
    if (behind := table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {behind} behind, {take_a_risk}"
    return ""


def _score_says_less(reading: Reading, names: Names, bid: Move) -> str:
    table, side = reading.table, reading.side
    if wins_by_making(table.after(bid), reading.seat):
        return f"a bid of {bid} is enough to win the match"
    if table.is_on_its_last_set(side):
        return "one more set would lose the match"
    if (ahead := -table.behind(reading.seat)) >= FAR_BEHIND:
        return f"{names.they_do(side, 'are')} {ahead} ahead"
    return ""


def _table_says_more(reading: Reading, names: Names, bid: Move) -> str:
    table, bids = reading.table, _bids_so_far(reading)
    bid_more = f"so {names.should(reading.seat, 'bid')} more"
    if table.rules.ten_scores_200 and table.after(bid).contract(reading.side) == 10:
        return f"a team bid of 10 scores 200, {bid_more}"
    if nils := list(filter(table.bid_nil, SEATS)):
        return f"{names.whose(nils[0])} Nil leaves extra tricks for everyone else, {bid_more}"
    if bids and sum(bids) <= QUIET * len(bids):
        return f"the bids so far come to only {sum(bids)}, {bid_more}"
    return ""
