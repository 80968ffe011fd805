"""What follows from a `Position`. Like `features`, this keeps to what numba can compile."""

from typing import NamedTuple

from game.engine.rules import FLOOR

from .position import (
    BLIND_BID,
    FREE_BAGS,
    FREE_LEAD,
    NIL_BID,
    NIL_HELPS,
    NO_BID,
    TARGET,
    TARGETS,
    TEN_FOR_200,
    TRUMPS,
    Position,
)

ALL = -1  # every bit set


class Outlook(NamedTuple):
    """A team's hand so far. The two scores assume no more bags, and no change to its Nils."""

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
    teams: tuple[Outlook, Outlook]


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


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


def stake(bid: int) -> int:
    return 200 if bid == BLIND_BID else 100 if bid == NIL_BID else 0


def contract(p: Position, team: int) -> int:
    return tricks_bid(p.bids[team]) + tricks_bid(p.bids[team + 2])


def needs(p: Position, team: int) -> int:
    missing = contract(p, team)
    for seat in (team, team + 2):
        if p.rules[NIL_HELPS] or not is_nil(p.bids[seat]):
            missing -= p.won[seat]
    return missing


def reward(p: Position, tricks: int) -> int:
    return 200 if tricks >= 10 and p.rules[TEN_FOR_200] else 10 * tricks


def outlook(p: Position, team: int) -> Outlook:
    bid, missing = contract(p, team), needs(p, team)
    overtricks = p.won[team] + p.won[team + 2] - bid + max(missing, 0)
    bags = 0 if p.rules[FREE_BAGS] else p.bags[team] + overtricks
    score = p.score[team] + bags - p.bags[team] - 100 * (bags // 10)
    for seat in (team, team + 2):
        if is_nil(p.bids[seat]):
            score += stake(p.bids[seat]) * (-1 if p.won[seat] else 1)
        elif p.bids[seat] == NO_BID and seat:
            score += 30  # a typical bid
    return Outlook(bid, missing, bags, score + reward(p, bid), score - 10 * bid)


def verdict(p: Position, ours: int, theirs: int) -> int:
    """1 if these scores win the match, -1 if they lose it, and 0 if it goes on."""
    within_bounds = max(ours, theirs) < TARGETS[p.rules[TARGET]] and min(ours, theirs) > FLOOR
    if ours == theirs or within_bounds:
        return 0
    return 1 if ours > theirs else -1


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
        elif (seat ^ ahead) & 1 and best >> 4 == led:
            if suit == led:
                ducked[4 * seat + led] |= ALL << ((best & 15) + 1)
            else:
                ducked[4 * seat + TRUMPS] = ALL
    place, left = len(p.cards) & 3, 13 - (len(p.cards) >> 2)
    if place == 0:
        led = best = ahead = -1
    teams = (outlook(p, 0), outlook(p, 1))
    return Facts(
        unseen, played, void, leads, discards, ducked, place, led, best, ahead, left, teams
    )


def may_lead_trumps(p: Position, f: Facts) -> bool:
    broken = (f.unseen[TRUMPS] | p.hand[TRUMPS]).bit_count() < p.sizes[TRUMPS]
    return broken or p.rules[FREE_LEAD] > 0


def is_distinct(p: Position, f: Facts, card: int) -> bool:
    """Whether a card differs from the next one down in the hand. Equals are weighed only once."""
    suit, height = card >> 4, card & 15
    lower = p.hand[suit] & ((1 << height) - 1)
    between = f.unseen[suit] | (1 << (f.best & 15) if f.best >> 4 == suit else 0)
    return lower == 0 or above(between, highest(lower)) != above(between, height)
