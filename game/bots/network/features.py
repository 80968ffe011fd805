"""What the expert's network sees. The trainer compiles these same functions with numba.

That is why they keep to integers, loops and writes into a zeroed buffer. A card's rank counts
only among the cards still to be played, so one network serves every deck and every trick.
"""

from typing import Any, TypeAlias

from game.engine.scoring import reward

from .blocks import (
    OPTION,
    OPTION_WIDTH,
    SEAT,
    SEAT_WIDTH,
    SHOWN,
    SHOWN_WIDTH,
    SIDE,
    SIDE_WIDTH,
    SUIT,
    SUIT_WIDTH,
    TABLE,
)
from .facts import (
    Facts,
    above,
    beats,
    below,
    cards_passed,
    highest,
    is_nil,
    lowest,
    may_lead_trumps,
    nil_bonus,
    sure_trumps,
    tricks_bid,
    verdict,
)
from .position import (
    BIDDING,
    BLIND_BID,
    FACE_DOWN,
    LOOKING,
    NIL_BID,
    NO_BID,
    PASSING,
    TRUMPS,
    Position,
)

Buffer: TypeAlias = Any  # an array.array when serving, a NumPy row when training


def describe(
    p: Position, f: Facts, moves: list[int], table: Buffer, suits: Buffer, options: Buffer
) -> None:
    for seat in range(4):
        describe_seat(p, f, seat, table, TABLE.seats + SEAT_WIDTH * seat)
    for side in range(p.terms.sides):
        describe_side(p, f, side, table, TABLE.sides + SIDE_WIDTH * side)
    describe_stage(p, f, table)
    describe_match(p, f, table)
    describe_rules(p, table)
    for suit in range(0 if p.stage == FACE_DOWN else 4):
        describe_suit(p, f, suit, suits, SUIT_WIDTH * suit)
    sure = sure_trumps(p, f)
    table[TABLE.sure_trumps] = sure / 3
    for n, move in enumerate(moves):
        if p.stage <= BIDDING:
            describe_bid(p, f, move, sure, options, OPTION_WIDTH * n)
        else:
            describe_card(p, f, move, options, OPTION_WIDTH * n)


def clip(value: float, limit: float) -> float:
    return -limit if value < -limit else limit if value > limit else value


def describe_seat(p: Position, f: Facts, seat: int, out: Buffer, at: int) -> None:
    bid, won = p.bids[seat], p.won[seat]
    if bid == NO_BID:
        return
    out[at + SEAT.has_bid] = 1
    if is_nil(bid):
        out[at + SEAT.nil + (won > 0)] = 1
        out[at + SEAT.blind] = bid == BLIND_BID
        out[at + SEAT.passed] = cards_passed(p, seat)
    else:
        out[at + SEAT.bid + min(bid, 6) - 1] = 1
        out[at + SEAT.bid_size] = bid / 4
        out[at + SEAT.short] = (bid - won) / 3
    out[at + SEAT.won] = won / 4
    out[at + SEAT.out_of_trumps] = f.void[4 * seat + TRUMPS]
    if f.place:
        out[at + SEAT.ahead] = seat == f.ahead
        out[at + SEAT.out_of_led] = f.void[4 * seat + f.led]
        out[at + SEAT.nil_to_play] = 0 < seat < 4 - f.place and is_nil(bid) and won == 0


def describe_side(p: Position, f: Facts, side: int, out: Buffer, at: int) -> None:
    contract, missing, bags, if_made, _ = f.sides[side]
    out[at + SIDE.needs + min(max(missing + 1, 0), 6)] = 1
    out[at + SIDE.needs_size] = missing / 4
    if missing > 0:
        out[at + SIDE.spare + min(max(f.left - missing + 1, 0), 4)] = 1
    out[at + SIDE.reward] = reward(contract, p.terms.ten_for_200 > 0) / 70
    limit = p.terms.bag_limit
    if limit:  # counted back from the penalty, whatever the limit
        out[at + SIDE.bags] = (bags % limit + 10 - limit) / 5
        if bags >= limit - 4:
            out[at + SIDE.near_penalty + min(bags - limit, 0) + 4] = 1
    short = p.terms.target - if_made
    out[at + SIDE.to_go] = (p.terms.target - p.score[side]) / 300
    out[at + SIDE.near_target] = max(1 - max(short, 0) / 150, 0.0)
    out[at + SIDE.bags_from_target] = max(1 - short / 8, 0.0) if short > 0 else 0.0
    out[at + SIDE.in_the_red] = max(-p.score[side] / 150, 0.0)
    out[at + SIDE.chief_rival] = side == f.chief_rival


