"""What the views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.middleware import HtmxDetails

from game import session
from game.engine.match import DamagedLogError
from game.sitting import Sitting

ViewFunction: TypeAlias = Callable[..., HttpResponse]

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def recovers_from_damage(view: ViewFunction) -> ViewFunction:
    """Earlier hands are replayed only when needed, so damage to them shows up late."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except DamagedLogError:
            session.lose_match(request)
            return redirect("table")

    return wrapper


def about_the_match(view: ViewFunction) -> ViewFunction:
    """Hand the view the current match. If one was lost, the table says so."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not (sitting := session.load(request)):
            if session.had_match(request):
                return redirect("table")
            session.save(request, sitting := Sitting.new_match())
        return view(request, sitting, **kwargs)

    return require_safe(never_cache(recovers_from_damage(wrapper)))
