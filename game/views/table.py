"""The table: showing a sitting, and making the move that its form posts."""

from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from game import session
from game.coach.hints import hint
from game.display.links import table_url
from game.display.log import log
from game.display.table import table_context
from game.engine.moves import MoveError
from game.sitting import Sitting

from .base import HtmxRequest, get_or_post, recovers_from_damage

LOST = "Your saved match could not be read, so this is a new one."
NO_COOKIES = "Spades needs cookies to keep your match. Allow them for this site, then reload."
STALE = "The table had moved on. This is how it stands now."


@get_or_post
@never_cache
@recovers_from_damage
def match(request: HtmxRequest) -> HttpResponse:
    if sitting := session.load(request):
        return respond(request, sitting)
    blocked = "resume" in request.GET and not request.COOKIES
    notice = LOST if session.had_match(request) else NO_COOKIES if blocked else ""
    return start(request, Sitting.new_match(), notice)


def start(request: HtmxRequest, sitting: Sitting, notice: str = "") -> HttpResponse:
    if request.htmx and request.method != "POST":  # the log, of a game that is gone
        return HttpResponseClientRefresh()
    session.save(request, sitting)
    return _show(request, sitting, notice=notice or (STALE if request.method == "POST" else ""))


def respond(request: HtmxRequest, sitting: Sitting) -> HttpResponse:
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
    is_page = not (is_reply and request.htmx)
    context = table_context(sitting, is_reply=is_reply, **details) | {"is_page": is_page}
    if is_page:
        return render(request, "table/page.html", context | {"log": log(sitting.table)})
    # The token that has just passed is still good, and masking a new one is slow.
    token = request.POST.get("csrfmiddlewaretoken") or get_token(request)
    return render(request, "table/moves.html", context | {"csrf_token": token})
