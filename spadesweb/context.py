from django.core.exceptions import DisallowedHost
from django.http import HttpRequest


def origin(request: HttpRequest) -> dict[str, str]:
    """The scheme and host, since a link's preview needs its picture's whole address."""
    try:
        return {"origin": f"{request.scheme}://{request.get_host()}"}
    except DisallowedHost:  # the error page for that has a head too
        return {}
