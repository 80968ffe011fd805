"""Plays for the cards that a Nil and its partner exchange."""

from game.engine.cards import Cards

from .situation import Situation


def pass_a_high_card(now: Situation) -> Cards:
    return tuple(card for card in now.highest_of_each_suit(now.legal) if not now.is_low(card))


def pass_a_low_card(now: Situation) -> Cards:
    return tuple(filter(now.is_low, now.lowest_of_each_suit(now.legal)))
