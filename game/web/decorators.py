"""What the views share: their methods, their caching and the match."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from game.modes.base import CannotOpenError
from game.modes.match import MatchMode

ViewFunction: TypeAlias = Callable[..., HttpResponse]

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def always_fresh(view: ViewFunction) -> ViewFunction:
    """Forbid caching, except that Back may show the page that answered a POST.

    A browser will not post again by itself, so it would show an error. A stale form does no harm.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        response = view(request, **kwargs)
        if request.method == "POST":
            patch_cache_control(response, private=True, max_age=0)
        else:
            add_never_cache_headers(response)
        return response

    return wrapper


def says_why_it_cannot_open(view: ViewFunction) -> ViewFunction:
    @wraps(view)
    def wrapper(request: HtmxRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except CannotOpenError as error:
            if request.htmx:
                return HttpResponseClientRefresh()
            return render(request, error.template, error.context)

    return wrapper


def table_view(view: ViewFunction) -> ViewFunction:
    """Mark a view that shows a mode at the table, and takes its moves."""
    return get_or_post(always_fresh(says_why_it_cannot_open(view)))


def about_the_match(view: ViewFunction) -> ViewFunction:
    """Hand the view the current match."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, MatchMode.open(request), **kwargs)

    return require_safe(never_cache(says_why_it_cannot_open(wrapper)))
