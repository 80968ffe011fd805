"""The normal player's bidding."""

from game.bots.counting import count_of, likely_tricks, nil_chance, tricks_in
from game.engine.moves import BLIND, COUNTS, LOOK, NIL, TRICKS_BID, Bid, Move
from game.engine.projection import Projection
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import Side
from game.engine.table import TRICKS_IN_A_HAND

from .passing import without, worst_for_nil

AVERAGE_BID = 3.0
DESPERATELY_BEHIND = 200
MOST_STRETCH = 3  # tricks
RISK_OF_A_CARD_BACK = 0.03  # to a Nil


def look_or_go_blind(view: SeatView) -> Move:
    table = view.table
    side = table.rules.side_of(view.seat)
    about_to_lose = (
        max(table.standing.score) >= table.rules.winning_score - 70 or table.is_last_hand
    )
    if table.is_team_bidding:
        theirs = sum(map(table.contract, table.rules.rivals_of(side)))
        has_room = theirs + table.rules.blind_contract < TRICKS_IN_A_HAND
        return BLIND if about_to_lose and has_room else LOOK
    partner_bid = table.partner_bid(view.seat)
    has_cover = table.rules.has_partners and (partner_bid is None or TRICKS_BID[partner_bid] >= 3)
    desperate = about_to_lose and table.behind(view.seat) >= DESPERATELY_BEHIND
    return BLIND if desperate and has_cover else LOOK


def bid(reading: Reading) -> Bid:
    table = reading.table
    if table.is_team_bidding and reading.partner_bid is None:
        return count_of(likely_tricks(reading)).move
    numbers = [bid for bid in reading.legal if bid != NIL]
    if not numbers:
        return NIL
    tricks = _sides_tricks(reading) if table.is_team_bidding else _own_tricks(reading)
    wanted = _stretch_for_200(reading, tricks) or tricks - _caution(reading)
    number = min(numbers, key=lambda bid: abs(int(bid) - wanted))
    if NIL in reading.legal and _nil_pays(reading, tricks, int(number)):
        number = NIL
    return _stretch_to_survive(reading, number, tricks)


def _stretch_to_survive(reading: Reading, usual: Bid, tricks: float) -> Bid:
    """The last bidder goes higher if that stops a rival from winning, and the cards may bear it."""
    table = reading.table
    if table.after(usual).is_bidding or not loses_the_match(reading, usual):
        return usual
    unbid = TRICKS_IN_A_HAND - sum(map(table.contract, table.rules.sides))
    most = min(unbid, tricks + MOST_STRETCH)
    bolder = [bid for bid in reading.legal if TRICKS_BID[usual] < TRICKS_BID[bid] <= most]
    return next((bid for bid in bolder if not loses_the_match(reading, bid)), usual)


def _sides_tricks(reading: Reading) -> float:
    """Its own and its partner's count, less a little if the others have bid high."""
    tricks = likely_tricks(reading) + tricks_in(COUNTS[reading.partner_bid or ""])
    theirs = sum(map(reading.table.contract, reading.rivals))
    return tricks - 0.25 * (tricks + theirs - 12) if theirs else tricks


def _own_tricks(reading: Reading) -> float:
    """Allowing for the earlier bids."""
    tricks = likely_tricks(reading)
    earlier = [TRICKS_BID[bid] for bid in reading.table.bids if bid]
    surplus = sum(earlier) - len(earlier) * (12 - tricks) / 3
    return tricks - 0.18 * surplus


def _caution(reading: Reading) -> float:
    """Bid short of the count when overtricks are harmless, and up to it when they are not."""
    table, rules = reading.table, reading.table.rules
    is_near_a_penalty = table.standing.bags[reading.side] >= rules.bag_limit - 3
    for_bags = 0.45 if not rules.bags_count else 0.05 if is_near_a_penalty else 0.25
    for_sets = 0.3 * rules.two_sets_lose + 0.5 * table.is_on_its_last_set(reading.side)
    return for_bags + for_sets + 0.35 * rules.bids_as_teams  # one bid carries two hands' doubts


def _stretch_for_200(reading: Reading, tricks: float) -> int | None:
    """The bonus is worth a contract that makes less than half the time."""
    table = reading.table
    if reading.partner_bid is None or not table.rules.ten_scores_200:
        return None
    if table.is_on_its_last_set(reading.side):
        return None
    missing = 10 - TRICKS_BID[reading.partner_bid]
    return missing if missing - 1.3 <= tricks <= missing + 1 else None


def _nil_pays(reading: Reading, tricks: float, number: int) -> bool:
    rules = reading.table.rules
    chance = _nil_chance_after_passing(reading)
    if reading.partner_bid_nil or not chance:
        return False
    if _winner_if_all_make(reading, str(number)) is reading.side and tricks >= number - 0.5:
        return False
    if rules.bidding == "suicide":
        # Whoever does not bid Nil here makes their partner bid it, on unknown cards.
        return chance > 0.25 and tricks < 4.2
    cover = TRICKS_BID[reading.partner_bid] if reading.partner_bid else AVERAGE_BID
    chance += 0.03 * (cover - AVERAGE_BID) if rules.has_partners else -0.12
    # A style such as Whiz can force a number that the cards will not bear.
    overbid = max(number - tricks - 1, 0)
    return chance > 0.5 + 22 / rules.nil_bonus(NIL) - 0.15 * overbid


def _nil_chance_after_passing(reading: Reading) -> float:
    passes = reading.table.rules.cards_passed(NIL)
    for _ in range(passes):
        reading = without(reading, worst_for_nil(reading))
    return nil_chance(reading) * (1 - RISK_OF_A_CARD_BACK) ** passes


def loses_the_match(reading: Reading, bid: Bid) -> bool:
    """Say whether a rival wins the match if every bid is made."""
    return _winner_if_all_make(reading, bid) in reading.rivals


def _winner_if_all_make(reading: Reading, bid: Bid) -> Side | None:
    return Projection.on_course(reading.table.after(bid)).winner
