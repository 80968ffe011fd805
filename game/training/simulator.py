"""The rules again, on integer arrays, for numba to compile. A test holds them to the engine's.

A table is one row of integers, laid out by the offsets below.
"""

from typing import Any, TypeAlias

import numpy as np

from game.bots.facts import (
    Facts,
    above,
    beats,
    below,
    contract,
    highest,
    is_distinct,
    lowest,
    may_lead_trumps,
    needs,
    reward,
    stake,
    tricks_bid,
    verdict,
)
from game.bots.features import Buffer
from game.bots.position import (
    BIDDING,
    BLIND_ALWAYS,
    BLIND_BEHIND,
    BLIND_BID,
    FREE_BAGS,
    LOOKING,
    NIL_BID,
    NIL_RULE,
    NO_BID,
    NO_NIL,
    TRUMPS,
    Position,
    rule_codes,
)
from game.engine.rules import FAR_BEHIND, Rules

Row: TypeAlias = Any

RULES, SIZES, SCORE, BAGS = 0, 8, 12, 14  # these last from hand to hand
DEALER, TURN, LOOKED, BIDS_MADE, PLAYED = range(16, 21)
BIDS, WON, HANDS, CARDS, PLAYERS, ROW_WIDTH = 21, 25, 29, 45, 97, 149
BOARD, WHIZ, MIRROR, SUICIDE = 1, 2, 3, 4
HIDDEN_WIDTH = 88


def new_table(rules: Rules) -> Row:
    row = np.zeros(ROW_WIDTH, np.int64)
    row[RULES:SIZES] = rule_codes(rules)
    row[SIZES:SCORE] = [len(cards) for cards in rules.pack.suits.values()]
    return row


