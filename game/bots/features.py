"""What the expert's network sees. The trainer compiles these same functions with numba.

That is why they keep to integers, loops and writes into a zeroed buffer. A card's rank counts
only among the cards still to be played, so one network serves every deck and every trick.
"""

from typing import Any, NamedTuple, TypeAlias

from game.engine.rules import FLOOR

from .position import (
    BIDDING,
    BLIND_BID,
    DECK,
    FREE_BAGS,
    FREE_LEAD,
    LOOKING,
    NIL_BID,
    NIL_HELPS,
    NIL_RULE,
    NO_BID,
    NO_NIL,
    TARGET,
    TARGETS,
    TEN_FOR_200,
    TRUMPS,
    Position,
)

Buffer: TypeAlias = Any  # an array.array when serving, a NumPy row when training

SEAT_WIDTH, TEAM_WIDTH = 17, 24
TABLE_WIDTH = 4 * SEAT_WIDTH + 2 * TEAM_WIDTH + 52
SUIT_WIDTH = 64
MOVE_WIDTH = 48
LED = 34  # the feature that marks the suit led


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


def count(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def lowest(cards: int) -> int:
    return highest(cards & -cards)


def above(cards: int, height: int) -> int:
    return count(cards >> (height + 1))


def below(cards: int, height: int) -> int:
    return count(cards & ((1 << height) - 1))


def beats(card: int, best: int) -> bool:
    return card > best if card >> 4 == best >> 4 else card >> 4 == TRUMPS


def clip(value: float, limit: float) -> float:
    return -limit if value < -limit else limit if value > limit else value


def is_nil(bid: int) -> bool:
    return bid in (NIL_BID, BLIND_BID)


def tricks_bid(bid: int) -> int:
    return bid if 0 < bid < BLIND_BID else 0


def contract(p: Position, team: int) -> int:
    return tricks_bid(p.bids[team]) + tricks_bid(p.bids[team + 2])


def needs(p: Position, team: int) -> int:
    missing = contract(p, team)
    for seat in (team, team + 2):
        if p.rules[NIL_HELPS] or not is_nil(p.bids[seat]):
            missing -= p.won[seat]
    return missing


def bags_so_far(p: Position, team: int) -> int:
    counted = contract(p, team) - max(needs(p, team), 0)
    return 0 if p.rules[FREE_BAGS] else p.bags[team] + p.won[team] + p.won[team + 2] - counted


def reward(p: Position, tricks: int) -> int:
    return 200 if tricks >= 10 and p.rules[TEN_FOR_200] else 10 * tricks


def forecast(p: Position, team: int, makes: bool) -> int:
    """The team's score after this hand if its Nils stay as they are and it takes no more bags."""
    bags = bags_so_far(p, team)
    score = p.score[team] + bags - p.bags[team] - 100 * (bags // 10)
    for seat in (team, team + 2):
        if is_nil(p.bids[seat]):
            score += (200 if p.bids[seat] else 100) * (-1 if p.won[seat] else 1)
        elif p.bids[seat] == NO_BID and seat:
            score += 30
    return score + (reward(p, contract(p, team)) if makes else -10 * contract(p, team))


def verdict(p: Position, ours: int, theirs: int) -> int:
    """1 if these scores win the match, -1 if they lose it, and 0 if it goes on."""
    if ours == theirs or (
        max(ours, theirs) < TARGETS[p.rules[TARGET]] and min(ours, theirs) > FLOOR
    ):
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
            ducked[4 * seat + (led if suit == led else TRUMPS)] |= (
                -2 << (best & 15) if suit == led else -1
            )
    place, left = len(p.cards) & 3, 13 - (len(p.cards) >> 2)
    if place == 0:
        led = best = ahead = -1
    return Facts(unseen, played, void, leads, discards, ducked, place, led, best, ahead, left)


def describe_table(p: Position, f: Facts, out: Buffer) -> None:
    for seat in range(4):
        describe_seat(p, f, seat, out, SEAT_WIDTH * seat)
    for team in range(2):
        describe_team(p, f, team, out, 4 * SEAT_WIDTH + TEAM_WIDTH * team)
    at = 4 * SEAT_WIDTH + 2 * TEAM_WIDTH
    bidding = p.bids[0] == NO_BID
    out[at + (4 + p.face_down if bidding else f.place)] = 1
    out[at + 5 + f.left] = 1
    out[at + 19] = f.left / 13
    spare = f.left - max(needs(p, 0), 0) - max(needs(p, 1), 0)
    out[at + 20 + min(max(spare + 1, 0), 5)] = 1
    out[at + 26] = spare / 5
    out[at + 27] = clip((p.score[0] - p.score[1]) / 200, 2.5)
    for outcome in range(4):
        ours, theirs = forecast(p, 0, outcome < 2), forecast(p, 1, outcome & 1 == 0)
        ends = verdict(p, ours, theirs)
        out[at + 28 + outcome] = ends
        out[at + 32 + outcome] = clip((ours - theirs) / 150, 2.0)
        if ends and outcome == 0:
            out[at + 36] = clip((ours - theirs) / 15, 1.5)
    out[at + 37 + p.rules[BIDDING]] = 1
    out[at + 42] = p.rules[NIL_RULE] == NO_NIL
    out[at + 43] = p.rules[NIL_HELPS]
    out[at + 44] = p.rules[FREE_BAGS]
    out[at + 45] = p.rules[TEN_FOR_200]
    out[at + 46] = p.rules[FREE_LEAD] or count(f.unseen[TRUMPS] | p.hand[TRUMPS]) < p.sizes[TRUMPS]
    out[at + 47] = p.rules[DECK] > 0
    out[at + 48] = p.rules[DECK] == 3
    if f.place:
        out[at + 49] = above(f.unseen[f.best >> 4], f.best & 15) == 0
        out[at + 50] = above(f.unseen[f.best >> 4], f.best & 15) / 6
        out[at + 51] = f.best >> 4 != f.led


def describe_seat(p: Position, f: Facts, seat: int, out: Buffer, at: int) -> None:
    bid, won = p.bids[seat], p.won[seat]
    if bid == NO_BID:
        return
    out[at] = 1
    if is_nil(bid):
        out[at + 1 + (won > 0)] = 1
        out[at + 3] = bid == BLIND_BID
    else:
        out[at + 3 + min(bid, 6)] = 1
        out[at + 10] = bid / 4
        out[at + 11] = (bid - won) / 3
    out[at + 12] = won / 4
    out[at + 13] = f.void[4 * seat + TRUMPS]
    if f.place:
        out[at + 14] = seat == f.ahead
        out[at + 15] = f.void[4 * seat + f.led]
        out[at + 16] = 0 < seat < 4 - f.place and is_nil(bid) and won == 0


def describe_team(p: Position, f: Facts, team: int, out: Buffer, at: int) -> None:
    missing, bags = needs(p, team), bags_so_far(p, team)
    out[at + min(max(missing + 1, 0), 6)] = 1
    out[at + 7] = missing / 4
    if missing > 0:
        out[at + 8 + min(max(f.left - missing + 1, 0), 4)] = 1
    out[at + 13] = reward(p, contract(p, team)) / 70
    out[at + 14] = bags % 10 / 5
    if bags >= 6:
        out[at + 9 + min(bags, 10)] = 1
    target = TARGETS[p.rules[TARGET]]
    out[at + 20] = (target - p.score[team]) / 300
    short = target - forecast(p, team, True)
    out[at + 21] = max(1 - max(short, 0) / 150, 0.0)
    out[at + 22] = max(1 - short / 8, 0.0) if short > 0 else 0.0
    out[at + 23] = max(-p.score[team] / 150, 0.0)


def describe_suit(p: Position, f: Facts, suit: int, out: Buffer, at: int) -> None:
    if p.face_down:
        return
    mine, unseen = p.hand[suit], f.unseen[suit]
    live, length = count(mine | unseen), count(mine)
    rest = mine
    while rest:
        height = highest(rest)
        rest ^= 1 << height
        depth = above(mine | unseen, height)
        if depth < 9:
            out[at + depth] = 1
        if live - depth <= 7:
            out[at + 8 + live - depth] = 1
    out[at + 16 + min(length, 6)] = 1
    out[at + 23] = length / 4
    out[at + 24 + min(live - length, 7)] = 1
    out[at + 32] = (live - length) / 8
    out[at + 33] = suit == TRUMPS
    out[at + LED] = suit == f.led
    if mine:
        out[at + 35] = below(unseen, lowest(mine)) / 4
        out[at + 36] = above(unseen, highest(mine)) / 4
    out[at + 37] = f.leads[suit] / 2
    if f.place and f.best >> 4 == suit:
        out[at + 38] = above(mine, f.best & 15) > 0
        out[at + 39] = below(mine, f.best & 15) > 0
    for seat in range(1, 4):
        key, to = 4 * seat + suit, at + 32 + 8 * seat
        out[to] = f.void[key] or unseen == 0
        out[to + 1] = count(f.ducked[key] & unseen) / 4
        shown = f.played[key]
        if shown:
            out[to + 2] = count(shown) / 2
            out[to + 3] = f.leads[key]
            out[to + 4] = f.discards[key] / 2
            out[to + 5] = below(unseen, lowest(shown)) / 4
            out[to + 6] = above(unseen, highest(shown)) / 4
            out[to + 7] = highest(shown) / p.sizes[suit]


def describe_card(p: Position, f: Facts, card: int, out: Buffer, at: int) -> None:
    suit, height = card >> 4, card & 15
    mine, unseen = p.hand[suit], f.unseen[suit]
    higher, lower = above(unseen, height), below(unseen, height)
    out[at + min(higher, 4)] = 1
    out[at + 5 + min(lower, 3)] = 1
    out[at + 9] = higher / 6
    out[at + 10] = lower / 6
    out[at + 11] = higher / max(higher + lower, 1)
    under = unseen & ((1 << height) - 1)
    over = unseen >> height << height
    mine_under = mine & ((1 << (highest(under) + 1)) - 1)
    mine_over = mine >> lowest(over) if over else 0
    out[at + 12] = mine_under == 0
    out[at + 13] = mine_over == 0
    out[at + 14] = count(mine_under) / 3
    out[at + 15] = count(mine_over) / 3
    out[at + 16] = (count(mine) - count(mine_under) - count(mine_over) - 1) / 2
    out[at + 17] = suit == TRUMPS
    if f.place == 0:
        out[at + 18] = 1
    elif beats(card, f.best):
        out[at + 19] = 1
        floor = f.best & 15 if f.best >> 4 == suit else -1
        out[at + 20] = above(mine & ((1 << height) - 1), floor) == 0  # the cheapest winner
    else:
        out[at + 21] = suit == f.led
        ceiling = f.best & 15 if f.best >> 4 == suit else 16
        out[at + 22] = not over or below(mine, ceiling) <= below(mine, lowest(over))  # top loser
    for seat in range(1, 4):
        shown = f.played[4 * seat + suit]
        out[at + 22 + seat] = count(over & ~f.ducked[4 * seat + suit]) == 0
        if shown:
            out[at + 25 + seat] = height < lowest(shown)


def describe_bid(p: Position, bid: int, out: Buffer, at: int) -> None:
    at += 29
    if bid == LOOKING:
        return
    tricks = tricks_bid(bid)
    ours = contract(p, 0) + tricks
    out[at + (10 if bid == BLIND_BID else min(bid, 9))] = 1
    out[at + 11] = tricks / 3
    out[at + 12] = max(ours + contract(p, 1) - 11, 0) / 2
    out[at + 13] = reward(p, ours) == 200
    out[at + 14] = max(tricks - 6, 0) / 2
    gain = (
        reward(p, ours)
        - reward(p, ours - tricks)
        + (200 if bid == BLIND_BID else 100) * is_nil(bid)
    )
    score, theirs = forecast(p, 0, True) + gain, forecast(p, 1, True)
    ends = verdict(p, score, theirs)
    out[at + 15] = ends > 0
    out[at + 16] = ends < 0
    if ends:
        out[at + 17] = clip((score - theirs) / 20, 1.5)
    out[at + 18] = max(1 - abs(TARGETS[p.rules[TARGET]] - score) / 30, 0.0)


def is_distinct(p: Position, f: Facts, card: int) -> bool:
    """Whether a card differs from the next one down in the hand. Equals are weighed only once."""
    suit, height = card >> 4, card & 15
    lower = p.hand[suit] & ((1 << height) - 1)
    between = f.unseen[suit] | (1 << (f.best & 15) if f.best >> 4 == suit else 0)
    return lower == 0 or above(between, highest(lower)) != above(between, height)


def describe(
    p: Position, f: Facts, moves: list[int], table: Buffer, suits: Buffer, options: Buffer
) -> None:
    describe_table(p, f, table)
    for suit in range(4):
        describe_suit(p, f, suit, suits, SUIT_WIDTH * suit)
    for n, move in enumerate(moves):
        if p.bids[0] == NO_BID:
            describe_bid(p, move, options, MOVE_WIDTH * n)
        else:
            describe_card(p, f, move, options, MOVE_WIDTH * n)
