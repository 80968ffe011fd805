"""What the views share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh
from django_htmx.middleware import HtmxDetails

from game.sittings.match_sitting import MatchSitting
from game.sittings.sitting import CannotOpenError

ViewFunction: TypeAlias = Callable[..., HttpResponse]

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def way_back(request: HttpRequest) -> str:
    """The table whose menu led here."""
    table = request.GET.get("table", "")
    is_ours = table.startswith("/") and url_has_allowed_host_and_scheme(table, None)
    return table if is_ours and table.isprintable() else reverse("table")


def always_fresh(view: ViewFunction) -> ViewFunction:
    """Never cached, except that Back may show the page that answered a POST.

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


def about_the_match(view: ViewFunction) -> ViewFunction:
    """Hand the view the current match."""

    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return view(request, MatchSitting.open(request), **kwargs)

    return require_safe(never_cache(says_why_it_cannot_open(wrapper)))
