"""The ladder, which deals a match against any of its pairs."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.bots.rivals import PAIRS
from game.engine.rules import STANDARD
from game.modes.match import MatchMode
from game.modes.storage import session
from game.web.decorators import always_fresh, get_or_post
from game.web.setup.replacing import AtRisk
from game.web.way_back import way_back
from game.wording.characters import characters_at
from game.wording.house_rules import game_name


@get_or_post
@always_fresh
def rivals(request: HttpRequest) -> HttpResponse:
    """A match on the ladder keeps the rules of the last one, unless that was Solo."""
    current = MatchMode.in_session(request)
    model = current if current and current.table.rules.has_partners else None
    if request.method != "POST":
        context = {
            "rungs": [(pair, characters_at(level)) for level, pair in reversed(PAIRS.items())],
            "game": model.game if model else game_name(STANDARD),
            "back": way_back(request),
        }
        return render(request, "rivals/page.html", context)
    if not (pair := PAIRS.get(request.POST.get("level", ""))):
        raise Http404("There is no such pair of rivals.")
    at_risk = AtRisk.find(request, current)
    if at_risk and not at_risk.is_accepted(request):
        return render(request, "rivals/confirm.html", {"pair": pair, "at_risk": at_risk})
    match = model.rematch(pair.level) if model else MatchMode.new(level=pair.level)
    session.save(request, match.saved)
    return redirect("table")
