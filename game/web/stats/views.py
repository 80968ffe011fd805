from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.coach.feats import FEATS
from game.coach.grading import standards
from game.engine.rules import CHOICES
from game.learning.lessons import lessons
from game.learning.themes import theme_cards
from game.web.way_back import way_back
from game.wording.levels import LEVEL_NAMES, RIVAL_LEVELS


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    context = {
        "levels": LEVEL_NAMES,
        "pairs": RIVAL_LEVELS,
        "feats": FEATS,
        "lessons": len(lessons()),
        "targets": sorted(CHOICES["target"], key=int),
        "themes": theme_cards(),
        "standards": standards(),
        "back": way_back(request),
    }
    return render(request, "stats/page.html", context)
