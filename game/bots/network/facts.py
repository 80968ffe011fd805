"""What follows from a `Position`. Like `features`, this keeps to what numba can compile."""

from typing import NamedTuple

from game.engine.rules import FLOOR
from game.engine.scoring import Result, forfeit, itemise, reward

from .position import BLIND_BID, NIL_BID, NO_BID, TRUMPS, Position

NOBODY = -1
ALL = -1  # every bit set
TYPICAL_BID = 30  # in points, for a seat that has yet to bid


class SideTotals(NamedTuple):
    """A side's hand so far. The two scores assume no more bags, and no change to its Nils."""

    contract: int
    needs: int
    bags: int
    if_made: int
    if_set: int


class Facts(NamedTuple):
    """What follows from the cards played. A set of cards is a bit mask within one suit."""

    unseen: list[int]  # by suit
    played: list[int]  # by 4 * seat + suit, like the next four
    void: list[int]
    leads: list[int]
    discards: list[int]
    ducked: list[int]  # the cards with which the seat could have beaten an opponent, and did not
    place: int  # in the trick
    led: int  # -1 when on lead, like the next two
    best: int
    ahead: int
    left: int  # tricks
    sides: list[SideTotals]
    chief_rival: int


def highest(cards: int) -> int:
    return int(cards).bit_length() - 1


def lowest(cards: int) -> int:
    return highest(cards & -cards)


def above(cards: int, height: int) -> int:
    return (cards >> (height + 1)).bit_count()


def below(cards: int, height: int) -> int:
    return (cards & ((1 << height) - 1)).bit_count()


def beats(card: int, best: int) -> bool:
    return card > best if card >> 4 == best >> 4 else card >> 4 == TRUMPS


def is_nil(bid: int) -> bool:
    return bid in (NIL_BID, BLIND_BID)


def tricks_bid(bid: int) -> int:
    return bid if 0 < bid < BLIND_BID else 0


def nil_bonus(p: Position, bid: int) -> int:
    return p.terms.nil_value * (2 if bid == BLIND_BID else 1 if bid == NIL_BID else 0)


def cards_passed(p: Position, seat: int) -> int:
    """How many cards the seat's bid sends each way."""
    if not is_nil(p.bids[seat]) or is_nil(p.bids[seat ^ 2]):
        return 0
    return p.terms.blind_passes if p.bids[seat] == BLIND_BID else p.terms.nil_passes


def needs(p: Position, side: int) -> int:
    missing = 0
    for seat in range(side, 4, p.terms.sides):
        missing += tricks_bid(p.bids[seat])
        if p.terms.nil_helps or not is_nil(p.bids[seat]):
            missing -= p.won[seat]
    return missing


def result(p: Position, side: int, more_tricks: int) -> Result:
    """The side's score, should it take that many more tricks toward its contract."""
    contract = nil_points = 0
    taken = more_tricks
    for seat in range(side, 4, p.terms.sides):
        contract += tricks_bid(p.bids[seat])
        taken += p.won[seat]
        nil_points += nil_bonus(p, p.bids[seat]) * (-1 if p.won[seat] else 1)
    counted, limit = contract - needs(p, side) + more_tricks, p.terms.bag_limit
    prize = reward(contract, p.terms.ten_for_200 > 0)
    return itemise(contract, prize, counted, taken, nil_points, p.bags[side], limit, 1)


def side_totals(p: Position, side: int) -> SideTotals:
    missing = needs(p, side)
    made = result(p, side, max(missing, 0))
    if_made = p.score[side] + made.points
    for seat in range(side, 4, p.terms.sides):
        if seat and p.bids[seat] == NO_BID:
            if_made += TYPICAL_BID
    if_set = if_made - made.contract_points - forfeit(made.contract)
    return SideTotals(made.contract, missing, p.bags[side] + made.new_bags, if_made, if_set)


def match_winner(scores: list[int], target: int) -> int:
    """The place of the winning score, or NOBODY, in the matches that the networks know."""
    high = max(scores)
    if scores.count(high) > 1 or (high < target and min(scores) > FLOOR):
        return NOBODY
    return scores.index(high)


def verdict(p: Position, f: Facts, ours: int, chief_rivals: int) -> int:
    """1 if these scores win the match, -1 if they lose it, and 0 if it goes on."""
    scores = [side.if_made for side in f.sides]
    scores[0], scores[f.chief_rival] = ours, chief_rivals
    winner = match_winner(scores, p.terms.target)
    return 0 if winner == NOBODY else -1 if winner else 1


def sure_trumps(p: Position, f: Facts) -> int:
    higher = sure = 0
    for height in range(highest(p.hand[TRUMPS] | f.unseen[TRUMPS]), -1, -1):
        if p.hand[TRUMPS] >> height & 1:
            sure += higher == 0
            higher = max(higher - 1, 0)
        else:
            higher += f.unseen[TRUMPS] >> height & 1
    return sure


def gather(p: Position) -> Facts:
    unseen = [((1 << p.sizes[suit]) - 1) ^ p.hand[suit] for suit in range(4)]
    played, void, leads, discards, ducked = [0] * 16, [0] * 16, [0] * 16, [0] * 16, [0] * 16
    led = best = ahead = -1
    for n in range(len(p.cards)):
        card, seat = int(p.cards[n]), int(p.players[n])
        suit, bit = card >> 4, 1 << (card & 15)
        unseen[suit] ^= bit
        played[4 * seat + suit] |= bit
        if n & 3 == 0:
            led, best, ahead = suit, card, seat
            leads[4 * seat + suit] += 1
            continue
        if suit != led:
            void[4 * seat + led] = 1
            discards[4 * seat + suit] += 1
        if beats(card, best):
            best, ahead = card, seat
        elif (seat - ahead) % p.terms.sides and best >> 4 == led:
            if suit == led:
                ducked[4 * seat + led] |= ALL << ((best & 15) + 1)
            else:
                ducked[4 * seat + TRUMPS] = ALL
    place, left = len(p.cards) & 3, 13 - (len(p.cards) >> 2)
    if place == 0:
        led = best = ahead = -1
    sides = [side_totals(p, side) for side in range(p.terms.sides)]
    chief = 1
    for side in range(2, p.terms.sides):
        if sides[side].if_made > sides[chief].if_made:
            chief = side
    return Facts(
        unseen, played, void, leads, discards, ducked, place, led, best, ahead, left, sides, chief
    )


def may_lead_trumps(p: Position, f: Facts) -> bool:
    broken = (f.unseen[TRUMPS] | p.hand[TRUMPS]).bit_count() < p.sizes[TRUMPS]
    return broken or p.terms.free_lead > 0


def is_distinct(p: Position, f: Facts, card: int) -> bool:
    """Whether a card differs from the next one down in the hand. Equals are weighed only once."""
    suit, height = card >> 4, card & 15
    lower = p.hand[suit] & ((1 << height) - 1)
    between = f.unseen[suit] | (1 << (f.best & 15) if f.best >> 4 == suit else 0)
    return lower == 0 or above(between, highest(lower)) != above(between, height)
