"""The pages about the match and the rules."""

import secrets

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.coach.play_words import SECTIONS
from game.display import house_rules
from game.display.chart import chart
from game.display.pictures import PICTURES
from game.display.scores import score_pad
from game.engine.record import match_record
from game.sittings import session
from game.sittings.match_sitting import MatchSitting

from .base import about_the_match, way_back


@about_the_match
def scores(request: HttpRequest, sitting: MatchSitting) -> HttpResponse:
    match, pad = sitting.match, score_pad(sitting.match, sitting.names)
    context = {
        "game": house_rules.game_name(match.rules),
        "pad": pad,
        "assisted": sitting.assisted,
        "chart": chart(match, sitting.names) if len(pad.hands) > 1 else None,
        "back": way_back(request),
    }
    return render(request, "pages/scores.html", context)


@about_the_match
def record(request: HttpRequest, sitting: MatchSitting) -> HttpResponse:
    if "previous" not in request.GET:
        return JsonResponse(match_record(sitting.match))
    if not (previous := session.load(request, "previous")):
        raise Http404("No earlier match has been finished in this browser.")
    return JsonResponse(match_record(previous.match))


@about_the_match
def fair(request: HttpRequest, sitting: MatchSitting) -> HttpResponse:
    previous = session.load(request, "previous")
    context = {
        "record": match_record(sitting.match),
        "previous": previous and match_record(previous.match),
    }
    return render(request, "pages/fair.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "fields": house_rules.FIELDS,
        "groups": house_rules.GROUPS,
        "consequences": house_rules.CONSEQUENCES,
        "presets": house_rules.PRESET_WORDS,
        "pictures": PICTURES,
        "playbook": SECTIONS,
        "back": way_back(request),
    }
    return render(request, "pages/rules.html", context)


@require_safe
@never_cache
def new_deal(request: HttpRequest, route: str = "deal") -> HttpResponse:
    return redirect(route, secrets.token_bytes(32))


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")
