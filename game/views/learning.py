"""The homes of the lessons, the puzzles and the stats. The browser fills in the progress."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.coach.feats import FEATS
from game.display.house_rules import LEVELS, RIVAL_LEVELS
from game.display.themes import puzzle_index, standards, theme_cards
from game.engine.rules import CHOICES
from game.school import puzzle_book
from game.school.syllabus import FIRST_COURSE, scripts
from game.sittings.book_puzzle import BookPuzzle

from . import play
from .base import HtmxRequest, way_back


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
        "first": puzzle_book.shuffled()[0],
        "back": way_back(request),
    }
    return render(request, "pages/puzzles.html", context)


def puzzle(request: HtmxRequest, number: int) -> HttpResponse:
    if number in puzzle_book.puzzles():
        return play.table(request, kind=BookPuzzle, number=number)
    if not 0 < number <= puzzle_book.last_number():
        raise Http404("There is no puzzle with that number.")
    context = {"number": number, "another": puzzle_book.after(number), "puzzles": puzzle_index()}
    return render(request, "pages/puzzle_gone.html", context, status=410)


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    context = {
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
