"""What the expert's network sees. The trainer compiles these same functions with numba.

That is why they keep to integers, loops and writes into a zeroed buffer. A card's rank counts
only among the cards still to be played, so one network serves every deck and every trick.
Changing a feature or its place means training again.
"""

from typing import Any, TypeAlias

from .facts import (
    Facts,
    above,
    beats,
    below,
    highest,
    is_nil,
    lowest,
    may_lead_trumps,
    reward,
    stake,
    tricks_bid,
    verdict,
)
from .position import (
    BIDDING,
    BLIND_BID,
    DECK,
    FREE_BAGS,
    LOOKING,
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


def clip(value: float, limit: float) -> float:
    return -limit if value < -limit else limit if value > limit else value


def describe_table(p: Position, f: Facts, out: Buffer) -> None:
    """The seats, the teams, the stage of the hand, how each outcome leaves the match, the rules."""
    for seat in range(4):
        describe_seat(p, f, seat, out, SEAT_WIDTH * seat)
    for team in range(2):
        describe_team(p, f, team, out, 4 * SEAT_WIDTH + TEAM_WIDTH * team)
    at = 4 * SEAT_WIDTH + 2 * TEAM_WIDTH
    bidding = p.bids[0] == NO_BID
    out[at + (4 + p.face_down if bidding else f.place)] = 1
    out[at + 5 + f.left] = 1
    out[at + 19] = f.left / 13
    us, them = f.teams
    spare = f.left - max(us.needs, 0) - max(them.needs, 0)
    out[at + 20 + min(max(spare + 1, 0), 5)] = 1
    out[at + 26] = spare / 5
    out[at + 27] = clip((p.score[0] - p.score[1]) / 200, 2.5)
    for outcome in range(4):
        ours = us.if_made if outcome < 2 else us.if_set
        theirs = them.if_set if outcome & 1 else them.if_made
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
    out[at + 46] = may_lead_trumps(p, f)
    out[at + 47] = p.rules[DECK] > 0
    out[at + 48] = p.rules[DECK] == 3
    if f.place:
        out[at + 49] = above(f.unseen[f.best >> 4], f.best & 15) == 0
        out[at + 50] = above(f.unseen[f.best >> 4], f.best & 15) / 6
        out[at + 51] = f.best >> 4 != f.led


def describe_seat(p: Position, f: Facts, seat: int, out: Buffer, at: int) -> None:
    """Its bid, its tricks, its voids and its part in this trick."""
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
    """The tricks it needs and can spare, its bags, and how near it is to going out."""
    bid, missing, bags, if_made, _ = f.teams[team]
    out[at + min(max(missing + 1, 0), 6)] = 1
    out[at + 7] = missing / 4
    if missing > 0:
        out[at + 8 + min(max(f.left - missing + 1, 0), 4)] = 1
    out[at + 13] = reward(p, bid) / 70
    out[at + 14] = bags % 10 / 5
    if bags >= 6:
        out[at + 9 + min(bags, 10)] = 1
    target = TARGETS[p.rules[TARGET]]
    out[at + 20] = (target - p.score[team]) / 300
    short = target - if_made
    out[at + 21] = max(1 - max(short, 0) / 150, 0.0)
    out[at + 22] = max(1 - short / 8, 0.0) if short > 0 else 0.0
    out[at + 23] = max(-p.score[team] / 150, 0.0)


def describe_suit(p: Position, f: Facts, suit: int, out: Buffer, at: int) -> None:
    """The mover's cards from the top and the bottom, the lengths, and what each seat has shown."""
    if p.face_down:
        return
    mine, unseen = p.hand[suit], f.unseen[suit]
    live, length = (mine | unseen).bit_count(), mine.bit_count()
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
        out[to + 1] = (f.ducked[key] & unseen).bit_count() / 4
        shown = f.played[key]
        if shown:
            out[to + 2] = shown.bit_count() / 2
            out[to + 3] = f.leads[key]
            out[to + 4] = f.discards[key] / 2
            top = highest(shown)
            out[to + 5] = below(unseen, lowest(shown)) / 4
            out[to + 6] = above(unseen, top) / 4
            out[to + 7] = top / p.sizes[suit]


def describe_card(p: Position, f: Facts, card: int, out: Buffer, at: int) -> None:
    """Its rank among the unseen cards and the mover's own, and what it does to the trick."""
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
    out[at + 14] = mine_under.bit_count() / 3
    out[at + 15] = mine_over.bit_count() / 3
    out[at + 16] = (mine.bit_count() - mine_under.bit_count() - mine_over.bit_count() - 1) / 2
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
        out[at + 22 + seat] = (over & ~f.ducked[4 * seat + suit]).bit_count() == 0
        if shown:
            out[at + 25 + seat] = height < lowest(shown)


def describe_bid(p: Position, f: Facts, bid: int, out: Buffer, at: int) -> None:
    """Its size, the totals that it makes, and whether making it would end the match."""
    at += 29  # past a card's features
    if bid == LOOKING:
        return
    tricks = tricks_bid(bid)
    us, them = f.teams
    ours = us.contract + tricks
    out[at + (10 if bid == BLIND_BID else min(bid, 9))] = 1
    out[at + 11] = tricks / 3
    out[at + 12] = max(ours + them.contract - 11, 0) / 2
    out[at + 13] = reward(p, ours) == 200
    out[at + 14] = max(tricks - 6, 0) / 2
    score, theirs = us.if_made + reward(p, ours) - reward(p, us.contract) + stake(bid), them.if_made
    ends = verdict(p, score, theirs)
    out[at + 15] = ends > 0
    out[at + 16] = ends < 0
    if ends:
        out[at + 17] = clip((score - theirs) / 20, 1.5)
    out[at + 18] = max(1 - abs(TARGETS[p.rules[TARGET]] - score) / 30, 0.0)


def describe(
    p: Position, f: Facts, moves: list[int], table: Buffer, suits: Buffer, options: Buffer
) -> None:
    describe_table(p, f, table)
    for suit in range(4):
        describe_suit(p, f, suit, suits, SUIT_WIDTH * suit)
    for n, move in enumerate(moves):
        if p.bids[0] == NO_BID:
            describe_bid(p, f, move, options, MOVE_WIDTH * n)
        else:
            describe_card(p, f, move, options, MOVE_WIDTH * n)
