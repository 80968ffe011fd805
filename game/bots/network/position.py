"""A seat's view as plain integers, which both Python and the trainer's compiler can read."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from game.engine.cards import SUITS, Card, Deck
from game.engine.moves import BIDS, BLIND, LOOK, NIL, TRICKS_BID
from game.engine.rules import CHOICES, Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase

# A card is 16 * suit + height. A bid is its number of tricks, or one of these.
TRUMPS = 3
NO_BID, NIL_BID, BLIND_BID, LOOKING = -1, 0, 14, 15
BID_CODES = {bid: TRICKS_BID[bid] for bid in BIDS} | {BLIND: BLIND_BID, LOOK: LOOKING}

FACE_DOWN, BIDDING, PASSING, PLAYING = range(4)
STAGES = {Phase.BIDDING: BIDDING, Phase.PASSING: PASSING, Phase.PLAYING: PLAYING}
ROUNDS = [[(leader + step) % 4 for step in range(4)] for leader in range(4)]


class Terms(NamedTuple):
    """The house rules."""

    sides: int
    target: int
    promoted: int  # trumps over the ace
    bidding: int  # this and the next are places in the rule's `CHOICES`
    nil: int
    nil_allowed: int
    nil_value: int
    nil_helps: int
    bag_limit: int  # 0 when bags are free
    ten_for_200: int
    free_lead: int
    club_opens: int
    nil_passes: int
    blind_passes: int


class Position(NamedTuple):
    """Seats and sides count from the mover: 0 itself, 1 its left, 2 across, 3 its right."""

    terms: Terms
    sizes: Sequence[int]  # of each suit in the deck
    stage: int
    hand: Sequence[int]  # a bit for each card, by suit, like the next two
    given: Sequence[int]
    received: Sequence[int]
    to_give: int  # cards that the mover has still to pass
    bids: Sequence[int]
    cards: Sequence[int]  # in the order played
    players: Sequence[int]  # who played each
    won: Sequence[int]
    score: Sequence[int]  # by side
    bags: Sequence[int]


@cache
def card_codes(pack: Deck) -> dict[Card, int]:
    return {card: 16 * SUITS.index(pack.suit[card]) + pack.height[card] for card in pack.cards}


@lru_cache(maxsize=64)  # a link can name any of millions of sets of rules
def terms(rules: Rules) -> Terms:
    return Terms(
        sides=len(rules.sides),
        target=rules.winning_score,
        promoted=len(rules.pack.promoted),
        bidding=CHOICES["bidding"].index(rules.bidding),
        nil=CHOICES["nil"].index(rules.nil),
        nil_allowed=rules.nil_allowed,
        nil_value=rules.nil_bonus(NIL),
        nil_helps=rules.nil_tricks_help,
        bag_limit=rules.bag_limit * rules.bags_count,
        ten_for_200=rules.ten_scores_200,
        free_lead=rules.spades_lead_freely,
        club_opens=rules.club_opens,
        nil_passes=rules.cards_passed(NIL),
        blind_passes=rules.cards_passed(BLIND),
    )


def move_codes(view: SeatView) -> dict[str, int]:
    return BID_CODES if view.table.is_bidding else card_codes(view.table.rules.pack)


def position(view: SeatView) -> Position:
    table, me, rules = view.table, view.seat, view.table.rules
    codes, plays = card_codes(rules.pack), table.plays
    players = [seat for trick in (*table.tricks, table.trick) for seat in ROUNDS[trick.leader - me]]
    sides = [rules.side_of(seat) for seat in me.clockwise[: len(rules.sides)]]
    to_give = takewhile(lambda each: each.giver is me, table.exchange[len(view.passes) :])
    return Position(
        terms=terms(rules),
        sizes=[len(cards) for cards in rules.pack.suits.values()],
        stage=FACE_DOWN if view.face_down else STAGES[table.phase],
        hand=_by_suit(view.cards, codes),
        given=_by_suit(view.given, codes),
        received=_by_suit(view.received, codes),
        to_give=len(list(to_give)),
        bids=[BID_CODES.get(table.bids[seat] or "", NO_BID) for seat in me.clockwise],
        cards=[codes[card] for card in plays],
        players=players[: len(plays)],
        won=[table.won[seat] for seat in me.clockwise],
        score=[table.standing.score[side] for side in sides],
        bags=[table.standing.bags[side] for side in sides],
    )


def _by_suit(cards: Iterable[Card], codes: dict[Card, int]) -> list[int]:
    masks = [0] * 4
    for card in cards:
        masks[codes[card] >> 4] |= 1 << (codes[card] & 15)
    return masks
