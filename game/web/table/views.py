"""The match, and the practice hand that a deal link opens."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.modes.links.deal_link import DealLink
from game.modes.match import MatchMode
from game.modes.practice import PracticeMode
from game.web.decorators import HtmxRequest, table_view

from .play import play


@table_view
def match(request: HtmxRequest) -> HttpResponse:
    return play(request, MatchMode.open(request), "table/page.html")


@table_view
def practice(request: HtmxRequest, seed: bytes) -> HttpResponse:
    mode = PracticeMode.open(request, DealLink.read(seed, request.GET))
    return play(request, mode, "table/single_hand_page.html")


@require_safe
@never_cache
def new_deal(request: HttpRequest, route: str = "deal") -> HttpResponse:
    """Lead to that route with a random seed."""
    return redirect(route, secrets.token_bytes(32))
