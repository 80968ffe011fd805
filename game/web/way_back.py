from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def way_back(request: HttpRequest) -> str:
    """Give the address of the table whose menu led to this page."""
    table = request.GET.get("table", "")
    is_ours = table.startswith("/") and url_has_allowed_host_and_scheme(table, None)
    return table if is_ours and table.isprintable() else reverse("table")
