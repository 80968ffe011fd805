"""Signed cookies of one kind, each holding a sitting. Only the latest few played are kept."""

from typing import Any, NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse


class Jar(NamedTuple):
    prefix: str
    most: int

    def get(self, request: HttpRequest, key: str) -> list[Any] | None:
        entry = self._read(request, self.prefix + key)
        return entry[1:] if entry else None

    def latest(self, request: HttpRequest) -> tuple[str, int] | None:
        """The key of the one played last, and its turn."""
        turns = self._turns(request)
        name = max(turns, key=turns.__getitem__, default=None)
        return (name.removeprefix(self.prefix), turns[name]) if name else None

    def put(self, request: HttpRequest, response: HttpResponse, key: str, entry: list[Any]) -> None:
        name, turns = self.prefix + key, self._turns(request)
        others = sorted(turns.keys() - {name}, key=turns.__getitem__, reverse=True)
        for stale in others[self.most - 1 :]:
            response.delete_cookie(stale, samesite="Lax")
        turn = 1 + max(self._turns(request, ANY).values(), default=0)
        response.set_cookie(
            name,
            signing.dumps([turn, *entry], salt=name, compress=True),
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )

    def _turns(self, request: HttpRequest, prefixes: tuple[str, ...] = ()) -> dict[str, int]:
        """When each was last played, by a count that all the jars share. Unreadable ones are 0."""
        names = [name for name in request.COOKIES if name.startswith(prefixes or self.prefix)]
        return {name: (self._read(request, name) or [0])[0] for name in names}

    def _read(self, request: HttpRequest, name: str) -> list[Any] | None:
        try:
            entry: list[Any] = signing.loads(request.COOKIES.get(name, ""), salt=name)
        except signing.BadSignature:
            return None
        return entry


DAILY = Jar("daily-", 7)
PRACTICE = Jar("practice-", 8)
ANY = (DAILY.prefix, PRACTICE.prefix)
