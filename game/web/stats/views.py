from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.coach.achievements import ACHIEVEMENTS
from game.engine.rules import CHOICES
from game.web.way_back import way_back
from game.wording.levels import PLAIN_LEVELS


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    context = {
        "levels": PLAIN_LEVELS,
        "achievements": ACHIEVEMENTS,
        "targets": sorted(CHOICES["target"], key=int),
        "back": way_back(request),
    }
    return render(request, "stats/page.html", context)
