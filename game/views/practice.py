"""Practice hands: a deal link, and the daily deal."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache

from game import session
from game.display.links import table_url
from game.engine.deals import OneDeal
from game.engine.seats import Seat
from game.forms import DealForm
from game.sitting import Sitting

from .base import HtmxRequest, get_or_post
from .table import respond, start


@get_or_post
@never_cache
def deal(request: HtmxRequest, seed: str) -> HttpResponse:
    form = DealForm(request.GET)
    if not form.is_valid():
        raise Http404
    cards = OneDeal(bytes.fromhex(seed), Seat[form.cleaned_data["dealer"]])
    setup = (cards, form.rules, form.cleaned_data["level"])
    sitting = session.load(request, "practice")
    if sitting and _is_from_a_table(request):
        return respond(request, sitting)
    if sitting and not sitting.is_practice_of(*setup):
        sitting = None
    if "again" in request.GET:
        if not sitting or sitting.match.is_over:
            session.save(request, sitting := Sitting.practice(*setup))
        return redirect(table_url(sitting))  # or a reload at the summary would deal once more
    return respond(request, sitting) if sitting else start(request, Sitting.practice(*setup))


@get_or_post
@never_cache
def daily(request: HtmxRequest) -> HttpResponse:
    today, sitting = timezone.now().date(), session.load(request, "practice")
    day = request.GET.get("day", today.isoformat())
    if sitting and (_is_from_a_table(request) or sitting.id == day):
        return respond(request, sitting)
    return start(request, Sitting.daily(today))


def _is_from_a_table(request: HtmxRequest) -> bool:
    """Only following a link replaces the practice hand. A stale tab just catches up with it."""
    return request.method == "POST" or bool(request.htmx)
