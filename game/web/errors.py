"""The error pages, the way back from a move that had no cookies, and the health check."""

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.modes.links import with_query

from .way_back import way_back


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    why = str(exception) if type(exception) is Http404 else ""
    context = {"why": why, "is_deal_link": request.path.startswith("/deal/")}
    return render(request, "404.html", context, status=404)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Lead back to the page, which issues a fresh token.

    This must never write a cookie, or another site's POST could replace a match.
    """
    table = reverse("resume", query={"table": request.get_full_path()})
    response = render(request, "errors/csrf.html", {"back": table}, status=403)
    response.headers["HX-Redirect"] = table
    response.headers["Refresh"] = f"0; url={table}"
    return response


@require_safe
@never_cache
def resume(request: HttpRequest) -> HttpResponse:
    """Cookies that were cleared differ from blocked ones in that a new one comes back."""
    table, was_probed = way_back(request), "probed" in request.GET
    if request.COOKIES:
        return redirect(with_query(table, "cleared") if was_probed else table)
    if was_probed:
        return render(request, "errors/cookies_blocked.html", {"back": table})
    get_token(request)
    return redirect(reverse("resume", query={"table": table, "probed": 1}))


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")
