from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]

LONGEST_COOKIES = 8190  # ours come to 7,000 bytes at most
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def refuse_large_requests(get_response: Handler) -> Handler:
    """Before anything parses them.

    Django applies its own limit to a body only as it reads, and reads a multipart one to the end.
    Python's cookie parser can take quadratic time.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or "0"
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return render(request, "413.html", status=413)
        if len(request.META.get("HTTP_COOKIE", "")) > LONGEST_COOKIES:
            return render(request, "431.html", status=431)
        return get_response(request)

    return middleware
