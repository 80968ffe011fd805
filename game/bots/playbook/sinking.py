"""Plays that attack an opponent's Nil."""

from game.engine.cards import Card, Cards

from .situation import Situation


def let_the_nil_win(now: Situation) -> Cards:
    return now.losers[::-1] if now.ahead is now.their_nil else ()


def keep_the_trick_low(now: Situation) -> Cards:
    if not now.winners or not now.may_have_to_win(now.their_nil):
        return ()
    return now.losers[::-1] or now.winners[:1]


def lead_low_at_the_nil(now: Situation) -> Cards:
    followed = (card for card in now.leads if not now.is_void(now.their_nil, now.suit(card)))
    return tuple(filter(now.is_low, followed))


def keep_your_low_cards(now: Situation) -> Cards:
    """Spend a high card on a trick that the Nil has escaped, while there is a low one to keep."""
    if not now.trick.cards or now.ahead is now.their_nil or now.may_have_to_win(now.their_nil):
        return ()

    def keeps_a_threat(card: Card) -> bool:
        lowest = now.holding(card)[0]
        is_followed = not now.is_void(now.their_nil, now.suit(card))
        return is_followed and now.is_low(lowest) and not now.touching(card, lowest)

    gives_up_a_trick = now.needs_tricks and now.opponent_is_ahead and now.winners
    return () if gives_up_a_trick else tuple(filter(keeps_a_threat, reversed(now.legal)))
