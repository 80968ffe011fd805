"""The match's score sheet, its record, and the page that checks its deals."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from game.engine.record import match_record
from game.modes.match import MatchMode
from game.modes.storage import session
from game.web.decorators import about_the_match
from game.web.way_back import way_back

from .pad import score_pad


@about_the_match
def scores(request: HttpRequest, mode: MatchMode) -> HttpResponse:
    context = {
        "game": mode.game,
        "pad": score_pad(mode.match, mode.in_play.names),
        "back": way_back(request),
    }
    return render(request, "scores/page.html", context)


@about_the_match
def record(request: HttpRequest, mode: MatchMode) -> HttpResponse:
    if "previous" not in request.GET:
        return JsonResponse(match_record(mode.match))
    if not (previous := session.load(request, "previous")):
        raise Http404("No earlier match has been finished in this browser.")
    return JsonResponse(match_record(previous.match))


@about_the_match
def fair(request: HttpRequest, mode: MatchMode) -> HttpResponse:
    previous = session.load(request, "previous")
    context = {
        "record": match_record(mode.match),
        "previous": previous and match_record(previous.match),
    }
    return render(request, "scores/fair.html", context)
