"""The last three tricks, solved over the ways in which the unseen cards can lie.

Each layout is played out with every card in view and every side doing its best. All of them advance
together, a card at a time, as NumPy arrays. A card is a place in the list of those left, and a
set of cards is a bit mask.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.engine.cards import SPADES, Card, Cards, Deck
from game.engine.projection import Projection
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat
from game.engine.table import Phase, Table

from .value import Value

Integers: TypeAlias = NDArray[np.int64]

TRICKS = 3
MOST_CARDS = 4 * TRICKS
EVERY_CARD = (1 << MOST_CARDS) - 1
MOST_LAYOUTS = 210  # which is all of them, from the third seat of trick 11 on
MOST_LINES = 16_000  # of play, at any one turn; the layouts that would add more are dropped
CARDS_IN = (np.arange(1 << MOST_CARDS)[:, None] >> np.arange(MOST_CARDS) & 1).astype(bool)
ONLY_CARD_IN = CARDS_IN.argmax(1)
TALLIES = 4**4  # a tally holds each seat's new tricks as a digit in base 4


class Endgame(NamedTuple):
    cards: Cards  # the legal ones
    finishes: dict[int, tuple[int, ...]]  # the tricks by seat, for each tally
    reached: Integers  # the tally that each layout comes to, after each card
    worth: NDArray[np.float64]  # and what that is worth to the mover

    def worths(self, cards: Cards) -> dict[Card, float]:
        """Average each card's worth, leaving out any that another always matches and may beat."""
        worth = {card: self.worth[:, self.cards.index(card)] for card in cards}
        return {
            card: own.mean()
            for card, own in worth.items()
            if not any((other >= own).all() and (other > own).any() for other in worth.values())
        }

    def finishes_after(self, card: Card) -> dict[tuple[int, ...], float]:
        """Give the share of the layouts that comes to each finish."""
        tallies = Counter(self.reached[:, self.cards.index(card)].tolist())
        return {self.finishes[each]: n / len(self.reached) for each, n in tallies.items()}


def solve(view: SeatView) -> Endgame | None:
    """None until the end is near, or if no layout fits the play so far, which takes a revoke."""
    is_near = view.table.phase is Phase.PLAYING and 1 < view.table.tricks_left <= TRICKS
    return _solve(view) if is_near else None


@lru_cache(maxsize=32)  # the coach asks again, and so does a review
def _solve(view: SeatView) -> Endgame | None:
    reading, table, pack = Reading(view), view.table, view.table.rules.pack
    unseen = [card for cards in reading.out.values() for card in cards]
    cards = pack.sort((*unseen, *reading.view.cards, *table.trick.cards))
    layouts = _layouts(reading, cards)
    if not len(layouts):
        return None
    finishes = _finishes(table)
    worth = np.zeros((4, TALLIES))
    worth[:, list(finishes)] = np.transpose([_worth(table, won) for won in finishes.values()])
    reached = _play_out(table, cards, layouts[:MOST_LAYOUTS], worth).reshape(-1, len(view.legal))
    return Endgame(view.legal, finishes, reached, worth[view.seat, reached])


def _finishes(table: Table) -> dict[int, tuple[int, ...]]:
    finishes = {}
    for winners in combinations_with_replacement(SEATS, table.tricks_left):
        won = tuple([table.won[seat] + winners.count(seat) for seat in SEATS])
        finishes[sum([4**seat for seat in winners])] = won
    return finishes


def _worth(table: Table, won: tuple[int, ...]) -> list[float]:
    """Say what the finished hand is worth to each seat."""
    finish = Projection(table, won)
    worth = [Value.of(finish, side).worth for side in table.rules.sides]
    return [worth[table.rules.side_of(seat)] for seat in SEATS]


@cache
def _shares(sizes: tuple[int, ...]) -> Integers:
    """Every way to share cards among three hands of these sizes, in a fixed, shuffled order."""
    owners = np.indices((3,) * sum(sizes), np.int64).reshape(sum(sizes), -1).T
    fits = np.all([(owners == n).sum(1) == size for n, size in enumerate(sizes)], axis=0)
    return np.random.default_rng(0).permutation(owners[fits])


