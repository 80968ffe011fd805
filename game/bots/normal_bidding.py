"""The normal player's bidding."""

from game.engine.moves import BLIND, LOOK, NIL, TRICKS_BID, Bid, Move
from game.engine.reading import Reading
from game.engine.view import View

from .counting import likely_tricks, nil_chance

AVERAGE_BID = 3.0
DESPERATELY_BEHIND = 200


def look_or_go_blind(view: View) -> Move:
    table, team = view.table, view.seat.team
    about_to_lose = table.standing.score[team.other] >= table.rules.winning_score - 70
    partner_bid = table.bids[view.seat.partner]
    has_cover = partner_bid is None or TRICKS_BID[partner_bid] >= 3
    desperate = about_to_lose and table.standing.behind(team) >= DESPERATELY_BEHIND
    return BLIND if desperate and has_cover else LOOK


def bid(reading: Reading) -> Bid:
    numbers = [bid for bid in reading.legal if bid != NIL]
    if not numbers:
        return NIL
    tricks = _allow_for_earlier_bids(reading, likely_tricks(reading))
    wanted = _stretch_for_200(reading, tricks) or tricks - _caution(reading)
    number = min(numbers, key=lambda bid: abs(int(bid) - wanted))
    if NIL in reading.legal and _nil_pays(reading, tricks, int(number)):
        return NIL
    return number


def _allow_for_earlier_bids(reading: Reading, tricks: float) -> float:
    earlier = [TRICKS_BID[bid] for bid in reading.table.bids if bid]
    surplus = sum(earlier) - len(earlier) * (12 - tricks) / 3
    return tricks - 0.18 * surplus


def _caution(reading: Reading) -> float:
    """Bid short of the count when overtricks are harmless, and up to it when they are not."""
    table = reading.table
    if not table.rules.bags_count:
        return 0.45
    return 0.05 if table.standing.bags[reading.seat.team] >= 7 else 0.25


def _stretch_for_200(reading: Reading, tricks: float) -> int | None:
    """The bonus is worth a contract that makes less than half the time."""
    partner_bid = reading.table.bids[reading.partner]
    if partner_bid is None or not reading.table.rules.earns_200(10):
        return None
    missing = 10 - TRICKS_BID[partner_bid]
    return missing if missing - 1.3 <= tricks <= missing + 1 else None


def _nil_pays(reading: Reading, tricks: float, number: int) -> bool:
    table = reading.table
    chance = nil_chance(reading)
    if table.bid_nil(reading.partner) or not chance:
        return False
    if _plain_bid_wins(reading, number) and tricks >= number - 0.5:
        return False
    if table.rules.bidding == "suicide":
        # Whoever does not bid Nil here makes their partner bid it, on unknown cards.
        return chance > 0.25 and tricks < 4.2
    if partner_bid := table.bids[reading.partner]:
        chance += 0.03 * (TRICKS_BID[partner_bid] - AVERAGE_BID)
    # A style such as Whiz can force a number that the cards will not bear.
    overbid = max(number - tricks - 1, 0)
    return chance > 0.72 - 0.15 * overbid


def _plain_bid_wins(reading: Reading, number: int) -> bool:
    table, team = reading.table, reading.seat.team
    ours = table.standing.score[team] + 10 * (table.contract(team) + number)
    return ours >= table.rules.winning_score and table.standing.behind(team) < 0
