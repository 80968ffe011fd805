"""Reviews, for finished hands only."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import session
from game.display.review import STEPS, review_context
from game.sitting import Sitting

from .base import about_the_match


@about_the_match
def match_hand(request: HttpRequest, sitting: Sitting, number: int) -> HttpResponse:
    return _review(request, sitting, number)


@require_safe
@never_cache
def practice_hand(request: HttpRequest) -> HttpResponse:
    if not (sitting := session.load(request, "practice")):
        raise Http404
    return _review(request, sitting, 1)


def _review(request: HttpRequest, sitting: Sitting, number: int) -> HttpResponse:
    hand = next((hand for n, hand in sitting.match.finished_hands() if n == number), None)
    step = STEPS.get(request.GET.get("trick", "0"))
    if hand is None or step is None:
        raise Http404
    context = review_context(sitting, number, hand, step)
    context["share"] = request.build_absolute_uri(context["deal_url"])
    return render(request, "review/page.html", context)
