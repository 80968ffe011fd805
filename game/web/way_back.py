"""Where a page's top left link leads, and what it is called."""

from urllib.parse import urlsplit

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def way_back(request: HttpRequest) -> str:
    """Give the address of the table or the page that led to this one."""
    table = request.GET.get("table", "")
    is_ours = table.startswith("/") and url_has_allowed_host_and_scheme(table, None)
    return table if is_ours and table.isprintable() else reverse("table")


def page_name(address: str) -> str:
    path = urlsplit(address).path
    if "/review/" in path:
        return "Review"
    return "Stats" if path == reverse("stats") else "Table"
