from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

PRACTICE_ROUTES = ("daily", "deal")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Lead back to the table, which issues a fresh token.

    This must never write the session, or another site's POST could replace a match.
    """
    route = request.resolver_match and request.resolver_match.url_name
    in_practice = route in PRACTICE_ROUTES and request.COOKIES
    table = request.get_full_path() if in_practice else reverse("table", query={"resume": 1})
    response = render(request, "403_csrf.html", {"table": table}, status=403)
    response.headers["HX-Redirect"] = table
    response.headers["Refresh"] = f"0; url={table}"
    return response
