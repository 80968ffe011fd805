from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.web.way_back import way_back
from game.wording import house_rules
from game.wording.plays import SECTIONS

from .pictures import PICTURES


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "fields": house_rules.FIELDS,
        "groups": house_rules.GROUPS,
        "consequences": house_rules.CONSEQUENCES,
        "presets": house_rules.PRESET_WORDS,
        "pictures": PICTURES,
        "playbook": SECTIONS,
        "back": way_back(request),
    }
    return render(request, "rules/page.html", context)
