"""Reviews, for finished hands only."""

import re
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.coach.outcome import Outcome
from game.engine.seats import YOU
from game.modes.daily import DailyMode
from game.modes.links.deal_link import DealLink
from game.modes.match import MatchMode
from game.modes.single_hand import sent_with, whole_play
from game.web.decorators import about_the_match, says_why_it_cannot_open
from game.web.way_back import way_back
from game.wording.characters import characters_at
from game.wording.narration import opponents

from .hand import Review
from .match import MatchReview
from .steps import STEPS, steps_of

UNFINISHED = "A hand can be reviewed only once it is finished."


@about_the_match
def whole_match(request: HttpRequest, mode: MatchMode) -> HttpResponse:
    context = {
        "review": MatchReview(mode.saved, mode.in_play.names),
        "opponents": opponents(mode.table.rules, mode.in_play.names),
        "back": way_back(request),
    }
    return render(request, "review/match.html", context)


@about_the_match
def match_hand(request: HttpRequest, mode: MatchMode, number: int) -> HttpResponse:
    hands = dict(mode.match.finished_hands())
    if number not in hands:
        raise Http404(UNFINISHED)
    return _review(request, DealLink(hands[number], mode.in_play.level), f"Hand {number} review")


@require_safe
def linked_hand(request: HttpRequest, seed: bytes) -> HttpResponse:
    link = DealLink.read(seed, request.GET)
    if friends := whole_play(link, sent_with(request)):
        link = link._replace(hand=friends)
    number = re.fullmatch("[0-9]{1,3}", request.GET.get("number", ""))
    return _review(request, link, f"Hand {number[0]} review" if number else "Hand review")


@require_safe
@never_cache
@says_why_it_cannot_open
def daily_hand(request: HttpRequest, day: date) -> HttpResponse:
    daily = DailyMode.open(request, day)
    link = daily.link_after(request.GET.get("moves", daily.link.log))
    return _review(request, link, "Hand review", f"The deal of {daily.long_date}")


def _review(request: HttpRequest, link: DealLink, title: str, subtitle: str = "") -> HttpResponse:
    table, trick = link.hand.table, request.GET.get("trick")
    if not table.is_over:
        raise Http404(UNFINISHED)
    if trick is not None and trick not in map(str, STEPS):
        raise Http404("A review’s steps run from 0, the bidding, to 13.")
    is_shared = "shared" in request.GET
    names = characters_at(link.level).names._replace(reader=None if is_shared else YOU)
    outcome = Outcome(link.hand, names, level=link.level)
    if trick is None:
        review = Review.at_its_costliest(outcome)
    else:
        review = Review(outcome, max(int(trick), steps_of(table)[0]))
    subtitle = subtitle or f"Against {opponents(table.rules, names)}"
    invitation = link.invitation()
    context = {
        "heading": title,
        "subheading": "Your friend is South" if is_shared else subtitle,
        "back": way_back(request),
        "here": request.get_full_path(),
        "review": review,
        "steps": [_with_step(request.GET, each) for each in STEPS],
        "is_shared": is_shared,
        "send": invitation,
        "from_here": link.again(review.chief_comment(review.step).decision.number),
        "again": invitation if is_shared else link.again(),
    }
    return render(request, "review/hand.html", context)


def _with_step(query: QueryDict, step: int) -> str:
    changed = query.copy()
    changed["trick"] = str(step)
    return f"?{changed.urlencode(safe=',')}"
