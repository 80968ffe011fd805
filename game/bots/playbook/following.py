"""Plays for a seat that wants tricks, once another has led."""

from game.engine.cards import SPADES, Card, Cards
from game.engine.scoring import counts_toward_contract

from .situation import ENOUGH_TO_FOLLOW, Situation

HIGHEST_SPOT = "T"  # anything higher is too good to signal with


def signal_two(now: Situation) -> Cards:
    """Start a high-low, under the partner's winner in the first round of a side suit."""
    led = now.table.led
    if len(now.ducks) != 2 or now.winners or led is SPADES or not now.partner_is_ahead:
        return ()
    is_first_round = all(now.suit(trick.cards[0]) is not led for trick in now.table.tricks)
    can_signal = is_first_round and is_spot(now.ducks[-1]) and not now.has_a_nil
    return now.ducks[-1:] if can_signal and now.held[SPADES] else ()


def is_spot(card: Card) -> bool:
    return card[0].isdigit() or card[0] == HIGHEST_SPOT


def partner_has_it(now: Situation) -> Cards:
    if not now.partner_is_ahead or not counts_toward_contract(now.table.rules, now.partner_bid):
        return ()
    best = now.trick.best
    is_strong = now.is_high(best) or now.suit(best) is not now.table.led
    if now.threats and not is_strong:
        return ()
    return now.ducks[:1] or now.small_throws


def trump_high(now: Situation) -> Cards:
    if now.follows or not now.opponent_is_ahead or not now.threats:
        return ()
    led, behind = now.suit(now.trick.cards[0]), now.threats[0]
    may_be_out = now.is_void(behind, led) or len(now.out[led]) < ENOUGH_TO_FOLLOW
    if not may_be_out or now.is_void(behind, SPADES):
        return ()
    return tuple(
        card for card in now.winners if now.is_high(card) and not now.touching(card, now.winners[0])
    )


def trump_low(now: Situation) -> Cards:
    if now.follows or not now.opponent_is_ahead:
        return ()
    return now.winners[:1] + tuple(card for card in now.winners[1:] if not now.is_high(card))


def win_cheaply(now: Situation) -> Cards:
    return now.winners[:1] if now.opponent_is_ahead and not now.threats else ()


def expect_a_trump(now: Situation) -> Cards:
    led = now.table.led
    return now.follows[:1] if led and now.winners and now.trumpers(led) else ()


def take_with_the_top_card(now: Situation) -> Cards:
    if not now.follows or not now.threats or now.trumpers(now.suit(now.follows[0])):
        return ()
    is_needless = now.partner_is_ahead and now.is_boss(now.trick.best)
    return () if is_needless else tuple(filter(now.is_boss, now.winners))


def third_hand_high(now: Situation) -> Cards:
    if len(now.trick.cards) != 2 or not now.follows or not now.winners or not now.threats:
        return ()
    top = now.winners[-1]
    if now.trumpers(now.suit(top)) or now.above(top) == now.above(now.trick.best):
        return ()
    return tuple(card for card in now.winners if now.touching(card, top))


def second_hand_low(now: Situation) -> Cards:
    if len(now.trick.cards) != 1 or not now.winners or now.is_boss(now.winners[-1]):
        return ()
    return now.follows[:1] if now.threats else ()


def beat_it_cheaply(now: Situation) -> Cards:
    if not now.follows or not now.opponent_is_ahead or not now.threats:
        return ()
    return now.winners[:1]


def cannot_win(now: Situation) -> Cards:
    return now.ducks[:1] if now.opponent_is_ahead and not now.winners else ()


def throw_a_loser(now: Situation) -> Cards:
    return () if now.winners else now.small_throws
