"""Signed cookies of one kind, each holding a sitting."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, TypeAlias

from django.conf import settings
from django.core import signing
from django.http import HttpResponse

Cookies: TypeAlias = Mapping[str, str]


class Jar(NamedTuple):
    prefix: str
    most: int

    def get(self, cookies: Cookies, key: str) -> list[Any] | None:
        entry = _read(cookies, self.prefix + key)
        return entry[1:] if entry else None

    def turns(self, cookies: Cookies) -> dict[str, int]:
        """When each key was last played, by a count that the jars share. An unreadable one is 0."""
        return {
            name.removeprefix(self.prefix): (_read(cookies, name) or [0])[0]
            for name in cookies
            if name.startswith(self.prefix)
        }

    def put(
        self,
        cookies: Cookies,
        response: HttpResponse,
        key: str,
        entry: list[Any],
        dropping: Collection[str],
    ) -> None:
        turns = {jar: jar.turns(cookies) for jar in (DAILY, PRACTICE)}
        for other, turn in turns[self].items():
            if other != key and (other in dropping or not turn):
                response.delete_cookie(self.prefix + other, samesite="Lax")
        latest = max((turn for each in turns.values() for turn in each.values()), default=0)
        response.set_cookie(
            self.prefix + key,
            signing.dumps([latest + 1, *entry], salt=self.prefix + key, compress=True),
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def _read(cookies: Cookies, name: str) -> list[Any] | None:
    try:
        entry: list[Any] = signing.loads(cookies.get(name, ""), salt=name)
    except signing.BadSignature:
        return None
    return entry


DAILY = Jar("daily-", 7)
PRACTICE = Jar("practice-", 8)
