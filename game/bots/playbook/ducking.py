"""Plays for a seat that wants to lose tricks, whether it bid Nil or fears bags."""

from game.engine.cards import Cards

from .situation import Situation


def duck_high(now: Situation) -> Cards:
    return now.ducks[-1:]


def throw_high(now: Situation) -> Cards:
    return now.most_dangerous(now.throws)


def do_not_trump(now: Situation) -> Cards:
    tops = now.highest_of_each_suit(now.throws) if now.winners else ()
    return tuple(card for card in tops if not now.is_trump(card))


def go_low(now: Situation) -> Cards:
    if now.leads:
        return tuple(filter(now.is_low, now.leads))
    return now.winners[:1] if now.still_to_play and not now.losers else ()


def win_high(now: Situation) -> Cards:
    is_ours_anyway = now.partner_is_ahead or not now.losers
    return now.winners[-1:] if is_ours_anyway and not now.still_to_play else ()


def feed_them_bags(now: Situation) -> Cards:
    if now.leads:
        return go_low(now)
    return now.highest_of_each_suit(now.losers) if now.opponent_is_ahead else ()
