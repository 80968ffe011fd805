"""Reviews, for finished hands only."""

from collections.abc import Sequence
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
from game.web.decorators import about_the_match, says_why_it_cannot_open
from game.web.way_back import way_back
from game.wording.characters import characters_at

from .presenters import CostlyMoveLink, Review, costly_moves
from .steps import STEPS, steps_of

UNFINISHED = "A hand can be reviewed only once it is finished."


@about_the_match
def match_hand(request: HttpRequest, mode: MatchMode, number: int) -> HttpResponse:
    hands = dict(mode.match.finished_hands())
    if number not in hands:
        raise Http404(UNFINISHED)
    link = DealLink(hands[number], mode.in_play.level)
    costliest = costly_moves(hands, mode.saved.losses.worst) if mode.match.is_over else []
    return _review(request, link, f"Hand {number} review", mode.address, costliest)


@require_safe
def linked_hand(request: HttpRequest, seed: bytes) -> HttpResponse:
    return _review(request, DealLink.read(seed, request.GET), "Review", way_back(request))


@require_safe
@never_cache
@says_why_it_cannot_open
def daily_hand(request: HttpRequest, day: date) -> HttpResponse:
    daily = DailyMode.open(request, day)
    link = daily.link_after(request.GET.get("moves", daily.link.log))
    return _review(request, link, "Review", way_back(request))


def _review(
    request: HttpRequest,
    link: DealLink,
    title: str,
    back: str,
    costliest: Sequence[CostlyMoveLink] = (),
) -> HttpResponse:
    hand, trick = link.hand, request.GET.get("trick", "0")
    if not hand.table.is_over:
        raise Http404(UNFINISHED)
    if trick not in map(str, STEPS):
        raise Http404("A review’s steps run from 0, the bidding, to 13.")
    step, is_shared = max(int(trick), steps_of(hand.table)[0]), "shared" in request.GET
    names = characters_at(link.level).names._replace(reader=None if is_shared else YOU)
    outcome = Outcome(hand, names, level=link.level)
    review, invitation = Review(outcome, step), link.invitation()
    context = {
        "title": title,
        "back": back,
        "here": request.get_full_path(),
        "review": review,
        "costliest": costliest,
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
