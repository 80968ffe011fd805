"""The Learn page, and each lesson, puzzle and drill at the table."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.coach.grading import standards
from game.engine.seats import YOU
from game.learning import puzzles as book
from game.learning.lessons import FIRST_COURSE, OFFERS_A_MATCH, RULES_LESSONS, lessons
from game.learning.themes import THEMES, first_puzzles, puzzle_index
from game.modes.bid_drill import BidDrill
from game.modes.count_drill import CountDrill
from game.modes.exercise import Exercise
from game.modes.lesson import LessonMode
from game.modes.links.deal_link import DealLink
from game.modes.puzzle import PuzzleMode
from game.web.decorators import HtmxRequest, table_view
from game.web.table.notes import ROLLED_BACK
from game.web.table.play import play
from game.web.way_back import way_back


@require_safe
def home(request: HttpRequest, *, at_puzzles: bool = False) -> HttpResponse:
    in_order = list(lessons().values())
    context = {
        "first_course": in_order[:FIRST_COURSE],
        "second_course": in_order[FIRST_COURSE:],
        "rules_lessons": RULES_LESSONS,
        "offers_a_match": OFFERS_A_MATCH,
        "themes": THEMES,
        "first_puzzles": first_puzzles(),
        "first_puzzle": book.shuffled()[0].number,
        "puzzles": puzzle_index(),
        "standards": standards(),
        "at_puzzles": at_puzzles,
        "back": way_back(request),
    }
    return render(request, "learn/home.html", context)


@table_view
def lesson(request: HtmxRequest, name: str) -> HttpResponse:
    if name not in lessons():
        raise Http404("There is no lesson of that name.")
    return _exercise(request, LessonMode.begin(lessons()[name]))


@table_view
def puzzle(request: HtmxRequest, number: int) -> HttpResponse:
    if number in book.puzzles():
        mode = PuzzleMode.from_the_book(book.puzzles()[number])
        return _exercise(request, mode, "learn/puzzle.html", puzzles=puzzle_index())
    if not 0 < number <= book.last_number():
        raise Http404("There is no puzzle with that number.")
    context = {"number": number, "another": book.after(number), "puzzles": puzzle_index()}
    return render(request, "learn/puzzle_gone.html", context, status=410)


@table_view
def mistake(request: HtmxRequest, seed: bytes) -> HttpResponse:
    link = DealLink.read(seed, request.GET)
    if link.hand.table.is_over or link.hand.table.turn is not YOU:
        raise Http404("This link’s moves do not stop at one of your turns.")
    return _exercise(request, PuzzleMode.from_a_mistake(link), "learn/puzzle.html")


@table_view
def bid_drill(request: HtmxRequest, seed: bytes) -> HttpResponse:
    return _exercise(request, BidDrill.begin(seed))


@table_view
def count_drill(request: HtmxRequest, seed: bytes) -> HttpResponse:
    return _exercise(request, CountDrill.begin(seed))


def _exercise(
    request: HtmxRequest, begun: Exercise, template: str = "table/page.html", **context: object
) -> HttpResponse:
    exercise = begun.as_left(request.GET)
    note = ROLLED_BACK if exercise.was_rolled_back else None
    return play(request, exercise, template, note, **context)
