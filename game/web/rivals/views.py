from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.bots.rivals import PAIRS
from game.web.way_back import way_back
from game.wording.characters import characters_at


@require_safe
def rivals(request: HttpRequest) -> HttpResponse:
    rungs = [(pair, characters_at(level)) for level, pair in PAIRS.items()]
    return render(request, "rivals/page.html", {"rungs": rungs, "back": way_back(request)})
