"""The homes of the lessons, the puzzles and the stats. The browser fills in the progress."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.coach.feats import FEATS
from game.display.house_rules import LEVELS, RIVAL_LEVELS
from game.display.themes import puzzle_index, standards, theme_cards
from game.engine.rules import CHOICES
from game.school.puzzle_book import served
from game.school.syllabus import FIRST_COURSE, scripts
from game.sittings import session

from .base import way_back


@require_safe
def lessons(request: HttpRequest) -> HttpResponse:
    in_order = list(scripts().values())
    context = {
        "first_course": in_order[:FIRST_COURSE],
        "second_course": in_order[FIRST_COURSE:],
        "themes": theme_cards(),
        "back": way_back(request),
    }
    return render(request, "pages/learn.html", context)


@require_safe
def puzzles(request: HttpRequest) -> HttpResponse:
    context = {
        "themes": theme_cards(),
        "puzzles": puzzle_index(),
        "served": served(),
        "back": way_back(request),
    }
    return render(request, "pages/puzzles.html", context)


@require_safe
@never_cache
def stats(request: HttpRequest) -> HttpResponse:
    context = {
        "at_the_table": session.load(request),
        "levels": LEVELS,
        "pairs": RIVAL_LEVELS,
        "feats": FEATS,
        "lessons": len(scripts()),
        "targets": sorted(CHOICES["target"], key=int),
        "themes": theme_cards(),
        "standards": standards(),
        "back": way_back(request),
    }
    return render(request, "pages/stats.html", context)
