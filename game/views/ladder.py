from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.bots.rivals import PAIRS
from game.display.company import company_at

from .base import way_back


@require_safe
def rivals(request: HttpRequest) -> HttpResponse:
    rungs = [(pair, company_at(level)) for level, pair in PAIRS.items()]
    return render(request, "pages/rivals.html", {"rungs": rungs, "back": way_back(request)})
