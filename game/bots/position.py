"""A seat's view as plain integers, which both Python and the trainer's compiler can read."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.engine.cards import SUITS, Card, Deck
from game.engine.moves import BLIND, LOOK, TRICKS_BID
from game.engine.rules import CHOICES, Rules
from game.engine.view import View

# A card is 16 * suit + height. A bid is its number of tricks, or one of these.
TRUMPS = 3
NO_BID, NIL_BID, BLIND_BID, LOOKING = -1, 0, 14, 15
BID_CODES = TRICKS_BID | {BLIND: BLIND_BID, LOOK: LOOKING}

# Places in `Position.rules`. Each holds the index of its field's value, so 0 is standard.
TARGET, DECK, BIDDING, NIL_RULE, FREE_LEAD, NIL_HELPS, FREE_BAGS, TEN_FOR_200 = range(8)
BLIND_ALWAYS, BLIND_BEHIND, NO_BLIND, NO_NIL = range(4)  # the values at NIL_RULE
TARGETS = tuple(int(target) for target in CHOICES["target"])
ROUNDS = [[(leader + step) % 4 for step in range(4)] for leader in range(4)]


class Position(NamedTuple):
    """Seats count from the mover: 0 itself, 1 its left, 2 its partner, 3 its right."""

    rules: Sequence[int]
    sizes: Sequence[int]  # of each suit in the deck
    hand: Sequence[int]  # a bit for each card, by suit
    face_down: bool
    bids: Sequence[int]
    cards: Sequence[int]  # in the order played
    players: Sequence[int]  # who played each
    won: Sequence[int]
    score: Sequence[int]  # the mover's team first
    bags: Sequence[int]


@cache
def card_codes(pack: Deck) -> dict[Card, int]:
    return {card: 16 * SUITS.index(pack.suit[card]) + pack.height[card] for card in pack.cards}


@cache
def rule_codes(rules: Rules) -> tuple[int, ...]:
    return tuple(CHOICES[field].index(value) for field, value in rules.fields.items())


def move_codes(view: View) -> dict[str, int]:
    return BID_CODES if view.table.is_bidding else card_codes(view.table.rules.pack)


def position(view: View) -> Position:
    table, me, pack = view.table, view.seat, view.table.rules.pack
    codes = card_codes(pack)
    hand = [0] * 4
    for card in view.cards:
        hand[codes[card] >> 4] |= 1 << (codes[card] & 15)
    plays, tricks = table.plays, (*table.tricks, table.trick)
    players = [seat for trick in tricks for seat in ROUNDS[trick.leader - me]]
    teams = (me.team, me.team.other)
    return Position(
        rules=rule_codes(table.rules),
        sizes=[len(cards) for cards in pack.suits.values()],
        hand=hand,
        face_down=view.face_down,
        bids=[BID_CODES.get(table.bids[seat] or "", NO_BID) for seat in me.clockwise],
        cards=[codes[card] for card in plays],
        players=players[: len(plays)],
        won=[table.won[seat] for seat in me.clockwise],
        score=[table.standing.score[team] for team in teams],
        bags=[table.standing.bags[team] for team in teams],
    )
