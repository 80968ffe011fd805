"""The pages around the daily deal."""

from calendar import Calendar
from datetime import date, timedelta
from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.clock import local_time, next_deal
from game.display.themes import standards
from game.sittings.daily import Daily

from . import play
from .base import always_fresh, get_or_post, way_back

FIRST_MONTH = date(2020, 1, 1)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Http404("That is not a date.") from None


@get_or_post
@always_fresh
def todays_deal(request: HttpRequest) -> HttpResponse:
    day = _date(request.GET["day"]) if "day" in request.GET else local_time(request).date()
    if request.method == "POST":
        return play.table(request, kind=Daily, day=day)
    return redirect("daily", day)


@require_safe
@never_cache
def calendar(request: HttpRequest) -> HttpResponse:
    clock = local_time(request)
    now = clock.date()
    asked = _date(f"{request.GET['month']}-01") if "month" in request.GET else now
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
        "half_played": {each.day for each in Daily.all_kept(request.COOKIES) if each.can_undo},
        "back": way_back(request),
    }
    return render(request, "pages/calendar.html", context)


@require_safe
@never_cache
def fair(request: HttpRequest, day: date) -> HttpResponse:
    daily = Daily.open(request, day)
    seed = daily.hand.seed
    context = {
        "date": daily.long_date,
        "commitment": sha256(seed).hexdigest(),
        "seed": seed.hex() if daily.table.is_over else None,
        "back": daily.address,
    }
    return render(request, "pages/daily_fair.html", context)
