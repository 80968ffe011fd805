"""Addresses of tables and reviews."""

from functools import cache

from django.urls import reverse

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
    return route("daily") if sitting.is_daily else deal_url(sitting, 1)


def review_url(sitting: Sitting) -> str:
    if sitting.match.is_practice:
        return route("practice-review")
    return reverse("review", args=[sitting.match.number])