def _layouts(reading: Reading, cards: Cards) -> Integers:
    """Each is the four hands' masks, end to end."""
    table, others = reading.table, reading.seat.clockwise[1:]
    unseen = [card for card in cards if card not in reading.seen]
    partners = reading.view.in_partners_hand

    def may_have(seat: Seat, card: Card) -> bool:
        if card in partners:
            return seat is reading.partner
        return not reading.is_void(seat, reading.suit(card))

    may_hold = np.array([[may_have(seat, card) for seat in others] for card in unseen])
    shares = _shares(tuple(map(table.cards_held, others)))
    shares = shares[may_hold[np.arange(len(unseen)), shares].all(1)]
    seats = np.array(others)[shares]
    theirs = 1 << (MOST_CARDS * seats + [cards.index(card) for card in unseen])
    mine = sum(1 << cards.index(card) for card in reading.view.cards)
    layouts: Integers = theirs.sum(1) + (mine << MOST_CARDS * reading.seat)
    return layouts


def _claims(cards: Cards, pack: Deck) -> Integers:
    """Each card's claim to the trick, for each card led, with two bits left for its seat."""
    claims = np.zeros((MOST_CARDS, MOST_CARDS), np.int64)
    for (row, led), (place, card) in product(enumerate(cards), repeat=2):
        claims[row, place] = 4 * (place + 1) * (pack.suit[card] in (pack.suit[led], SPADES))
    return claims.ravel()  # the cards are sorted, with the spades last


def _play_out(table: Table, cards: Cards, hands: Integers, worth: NDArray[np.float64]) -> Integers:
    """Grow every line of play to the end, then let each seat pick its best, from the last back."""
    pack, trick = table.rules.pack, table.trick
    suits = np.array([[pack.suit[a] is pack.suit[b] for a in cards] for b in cards])
    suit_of, claims = suits.dot(1 << np.arange(len(cards))), _claims(cards, pack)
    led, best = (cards.index(trick.cards[n]) if trick.cards else 0 for n in (0, trick.top))
    state = (table.turn, led, claims[MOST_CARDS * led + best] + trick.winner, 0)
    seat, first, ahead, tally = (np.full(len(hands), each) for each in state)
    layout, forks = np.arange(len(hands)), []
    for turn in range(len(trick.cards), 4 * table.tricks_left):
        held = hands >> MOST_CARDS * seat & EVERY_CARD
        if turn < 4 * table.tricks_left - 4:
            follows = held & suit_of[first] if turn % 4 else held
            legal = CARDS_IN.take(np.where(follows, follows, held), 0)
            parents, card = divmod(np.flatnonzero(legal), MOST_CARDS)
            if len(parents) > MOST_LINES:
                kept = layout[parents].searchsorted(layout[parents[MOST_LINES]])
                parents, card = parents[:kept], card[:kept]
            state_now = (layout, hands, seat, first, ahead, tally)
            layout, hands, seat, first, ahead, tally = (each[parents] for each in state_now)
            hands ^= 1 << MOST_CARDS * seat + card
            forks.append((parents, seat))
        else:
            card = ONLY_CARD_IN[held]
        first = first if turn % 4 else card
        claim = claims[MOST_CARDS * first + card] + seat
        ahead = np.maximum(ahead, claim) if turn % 4 else claim
        seat = (ahead if turn % 4 == 3 else seat + 1) & 3
        if turn % 4 == 3:
            tally = tally + (1 << 2 * seat)
    liking = worth.argsort(1, kind="stable").argsort(1) * TALLIES + np.arange(TALLIES)
    for parents, seat in reversed(forks[1:]):
        firstborn = np.flatnonzero(np.diff(parents[: len(tally)], prepend=-1))
        tally = np.maximum.reduceat(liking[seat[: len(tally)], tally], firstborn) % TALLIES
    return tally
