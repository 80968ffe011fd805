"""The address that deals a finished hand's cards to a friend, and carries the player's moves."""

from datetime import date

from django.urls import reverse

from game import seeds
from game.clock import current_dates
from game.coach.names import YOU
from game.engine.hand import Hand
from game.engine.rules import STANDARD
from game.engine.shorthand import to_log
from game.forms import PRACTICE_DEALER

from .deal_link import DealLink


def daily_deal(day: date) -> DealLink:
    hand = Hand.start(seeds.daily_seed(day), STANDARD, PRACTICE_DEALER).seen_by(YOU)
    return DealLink(hand, "expert")


def sending(link: DealLink) -> str:
    """A current daily deal goes by its date, so that its seed stays secret and it counts."""
    log = to_log(link.hand)
    for day in current_dates():
        if link.key_at(0) == daily_deal(day).key:
            return f"{reverse('daily', args=[day])}?sent={log}"
    return f"{link.url(moves=0)}&sent={log}"
