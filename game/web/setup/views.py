from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.bots.levels import DEFAULT_LEVEL
from game.bots.rivals import PAIRS
from game.engine.rules import CHOICES, PRESETS, STANDARD
from game.modes.match import MatchMode
from game.modes.storage import session
from game.web.decorators import HtmxRequest, always_fresh, get_or_post
from game.web.way_back import way_back
from game.wording.house_rules import CONSEQUENCES, FIELDS, GROUPS, PRESET_WORDS, unusual
from game.wording.levels import PLAIN_LEVELS

from .forms import NewMatchForm, barred, leaves_no_choice
from .replacing import AtRisk


@get_or_post
@always_fresh
def new_match(request: HtmxRequest) -> HttpResponse:
    """On each change, htmx asks for the form again with its fields in the query string."""
    current = MatchMode.in_session(request)
    at_risk = AtRisk.find(request, current)
    if request.method == "POST":
        form = NewMatchForm(request.POST)
    else:
        form = NewMatchForm(request.GET if request.htmx else _suggestion(request, current))
    asks_to_deal = request.method == "POST" and "redraw" not in request.POST
    must_confirm = asks_to_deal and current and at_risk and not at_risk.is_accepted(request)
    if asks_to_deal and not must_confirm and form.is_valid():
        session.save(request, _dealt(form, face_down=request.POST.get("deal") == "down").saved)
        return redirect("table")
    if form.is_valid():
        form = form.settled()
    rules, ours = (form.rules, form.our_rules) if form.is_valid() else (STANDARD, None)
    context = {
        "form": form,
        "plain_levels": PLAIN_LEVELS,
        "rival": PAIRS.get(form["level"].value()),
        "presets": PRESET_WORDS,
        "groups": {title: [form[name] for name in names] for title, names in GROUPS.items()},
        "words": FIELDS,
        "consequences": CONSEQUENCES,
        "rules": rules,
        "ours": ours and unusual(ours),
        "sent": unusual(rules) if form.is_valid() and _is_from_a_friend(request) else None,
        "barred": barred(rules),
        "leaves_no_choice": leaves_no_choice(rules),
        "at_risk": at_risk,
        "must_confirm": must_confirm,
        "back": way_back(request),
    }
    return render(request, "setup/page.html", context)


def _dealt(form: NewMatchForm, *, face_down: bool) -> MatchMode:
    rules, level = form.rules, form.cleaned_data["level"]
    has_our_rules = rules == form.our_rules and rules != STANDARD
    return MatchMode.new(rules, level, face_down=face_down, has_our_rules=has_our_rules)


def _is_from_a_friend(request: HttpRequest) -> bool:
    """The link that is sent names every rule, and leaves the opponents to whoever opens it."""
    return request.GET.keys() >= CHOICES.keys() and "level" not in request.GET


def _suggestion(request: HttpRequest, current: MatchMode | None) -> dict[str, str]:
    """The last choice, changed by any field or preset in the query string."""
    rules = current.table.rules if current else STANDARD
    level = current.in_play.level if current else DEFAULT_LEVEL
    fields = {"level": level, **rules.fields}
    fields |= {name: request.GET[name] for name in fields if name in request.GET}
    preset = PRESETS.get(request.GET.get("preset", ""))
    return fields | preset.fields if preset else fields