def deal(row: Row, dealer: int, cards: Row) -> None:
    row[DEALER:] = 0
    row[DEALER], row[TURN] = dealer, (dealer + 1) & 3
    row[BIDS:WON] = NO_BID
    for n in range(52):
        row[HANDS + 4 * (n // 13) + (cards[n] >> 4)] |= 1 << (cards[n] & 15)


def from_seat(row: Row, at: int, size: int, me: int) -> list[int]:
    return [row[at + (me + step) % size] for step in range(size)]


def position(row: Row, me: int, face_down: bool) -> Position:
    return Position(
        row[RULES:SIZES],
        row[SIZES:SCORE],
        [0 if face_down else row[HANDS + 4 * me + suit] for suit in range(4)],
        face_down,
        from_seat(row, BIDS, 4, me),
        row[CARDS : CARDS + row[PLAYED]],
        (row[PLAYERS : PLAYERS + row[PLAYED]] - me) & 3,
        from_seat(row, WON, 4, me),
        from_seat(row, SCORE, 2, me),
        from_seat(row, BAGS, 2, me),
    )


def lowest_bid(row: Row) -> int:
    partner = row[BIDS + (row[TURN] + 2) % 4]
    if row[RULES + BIDDING] == BOARD and partner != NO_BID and tricks_bid(partner) < 4:
        return 4 - tricks_bid(partner)
    return 1 if row[RULES + NIL_RULE] == NO_NIL else NIL_BID


def may_bid_blind(row: Row) -> bool:
    if row[BIDS_MADE] == 4 or row[LOOKED] or lowest_bid(row) != NIL_BID:
        return False
    rule = row[RULES + NIL_RULE]
    return bool(rule == BLIND_ALWAYS or (rule == BLIND_BEHIND and behind(row) >= FAR_BEHIND))


def behind(row: Row) -> int:
    return int(row[SCORE + (row[TURN] + 1) % 2] - row[SCORE + row[TURN] % 2])


def distinct_moves(row: Row, p: Position, f: Facts) -> list[int]:
    if p.face_down:
        return [LOOKING, BLIND_BID]
    if row[BIDS_MADE] < 4:
        style, trumps = p.rules[BIDDING], p.hand[TRUMPS].bit_count()
        if style == WHIZ and trumps:
            return [NIL_BID, trumps]
        if style in (WHIZ, MIRROR):
            return [trumps]
        if style == SUICIDE:
            nil, numbers = p.bids[2] != NIL_BID, p.bids[2] <= NIL_BID
            return [bid for bid in range(14) if (nil if bid == NIL_BID else numbers and bid >= 4)]
        return list(range(lowest_bid(row), 14))
    first, last = 0, TRUMPS
    if f.place and p.hand[f.led]:
        first = last = f.led
    elif not (f.place or may_lead_trumps(p, f)) and p.hand[0] | p.hand[1] | p.hand[2]:
        last = TRUMPS - 1
    return [
        card
        for card in range(16 * first, 16 * last + 16)
        if p.hand[card >> 4] >> (card & 15) & 1 and is_distinct(p, f, card)
    ]


def apply(row: Row, move: int) -> None:
    seat = row[TURN]
    if row[BIDS_MADE] < 4:
        row[LOOKED] = move == LOOKING
        if move != LOOKING:
            row[BIDS + seat] = move
            row[BIDS_MADE] += 1
            row[TURN] = (seat + 1) & 3
        return
    n = row[PLAYED]
    row[HANDS + 4 * seat + (move >> 4)] ^= 1 << (move & 15)
    row[CARDS + n], row[PLAYERS + n], row[PLAYED], row[TURN] = move, seat, n + 1, (seat + 1) & 3
    if n & 3 == 3:
        top = n - 3
        for each in range(n - 2, n + 1):
            if beats(row[CARDS + each], row[CARDS + top]):
                top = each
        row[TURN] = row[PLAYERS + top]
        row[WON + row[TURN]] += 1


def settle(row: Row) -> tuple[int, int]:
    """Score a finished hand. Gives North-South's margin, and their verdict on the match."""
    p, margin = position(row, 0, False), 0
    for team in range(2):
        bid, missing = contract(p, team), needs(p, team)
        overtricks = p.won[team] + p.won[team + 2] - bid + max(missing, 0)
        points = overtricks + (-10 * bid if missing > 0 else reward(p, bid))
        for seat in (team, team + 2):
            points += stake(p.bids[seat]) * (-1 if p.won[seat] else 1)
        bags = 0 if p.rules[FREE_BAGS] else overtricks
        margin += (points - 10 * bags) * (1 - 2 * team)
        penalties, row[BAGS + team] = divmod(p.bags[team] + bags, 10)
        row[SCORE + team] += points - 100 * penalties
    return margin, verdict(p, row[SCORE], row[SCORE + 1])


def describe_hidden(row: Row, f: Facts, suit: int, out: Buffer, at: int) -> None:
    """Who really holds a suit's cards. Only the critic sees this."""
    hands = [row[HANDS + 4 * ((row[TURN] + seat) & 3) + suit] for seat in range(4)]
    live = hands[0] | hands[1] | hands[2] | hands[3]
    out[at], out[at + 1] = suit == TRUMPS, suit == f.led
    out[at + 2], out[at + 3] = live.bit_count() / 8, f.best >> 4 == suit
    for seat in range(4):
        held, to = hands[seat], at + 4 + 21 * seat
        for height in range(16):
            if held >> height & 1:
                if above(live, height) < 6:
                    out[to + above(live, height)] = 1
                if below(live, height) < 5:
                    out[to + 6 + below(live, height)] = 1
        out[to + 11 + min(held.bit_count(), 4)] = 1
        out[to + 16] = held.bit_count() / 4
        if held:
            out[to + 17] = below(live, lowest(held)) / 4
            out[to + 18] = above(live, highest(held)) / 4
        if f.best >> 4 == suit:
            out[to + 19] = above(held, f.best & 15) > 0
            out[to + 20] = below(held, f.best & 15) > 0
