from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from game import session
from game.bots.levels import DEFAULT_LEVEL
from game.display.house_rules import PRESET_WORDS, preset_of
from game.engine.rules import PRESETS, STANDARD
from game.forms import SetupForm
from game.sitting import YOU, Sitting

from .base import get_or_post


@get_or_post
@never_cache
def new_match(request: HttpRequest) -> HttpResponse:
    current = session.load(request)
    posted = request.method == "POST"
    form = SetupForm(request.POST if posted else _suggestion(request, current))
    if form.is_valid() and posted:
        face_down = request.POST.get("deal") == "down"
        level = form.cleaned_data["level"]
        session.save(request, Sitting.new_match(form.rules, level, face_down=face_down))
        return redirect("table")
    begun = current and (current.match.number > 1 or current.table.bids[YOU])
    context = {
        "form": form,
        "presets": PRESET_WORDS,
        "chosen": preset_of(form.rules) if form.is_valid() else None,
        "under_way": current.match if current and begun and not current.match.is_over else None,
    }
    return render(request, "new/page.html", context)


def _suggestion(request: HttpRequest, current: Sitting | None) -> dict[str, str]:
    """The last choice, changed by any field or preset in the query string."""
    rules, level = (current.match.rules, current.level) if current else (STANDARD, DEFAULT_LEVEL)
    fields = {"level": level, **rules.fields}
    fields |= {name: request.GET[name] for name in fields if name in request.GET}
    preset = PRESETS.get(request.GET.get("preset", ""))
    return fields | preset.fields if preset else fields
