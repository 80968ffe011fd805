"""The table, for the match and for practice hands."""

from typing import Any

from django.http import Http404, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from game import session
from game.coach.hints import hint
from game.display.links import table_url
from game.display.log import log
from game.display.table import table_context
from game.engine.deals import OneDeal
from game.engine.moves import MoveError
from game.engine.seats import Seat
from game.forms import DealForm
from game.sitting import Sitting

from .base import HtmxRequest, recovers_from_damage

LOST = "Your saved match could not be read, so this is a new one."
NO_COOKIES = "Spades needs cookies to keep your match. Allow them for this site, then reload."
STALE = "The table had moved on. This is how it stands now."

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


@get_or_post
@never_cache
@recovers_from_damage
def match(request: HtmxRequest) -> HttpResponse:
    if sitting := session.load(request):
        return _respond(request, sitting)
    blocked = "resume" in request.GET and not request.COOKIES
    notice = LOST if session.had_match(request) else NO_COOKIES if blocked else ""
    return _start(request, Sitting.new_match(), notice)


@get_or_post
@never_cache
def deal(request: HtmxRequest, seed: str) -> HttpResponse:
    form = DealForm(request.GET)
    if not form.is_valid():
        raise Http404
    cards = OneDeal(bytes.fromhex(seed), Seat[form.cleaned_data["dealer"]])
    setup = (cards, form.rules, form.cleaned_data["level"])
    sitting = session.load(request, "practice")
    if sitting and not (_is_from_a_table(request) or sitting.is_practice_of(*setup)):
        sitting = None
    if "again" in request.GET and not _is_from_a_table(request):
        if not sitting or sitting.match.is_over:
            session.save(request, sitting := Sitting.practice(*setup))
        return redirect(table_url(sitting))  # or a reload at the summary would deal once more
    return _respond(request, sitting) if sitting else _start(request, Sitting.practice(*setup))


@get_or_post
@never_cache
def daily(request: HtmxRequest) -> HttpResponse:
    today, sitting = timezone.now().date(), session.load(request, "practice")
    day = request.GET.get("day", today.isoformat())
    if sitting and (_is_from_a_table(request) or sitting.id == day):
        return _respond(request, sitting)
    return _start(request, Sitting.daily(today))


def _is_from_a_table(request: HtmxRequest) -> bool:
    """Only following a link replaces the practice hand. A stale tab just catches up with it."""
    return request.method == "POST" or bool(request.htmx)


def _start(request: HtmxRequest, sitting: Sitting, notice: str = "") -> HttpResponse:
    if request.htmx and request.method != "POST":  # the log, of a game that is gone
        return HttpResponseClientRefresh()
    session.save(request, sitting)
    return _show(request, sitting, notice=notice or (STALE if request.method == "POST" else ""))


def _respond(request: HtmxRequest, sitting: Sitting) -> HttpResponse:
    if request.method != "POST":
        return _show(request, sitting)
    if request.POST.get("position") != sitting.position:
        return _show(request, sitting, notice=STALE)
    try:
        return _act(request, sitting)
    except MoveError as error:
        return _show(request, sitting, notice=str(error), tried=request.POST.get("move"))


def _act(request: HtmxRequest, before: Sitting) -> HttpResponse:
    command = request.POST.get("command")
    if command == "hint":
        session.save(request, sitting := before.hinted())
        return _show(request, sitting, hint=hint(sitting.view))
    if command == "undo":
        sitting = before.undo()
    elif command == "finish":
        sitting = before.finish()
    else:
        sitting = before.move(request.POST.get("move", ""))
    session.save(request, sitting)
    if not request.htmx:
        return redirect(table_url(sitting))
    if command == "undo":
        return _show(request, sitting, notice="Your last move is taken back.")
    return _show(request, sitting, before=before)


def _show(request: HtmxRequest, sitting: Sitting, **details: Any) -> HttpResponse:
    is_reply = request.method == "POST"
    context = table_context(sitting, is_reply=is_reply, **details)
    if request.htmx and is_reply:
        # The token that has just passed is still good, and masking a new one is slow.
        token = request.POST.get("csrfmiddlewaretoken") or get_token(request)
        return render(
            request, "table/moves.html", context | {"csrf_token": token, "is_page": False}
        )
    return render(
        request, "table/page.html", context | {"log": log(sitting.table), "is_page": True}
    )
