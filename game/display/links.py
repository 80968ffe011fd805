"""Addresses of tables and reviews."""

from functools import cache

from django.urls import reverse
from django.utils import timezone

from game.sitting import Sitting

route = cache(reverse)


def deal_url(sitting: Sitting, number: int) -> str:
    """A link that deals one of the sitting's hands again. It gives that hand away."""
    deals = sitting.match.deals
    query = {"dealer": deals.dealer(number).name, "level": sitting.level}
    seed = deals.hand_seed(number).hex()
    return reverse("deal", args=[seed], query=query | sitting.match.rules.changes)


def table_url(sitting: Sitting) -> str:
    if not sitting.match.is_practice:
        return route("table")
    if not sitting.is_daily:
        return deal_url(sitting, 1)
    # A hand begun before midnight may be played out.
    is_todays = sitting.id == timezone.now().date().isoformat()
    return reverse("daily", query=None if is_todays else {"day": sitting.id})


def review_url(sitting: Sitting) -> str:
    if sitting.match.is_practice:
        return route("practice-review")
    return reverse("review", args=[sitting.match.number])
