"""The daily deal, its calendar, and the page that checks its cards."""

from calendar import SUNDAY, Calendar
from datetime import date, timedelta
from hashlib import sha256

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.coach.grading import standards
from game.modes.clock import local_time, next_deal
from game.modes.daily import DailyMode
from game.modes.practice import PracticeMode
from game.modes.storage.migrations import old_bookmarks
from game.web.decorators import HtmxRequest, table_view
from game.web.table.play import play
from game.web.way_back import way_back

FIRST_MONTH = date(2020, 1, 1)


@table_view
def daily_deal(request: HtmxRequest, day: date) -> HttpResponse:
    """Its retries and a friend's reply share its address, so that they can see its cookie."""
    daily, template = DailyMode.open(request, day), "table/single_hand_page.html"
    if request.GET.keys() & {"moves", "again", "retry"}:
        link = daily.link_after(request.GET.get("moves", ""))
        return play(request, PracticeMode.open(request, link), template)
    response = play(request, daily, template)
    if request.method != "POST":
        daily.mark_as_opened(response)
    return response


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
        "weeks": Calendar(SUNDAY).monthdatescalendar(month.year, month.month),
        "earlier": month - timedelta(days=1) if month > FIRST_MONTH else None,
        "later": later if later.replace(day=1) <= now else None,
        "next_deal": next_deal(clock),
        "old_bookmarks": old_bookmarks(request),
        "back": way_back(request),
    }
    return render(request, "daily/calendar.html", context)


@require_safe
@never_cache
def fair(request: HttpRequest, day: date) -> HttpResponse:
    daily = DailyMode.open(request, day)
    seed = daily.in_play.hand.seed
    context = {
        "date": daily.long_date,
        "commitment": sha256(seed).hexdigest(),
        "seed": seed.hex() if daily.table.is_over else None,
        "back": daily.address,
    }
    return render(request, "daily/fair.html", context)
