"""The pages around the table."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game import session
from game.display import house_rules
from game.display.links import table_url
from game.display.scores import score_sheet
from game.engine.record import match_record
from game.engine.rules import CHOICES
from game.sitting import Sitting

from .base import about_the_match


@about_the_match
def scores(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return render(request, "pages/scores.html", score_sheet(sitting.match))


@about_the_match
def record(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return JsonResponse(match_record(sitting.match))


@about_the_match
def fair(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return render(request, "pages/fair.html", {"record": match_record(sitting.match)})


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    context = {"levels": house_rules.LEVELS, "targets": CHOICES["target"], "back": _back(request)}
    return render(request, "pages/stats.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {"fields": house_rules.FIELDS.values(), "back": _back(request)}
    return render(request, "pages/rules.html", context)


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


def _back(request: HttpRequest) -> str | None:
    """The practice hand's table, if the player came from its menu."""
    sitting = session.load(request, "practice") if "practice" in request.GET else None
    return table_url(sitting) if sitting else None
