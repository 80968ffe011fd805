"""The cookie that lists what this browser has had explained, so that nothing is explained twice."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.wording.terms import Topic

from .hand_cookie import write
from .session import has_finished_a_match

NAME = "spades-explained"
FIRST_HANDS = "first-hands"  # is listed once the player is past them
NAMES = frozenset({*Topic, FIRST_HANDS})


def load(request: HttpRequest) -> frozenset[str]:
    listed = NAMES.intersection(request.COOKIES.get(NAME, "").split("."))
    return listed | {FIRST_HANDS} if has_finished_a_match(request) else listed


def save(response: HttpResponse, names: frozenset[str]) -> None:
    life = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    write(response, NAME, ".".join(sorted(names)), "/", life)
