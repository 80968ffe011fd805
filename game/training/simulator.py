"""The rules of play again, on one NumPy record, for numba to compile.

A test holds them to the engine's, move for move. Scoring is the engine's own.
"""

from typing import Any, TypeAlias

import numpy as np

from game.bots.network.facts import (
    Facts,
    beats,
    cards_passed,
    is_distinct,
    match_winner,
    may_lead_trumps,
    result,
    tricks_bid,
)
from game.bots.network.position import (
    BIDDING,
    BLIND_BID,
    FACE_DOWN,
    LOOKING,
    NIL_BID,
    NO_BID,
    PASSING,
    PLAYING,
    TRUMPS,
    Position,
    Terms,
    terms,
)
from game.engine.bidding import BOARD
from game.engine.rules import CHOICES, FAR_BEHIND, Rules

State: TypeAlias = Any  # one record of STATE, or an array of them

BOARD_STYLE, WHIZ, MIRROR, SUICIDE = map(
    CHOICES["bidding"].index, ("board", "whiz", "mirror", "suicide")
)
BLIND_ALWAYS, BLIND_BEHIND = map(CHOICES["nil"].index, ("blind", "behind"))
CLUBS = 1
STATE = np.dtype([
    ("terms", [(name, int) for name in Terms._fields]),
    ("sizes", int, 4),
    ("score", int, 4),  # by side, like the bags
    ("bags", int, 4),
    ("dealer", int),
    ("turn", int),
    ("stage", int),
    ("looked", int),
    ("bids", int, 4),
    ("won", int, 4),
    ("hands", int, (4, 4)),  # a mask for each seat and suit, like the next
    ("given", int, (4, 4)),
    ("to_give", int, 4),
    ("played", int),
    ("cards", np.int8, 52),
    ("players", np.int8, 52),
])  # fmt: skip


def new_match(rules: Rules) -> State:
    state = np.zeros(1, STATE).view(np.recarray)
    state.terms = terms(rules)
    state.sizes = [len(cards) for cards in rules.pack.suits.values()]
    return state[0]


