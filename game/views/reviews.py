"""Reviews, for finished hands only."""

from collections.abc import Sequence
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.coach.names import YOU
from game.coach.outcome import Outcome
from game.display.company import company_at
from game.display.steps import STEPS, steps_of
from game.display.walkthrough import CostlyMove, Walkthrough, costly_moves
from game.sittings.daily import Daily
from game.sittings.deal_link import DealLink
from game.sittings.match_sitting import MatchSitting

from .base import about_the_match, says_why_it_cannot_open, way_back

UNFINISHED = "A hand can be reviewed only once it is finished."


@about_the_match
def match_hand(request: HttpRequest, sitting: MatchSitting, number: int) -> HttpResponse:
    hands = dict(sitting.match.finished_hands())
    if number not in hands:
        raise Http404(UNFINISHED)
    link = DealLink(hands[number], sitting.level)
    slips = costly_moves(hands, sitting.saved.losses.worst) if sitting.match.is_over else []
    return _review(request, link, f"Hand {number} review", sitting.address, slips)


@require_safe
def linked_hand(request: HttpRequest, seed: bytes) -> HttpResponse:
    return _review(request, DealLink.read(seed, request.GET), "Review", way_back(request))


@require_safe
@never_cache
@says_why_it_cannot_open
def daily_hand(request: HttpRequest, day: date) -> HttpResponse:
    daily = Daily.of_day(request, day)
    link = daily.moment(request.GET.get("moves", daily.link.log))
    return _review(request, link, "Review", way_back(request))


def _review(
    request: HttpRequest, link: DealLink, title: str, back: str, slips: Sequence[CostlyMove] = ()
) -> HttpResponse:
    hand, trick = link.hand, request.GET.get("trick", "0")
    if not hand.table.is_over:
        raise Http404(UNFINISHED)
    if trick not in map(str, STEPS):
        raise Http404("A review’s steps run from 0, the bidding, to 13.")
    step, is_shared = max(int(trick), steps_of(hand.table)[0]), "shared" in request.GET
    names = company_at(link.level).names._replace(reader=None if is_shared else YOU)
    outcome = Outcome(hand, names, level=link.level)
    review, invitation = Walkthrough(outcome, step), link.invitation()
    context = {
        "title": title,
        "back": back,
        "here": request.get_full_path(),
        "review": review,
        "slips": slips,
        "steps": [_with_step(request.GET, each) for each in STEPS],
        "is_shared": is_shared,
        "send": invitation,
        "share": f"{link.for_sharing().url('deal-review')}&shared&trick={step}",
        "again": invitation if is_shared else link.again(),
        "from_here": link.again(review.chief_comment(step).decision.number),
    }
    return render(request, "review/page.html", context)


def _with_step(query: QueryDict, step: int) -> str:
    changed = query.copy()
    changed["trick"] = str(step)
    return f"?{changed.urlencode(safe=',')}"