def describe_stage(p: Position, f: Facts, out: Buffer) -> None:
    if p.stage <= BIDDING:
        out[TABLE.bidding + (p.stage == FACE_DOWN)] = 1
    elif p.stage == PASSING:
        out[TABLE.to_give + p.to_give - 1] = 1
    else:
        out[TABLE.place + f.place] = 1
    out[TABLE.left + f.left - 1] = 1
    out[TABLE.left_size] = f.left / 13
    spare = f.left
    for side in f.sides:
        spare -= max(side.needs, 0)
    out[TABLE.spare + min(max(spare + 1, 0), 5)] = 1
    out[TABLE.spare_size] = spare / 5
    out[TABLE.may_lead_trumps] = may_lead_trumps(p, f)
    if f.place:
        higher = above(f.unseen[f.best >> 4], f.best & 15)
        out[TABLE.best_is_boss] = higher == 0
        out[TABLE.above_best] = higher / 6
        out[TABLE.trumped] = f.best >> 4 != f.led


def describe_match(p: Position, f: Facts, out: Buffer) -> None:
    """How the match stands after each outcome of the mover's and its chief rival's contracts."""
    us, them = f.sides[0], f.sides[f.chief_rival]
    out[TABLE.lead] = clip((p.score[0] - p.score[f.chief_rival]) / 200, 2.5)
    for outcome in range(4):
        ours = us.if_made if outcome < 2 else us.if_set
        theirs = them.if_set if outcome & 1 else them.if_made
        ends = verdict(p, f, ours, theirs)
        out[TABLE.verdicts + outcome] = ends
        out[TABLE.leads_after + outcome] = clip((ours - theirs) / 150, 2.0)
        if ends and outcome == 0:
            out[TABLE.photo_finish] = clip((ours - theirs) / 15, 1.5)


def describe_rules(p: Position, out: Buffer) -> None:
    terms = p.terms
    out[TABLE.style + terms.bidding] = 1
    out[TABLE.no_nil] = not terms.nil_allowed
    out[TABLE.nil_helps] = terms.nil_helps
    out[TABLE.free_bags] = terms.bag_limit == 0
    out[TABLE.five_bags] = terms.bag_limit == 5
    out[TABLE.ten_for_200] = terms.ten_for_200
    out[TABLE.jokers] = terms.promoted > 0
    out[TABLE.both_deuces] = terms.promoted == 4
    out[TABLE.cheap_nil] = terms.nil_value == 50
    out[TABLE.club_opens] = terms.club_opens and len(p.cards) < 4
    if p.stage <= BIDDING:
        out[TABLE.nil_passes] = terms.nil_passes
        out[TABLE.blind_passes] = terms.blind_passes


def describe_suit(p: Position, f: Facts, suit: int, out: Buffer, at: int) -> None:
    mine, unseen = p.hand[suit], f.unseen[suit]
    live, length = (mine | unseen).bit_count(), mine.bit_count()
    rest = mine
    while rest:
        height = highest(rest)
        rest ^= 1 << height
        depth = above(mine | unseen, height)
        if depth < 9:
            out[at + SUIT.from_top + depth] = 1
        if live - depth <= 7:
            out[at + SUIT.from_bottom + live - depth - 1] = 1
    out[at + SUIT.length + min(length, 6)] = 1
    out[at + SUIT.length_size] = length / 4
    out[at + SUIT.out + min(live - length, 7)] = 1
    out[at + SUIT.out_size] = (live - length) / 8
    out[at + SUIT.trumps] = suit == TRUMPS
    out[at + SUIT.led] = suit == f.led
    if mine:
        out[at + SUIT.below_lowest] = below(unseen, lowest(mine)) / 4
        out[at + SUIT.above_highest] = above(unseen, highest(mine)) / 4
    out[at + SUIT.own_leads] = f.leads[suit] / 2
    if f.place and f.best >> 4 == suit:
        out[at + SUIT.can_win] = above(mine, f.best & 15) > 0
        out[at + SUIT.can_duck] = below(mine, f.best & 15) > 0
    for seat in range(1, 4):
        describe_shown(p, f, seat, suit, out, at + SUIT.shown + SHOWN_WIDTH * (seat - 1))
    if p.received[suit] or p.given[suit]:
        out[at + SUIT.received] = p.received[suit].bit_count()
        out[at + SUIT.given] = p.given[suit].bit_count()
        partners = p.given[suit] & unseen
        if partners:
            out[at + SUIT.partners + min(above(unseen, highest(partners)), 3)] = 1
            out[at + SUIT.below_partners] = below(unseen, lowest(partners)) / 4


