"""Plays that protect the partner's Nil."""

from game.engine.cards import Cards

from .situation import Situation


def overtake_the_nil(now: Situation) -> Cards:
    return now.winners if now.partner_is_ahead else ()


def go_high_first(now: Situation) -> Cards:
    if not now.winners or not now.partner_is_exposed:
        return ()
    return now.winners[-1:] if now.follows else now.winners[:1]


def lead_the_nils_void(now: Situation) -> Cards:
    leads = tuple(card for card in now.leads if now.is_void(now.partner, now.suit(card)))
    return now.lowest_of_each_suit(leads) + now.highest_of_each_suit(leads)


def lead_high(now: Situation) -> Cards:
    tops = now.highest_of_each_suit(now.leads)
    followed = (card for card in tops if not now.is_void(now.partner, now.suit(card)))
    return tuple(filter(now.is_high, followed))


def save_your_cover(now: Situation) -> Cards:
    if now.partner_is_ahead or now.partner_is_exposed:
        return ()
    return now.ducks[:1] or tuple(card for card in now.small_throws if not now.is_high(card))
