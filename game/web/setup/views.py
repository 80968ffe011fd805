from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.bots.levels import DEFAULT_LEVEL
from game.bots.rivals import PAIRS
from game.engine.rules import PRESETS, STANDARD
from game.modes.match import MatchMode
from game.modes.storage import session
from game.web.decorators import HtmxRequest, always_fresh, get_or_post
from game.web.way_back import way_back
from game.wording.house_rules import CONSEQUENCES, GROUPS, PRESET_WORDS
from game.wording.levels import PLAIN_LEVELS

from .forms import NewMatchForm, barred, leaves_no_choice


@get_or_post
@always_fresh
def new_match(request: HtmxRequest) -> HttpResponse:
    """On each change, htmx asks for the form again with its fields in the query string."""
    is_unreadable = session.is_unreadable(request)
    saved = None if is_unreadable else session.load(request)
    current = MatchMode.resume(saved) if saved else None
    at_risk = current if current and current.is_under_way else None
    posted = request.method == "POST"
    if posted:
        form = NewMatchForm(request.POST)
    else:
        form = NewMatchForm(request.GET if request.htmx else _suggestion(request, current))
    was_warned = not at_risk or request.POST.get("ends") == at_risk.loaded.id
    if posted and was_warned and form.is_valid():
        level, face_down = form.cleaned_data["level"], request.POST.get("deal") == "down"
        session.save(request, MatchMode.new(form.rules, level, face_down=face_down).saved)
        return redirect("table")
    if form.is_valid():
        form = form.settled()
    rules = form.rules if form.is_valid() else STANDARD
    context = {
        "form": form,
        "plain_levels": PLAIN_LEVELS,
        "rival": PAIRS.get(form["level"].value()),
        "presets": PRESET_WORDS,
        "groups": {title: [form[name] for name in names] for title, names in GROUPS.items()},
        "consequences": CONSEQUENCES,
        "rules": rules,
        "barred": barred(rules),
        "leaves_no_choice": leaves_no_choice(rules),
        "at_risk": at_risk and {"id": at_risk.loaded.id, "title": at_risk.title.lower()},
        "is_unreadable": is_unreadable,
        "must_confirm": posted and not was_warned,
        "back": way_back(request),
    }
    return render(request, "setup/page.html", context)


def _suggestion(request: HttpRequest, current: MatchMode | None) -> dict[str, str]:
    """The last choice, changed by any field or preset in the query string."""
    rules = current.table.rules if current else STANDARD
    level = current.in_play.level if current else DEFAULT_LEVEL
    fields = {"level": level, **rules.fields}
    fields |= {name: request.GET[name] for name in fields if name in request.GET}
    preset = PRESETS.get(request.GET.get("preset", ""))
    return fields | preset.fields if preset else fields