def describe_shown(p: Position, f: Facts, seat: int, suit: int, out: Buffer, at: int) -> None:
    key, unseen = 4 * seat + suit, f.unseen[suit]
    out[at + SHOWN.void] = f.void[key] or unseen == 0
    out[at + SHOWN.ducked] = (f.ducked[key] & unseen).bit_count() / 4
    shown = f.played[key]
    if shown:
        top = highest(shown)
        out[at + SHOWN.played] = shown.bit_count() / 2
        out[at + SHOWN.leads] = f.leads[key]
        out[at + SHOWN.discards] = f.discards[key] / 2
        out[at + SHOWN.below_lowest] = below(unseen, lowest(shown)) / 4
        out[at + SHOWN.above_highest] = above(unseen, top) / 4
        out[at + SHOWN.highest] = top / p.sizes[suit]


def describe_card(p: Position, f: Facts, card: int, out: Buffer, at: int) -> None:
    """Its rank among the unseen cards and the mover's own, and what it does to the trick."""
    suit, height = card >> 4, card & 15
    mine, unseen = p.hand[suit], f.unseen[suit]
    higher, lower = above(unseen, height), below(unseen, height)
    out[at + OPTION.higher + min(higher, 4)] = 1
    out[at + OPTION.lower + min(lower, 3)] = 1
    out[at + OPTION.higher_size] = higher / 6
    out[at + OPTION.lower_size] = lower / 6
    out[at + OPTION.higher_share] = higher / max(higher + lower, 1)
    under, over = unseen & ((1 << height) - 1), unseen >> height << height
    mine_under = (mine & ((1 << (highest(under) + 1)) - 1)).bit_count()
    mine_over = (mine >> lowest(over)).bit_count() if over else 0
    out[at + OPTION.own_lowest] = mine_under == 0
    out[at + OPTION.own_highest] = mine_over == 0
    out[at + OPTION.own_under] = mine_under / 3
    out[at + OPTION.own_over] = mine_over / 3
    out[at + OPTION.equals] = (mine.bit_count() - mine_under - mine_over - 1) / 2
    out[at + OPTION.trump] = suit == TRUMPS
    if p.stage == PASSING:
        back = int(not is_nil(p.bids[0]))
        out[at + OPTION.gives + back] = 1
        out[at + OPTION.gives_higher + back] = (higher - lower) / 4
        out[at + OPTION.gives_trump + back] = suit == TRUMPS
        out[at + OPTION.gives_length + back] = mine.bit_count() / 2 - 1.5
    elif f.place == 0:
        out[at + OPTION.leads] = 1
    elif beats(card, f.best):
        floor = f.best & 15 if f.best >> 4 == suit else -1
        out[at + OPTION.wins] = 1
        out[at + OPTION.cheapest_winner] = above(mine & ((1 << height) - 1), floor) == 0
    else:
        ceiling = f.best & 15 if f.best >> 4 == suit else 16
        out[at + OPTION.follows_under] = suit == f.led
        out[at + OPTION.top_loser] = not over or below(mine, ceiling) <= below(mine, lowest(over))
    for other in range(3):
        key = 4 * other + 4 + suit
        out[at + OPTION.seat_cannot_beat + other] = over & ~f.ducked[key] == 0
        if f.played[key]:
            out[at + OPTION.under_seats_lowest + other] = height < lowest(f.played[key])
    partners = p.given[suit] & unseen
    if partners:
        out[at + OPTION.over_partners] = below(partners, height)
        out[at + OPTION.under_partners] = above(partners, height)


def describe_bid(p: Position, f: Facts, bid: int, sure: int, out: Buffer, at: int) -> None:
    """Its size, the totals that it makes, and whether making it would end the match."""
    if bid == LOOKING:
        return
    tricks, bonus = tricks_bid(bid), p.terms.ten_for_200 > 0
    us, them = f.sides[0], f.sides[f.chief_rival]
    ours, everyones = us.contract + tricks, tricks
    for side in f.sides:
        everyones += side.contract
    out[at + (OPTION.blind if bid == BLIND_BID else OPTION.bid + min(bid, 9))] = 1
    out[at + OPTION.bid_size] = tricks / 3
    out[at + OPTION.table_overbid] = max(everyones - 11, 0) / 2
    out[at + OPTION.earns_200] = reward(ours, bonus) == 200
    out[at + OPTION.big_bid] = max(tricks - 6, 0) / 2
    out[at + OPTION.under_sure_trumps] = max(sure - tricks, 0)
    if is_nil(bid):
        passes = p.terms.nil_passes if bid == NIL_BID else p.terms.blind_passes
        out[at + OPTION.nil_with_pass] = passes
    score = us.if_made + reward(ours, bonus) - reward(us.contract, bonus) + nil_bonus(p, bid)
    ends = verdict(p, f, score, them.if_made)
    out[at + OPTION.wins_match] = ends > 0
    out[at + OPTION.loses_match] = ends < 0
    if ends:
        out[at + OPTION.final_lead] = clip((score - them.if_made) / 20, 1.5)
    out[at + OPTION.near_target] = max(1 - abs(p.terms.target - score) / 30, 0.0)
