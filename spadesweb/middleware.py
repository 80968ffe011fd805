from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers["Content-Security-Policy"] = POLICY
        return response

    return middleware


def require_a_whole_small_body(get_response: Handler) -> Handler:
    """Refuse any other body, before anything parses it.

    Django applies its own limit only as it reads, and reads a multipart body to the end. It also
    takes a body that was cut short as it comes, which could turn a bid of 13 into 1.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        header = request.META.get("CONTENT_LENGTH", "")
        length = int(header) if header.isdecimal() else 0
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return render(request, "errors/413.html", status=413)
        if length and len(request.body) < length:
            return render(request, "400.html", status=400)
        return get_response(request)

    return middleware
