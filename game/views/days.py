"""The pages around the daily deal."""

from calendar import Calendar
from datetime import date, timedelta
from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.clock import local_time, next_deal
from game.display.themes import standards
from game.sittings.daily import Daily
from game.sittings.migrations import old_bookmarks

from .base import way_back

FIRST_MONTH = date(2020, 1, 1)


@require_safe
@never_cache
def todays_deal(request: HttpRequest) -> HttpResponse:
    """The fragment asks the page's script to check the date, which a first visit can only guess."""
    return redirect(reverse("daily", args=[local_time(request).date()], fragment="today"))


@require_safe
@never_cache
def calendar(request: HttpRequest) -> HttpResponse:
    clock = local_time(request)
    now = clock.date()
    try:
        asked = date.fromisoformat(request.GET.get("month", f"{now:%Y-%m}") + "-01")
    except ValueError:
        raise Http404("That is not a month.") from None
    month = min(max(asked, FIRST_MONTH), now).replace(day=1)
    later = month + timedelta(days=31)
    context = {
        "today": now,
        "standards": standards(),
        "month": month,
        "weeks": Calendar().monthdatescalendar(month.year, month.month),
        "earlier": month - timedelta(days=1) if month > FIRST_MONTH else None,
        "later": later if later.replace(day=1) <= now else None,
        "next_deal": next_deal(clock),
        "old_bookmarks": old_bookmarks(request),
        "back": way_back(request),
    }
    return render(request, "pages/calendar.html", context)


@require_safe
@never_cache
def fair(request: HttpRequest, day: date) -> HttpResponse:
    daily = Daily.of_day(request, day)
    seed = daily.hand.seed
    context = {
        "date": daily.long_date,
        "commitment": sha256(seed).hexdigest(),
        "seed": seed.hex() if daily.table.is_over else None,
        "back": daily.address,
    }
    return render(request, "pages/daily_fair.html", context)
