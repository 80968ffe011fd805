"""The cookie that lists what this browser has had explained, so that nothing is explained twice."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from .hand_cookie import write

NAME = "spades-explained"
FIRST_HANDS = "first-hands"  # is listed once the player is past them
NAMES = frozenset({"nil", "set", "bag", "broken", "trick", "team", "count", FIRST_HANDS})


def load(request: HttpRequest) -> frozenset[str]:
    listed = NAMES.intersection(request.COOKIES.get(NAME, "").split("."))
    return listed | {FIRST_HANDS} if "previous" in request.session else listed


def add(request: HttpRequest, response: HttpResponse, names: frozenset[str]) -> None:
    known = load(request)
    if not names <= known:
        life = timedelta(seconds=settings.SESSION_COOKIE_AGE)
        write(response, NAME, ".".join(sorted(known | names)), "/", life)