def deal(state: State, dealer: int, cards: Any) -> None:
    state.dealer, state.turn, state.stage = dealer, (dealer + 1) & 3, BIDDING
    state.looked = state.played = 0
    state.bids[:], state.won[:], state.hands[:], state.given[:] = NO_BID, 0, 0, 0
    for n in range(52):
        state.hands[n // 13, cards[n] >> 4] |= 1 << (cards[n] & 15)


def from_seat(values: Any, size: int, me: int) -> list[int]:
    return [values[(me + step) % size] for step in range(size)]


def terms_of(state: State) -> Terms:
    """numba cannot return a record inside a tuple."""
    t = state.terms
    return Terms(
        t.sides, t.target, t.promoted, t.bidding, t.nil, t.nil_allowed, t.nil_value, t.nil_helps,
        t.bag_limit, t.ten_for_200, t.free_lead, t.club_opens, t.nil_passes, t.blind_passes,
    )  # fmt: skip


def position(state: State, me: int, face_down: bool) -> Position:
    return Position(
        terms_of(state),
        state.sizes[:],
        FACE_DOWN if face_down else state.stage,
        [0 if face_down else state.hands[me, suit] for suit in range(4)],
        state.given[me],
        state.given[me ^ 2],
        state.to_give[me],
        from_seat(state.bids, 4, me),
        [int(state.cards[n]) for n in range(state.played)],
        [(state.players[n] - me) & 3 for n in range(state.played)],
        from_seat(state.won, 4, me),
        from_seat(state.score, state.terms.sides, me),
        from_seat(state.bags, state.terms.sides, me),
    )


def partner_bid(state: State) -> int:
    return int(state.bids[state.turn ^ 2]) if state.terms.sides == 2 else NO_BID


def lowest_bid(state: State) -> int:
    partner = partner_bid(state)
    if state.terms.bidding == BOARD_STYLE and partner != NO_BID and tricks_bid(partner) < BOARD:
        return BOARD - tricks_bid(partner)
    return NIL_BID if state.terms.nil_allowed else 1


def may_bid_blind(state: State) -> bool:
    if state.stage != BIDDING or state.looked or lowest_bid(state) != NIL_BID:
        return False
    rule = state.terms.nil
    return bool(rule == BLIND_ALWAYS or (rule == BLIND_BEHIND and behind(state) >= FAR_BEHIND))


def behind(state: State) -> int:
    scores = from_seat(state.score, state.terms.sides, state.turn)
    return max(scores[1:]) - scores[0]


def distinct_bids(state: State, trumps: int) -> list[int]:
    style, partner = state.terms.bidding, partner_bid(state)
    if style == WHIZ and trumps:
        return [NIL_BID, trumps]
    if style in (WHIZ, MIRROR):
        return [trumps]
    if style == SUICIDE:
        nil, numbers = partner != NIL_BID, partner <= NIL_BID
        return [bid for bid in range(14) if (nil if bid == NIL_BID else numbers and bid >= BOARD)]
    return list(range(lowest_bid(state), 14))


def distinct_moves(state: State, p: Position, f: Facts) -> list[int]:
    if p.stage == FACE_DOWN:
        return [LOOKING, BLIND_BID]
    if p.stage == BIDDING:
        return distinct_bids(state, p.hand[TRUMPS].bit_count())
    first, last = 0, TRUMPS
    if p.stage == PLAYING:
        if p.terms.club_opens and not state.played:
            return [16 * CLUBS]
        if f.place and p.hand[f.led]:
            first = last = f.led
        elif not (f.place or may_lead_trumps(p, f)) and p.hand[0] | p.hand[1] | p.hand[2]:
            last = TRUMPS - 1
    return [
        card
        for card in range(16 * first, 16 * last + 16)
        if p.hand[card >> 4] >> (card & 15) & 1 and is_distinct(p, f, card)
    ]


def step(state: State, move: int) -> None:
    if state.stage == BIDDING:
        bid(state, move)
    elif state.stage == PASSING:
        give(state, move)
    else:
        play(state, move)


def bid(state: State, move: int) -> None:
    state.looked = move == LOOKING
    if move == LOOKING:
        return
    state.bids[state.turn] = move
    if state.turn != state.dealer:
        state.turn = (state.turn + 1) & 3
        return
    p = position(state, 0, False)
    for seat in range(4):
        state.to_give[seat] = cards_passed(p, seat) + cards_passed(p, seat ^ 2)
    next_pass_or_lead(state)


def give(state: State, card: int) -> None:
    seat, suit, bit = state.turn, card >> 4, 1 << (card & 15)
    state.hands[seat, suit] ^= bit
    state.hands[seat ^ 2, suit] ^= bit
    state.given[seat, suit] |= bit
    state.to_give[seat] -= 1
    next_pass_or_lead(state)


def next_pass_or_lead(state: State) -> None:
    for place in range(1, 5):
        bidder = (state.dealer + place) & 3
        for seat in (bidder, bidder ^ 2):
            if state.to_give[seat] and not tricks_bid(state.bids[bidder]):
                state.stage, state.turn = PASSING, seat
                return
    state.stage, state.turn = PLAYING, (state.dealer + 1) & 3
    for seat in range(4):
        if state.terms.club_opens and state.hands[seat, CLUBS] & 1:
            state.turn = seat


def play(state: State, card: int) -> None:
    seat, n = state.turn, state.played
    state.hands[seat, card >> 4] ^= 1 << (card & 15)
    state.cards[n], state.players[n], state.played, state.turn = card, seat, n + 1, (seat + 1) & 3
    if n & 3 == 3:
        top = n - 3
        for each in range(n - 2, n + 1):
            if beats(state.cards[each], state.cards[top]):
                top = each
        state.turn = state.players[top]
        state.won[state.turn] += 1


def settle(state: State, margins: Any, made: Any, overtricks: Any) -> int:
    """Score a finished hand, and fill in the arrays by side. Gives the match's winner, if any."""
    p, sides = position(state, 0, False), state.terms.sides
    results = [result(p, side, 0) for side in range(sides)]
    total = sum([each.worth for each in results])
    for side, each in enumerate(results):
        margins[side] = each.worth - (total - each.worth) / (sides - 1)
        made[side], overtricks[side] = each.made, each.overtricks
        state.score[side] += each.points
        state.bags[side] = each.bags_after
    return match_winner(from_seat(state.score, sides, 0), state.terms.target)
