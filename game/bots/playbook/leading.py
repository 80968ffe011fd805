"""Plays for a seat that wants tricks, and is on lead."""

from game.engine.cards import SPADES, Cards, Suit

from .following import is_spot
from .situation import Situation

THE_LAST_TRICKS = 4  # in which a waiting lead is a matter of counting


def _safe_side_leads(now: Situation) -> Cards:
    """List the leads in side suits that no opponent is known to be able to trump."""
    side_cards = (card for card in now.leads if not now.is_trump(card))
    return tuple(card for card in side_cards if not now.trumpers(now.suit(card)))


def lead_for_partner_to_trump(now: Situation) -> Cards:
    losers = () if now.partner_bid_nil else filter(now.above, _safe_side_leads(now))
    return tuple(card for card in losers if now.may_trump(now.partner, now.suit(card)))


def answer_the_signal(now: Situation) -> Cards:
    if now.has_a_nil or now.is_void(now.partner, SPADES):
        return ()
    return tuple(card for card in _safe_side_leads(now) if _was_signalled(now, now.suit(card)))


def _was_signalled(now: Situation, suit: Suit) -> bool:
    """Say whether the partner has followed just twice, with a spot card and then a lower one."""
    rounds = [trick for trick in now.table.tricks if now.suit(trick.cards[0]) is suit]
    played = [card for trick in rounds for seat, card in trick.plays[1:] if seat is now.partner]
    if len(rounds) != 2 or len(now.pack.of_suit(played, suit)) != 2:
        return False
    first, second = played
    return is_spot(first) and now.pack.beats(first, second)


def cash_a_winner(now: Situation) -> Cards:
    winners = filter(now.is_likely_to_cash, reversed(_safe_side_leads(now)))
    return tuple(winners) if _they_may_have_spades(now) else ()


def run_your_winners(now: Situation) -> Cards:
    return () if _they_may_have_spades(now) else tuple(filter(now.is_boss, now.leads[::-1]))


def _they_may_have_spades(now: Situation) -> bool:
    return any(not now.is_void(seat, SPADES) for seat in now.opponents)


def lead_a_short_suit(now: Situation) -> Cards:
    if len(now.held[SPADES]) <= now.sure_trumps:
        return ()
    tops = now.highest_of_each_suit(_safe_side_leads(now))
    return tuple(
        card
        for card in tops
        if now.length(card) <= 2 and not now.may_win_later(card)
        if len(now.out[now.suit(card)]) > 3 * now.length(card) + 1  # so it will be led again
    )


def lead_from_a_sequence(now: Situation) -> Cards:
    """Lead the top of a run that is long enough to outlast the cards above it."""
    tops = now.highest_of_each_suit(_safe_side_leads(now) + now.pack.of_suit(now.leads, SPADES))
    return tuple(
        card
        for card in filter(now.is_high, tops)
        if 0 < now.above(card) < sum(now.touching(card, each) for each in now.holding(card))
    )


def draw_trumps(now: Situation) -> Cards:
    spades = now.pack.of_suit(now.leads, SPADES)
    return tuple(filter(now.is_boss, spades[::-1])) if _they_may_have_spades(now) else ()


def make_them_trump(now: Situation) -> Cards:
    leads = now.leads if now.held[SPADES] else ()
    spare = (card for card in leads if now.above(card) or not now.below(card))
    return tuple(card for card in spare if now.trumpers(now.suit(card)))


def win_or_draw_a_spade(now: Situation) -> Cards:
    """Lead the top card of a side suit that is running out, which only a trump can beat."""
    winners = (card for card in reversed(now.leads) if now.is_boss(card) and not now.is_trump(card))
    return tuple(filter(now.below, winners)) if _they_may_have_spades(now) else ()


def lead_a_safe_card(now: Situation) -> Cards:
    if now.table.tricks_left <= THE_LAST_TRICKS:
        return ()
    return tuple(
        card for card in _safe_side_leads(now) if not now.may_win_later(now.holding(card)[-1])
    )
