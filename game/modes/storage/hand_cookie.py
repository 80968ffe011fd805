"""A single hand's signed cookie. It is sent only to that hand's address, so none crowds another."""

from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

SALT = "spades-hand"
LONG_LIFE = timedelta(days=90)
SHORT_LIFE = timedelta(days=7)  # browsers keep only about 180 cookies for a site


class SavedHand(NamedTuple):
    key: str  # of the link that it was played from
    log: str
    down: bool
    assisted: bool
    sent: str
    last_reset: int
    half_played_at: str  # its address, until it is finished
    on_the_day: bool = False

    def signed(self) -> str:
        return signing.dumps(self, salt=SALT, compress=True)


def first_play(key: str) -> str:
    """Name the cookie for a link's first play. One seed can have several links."""
    return f"spades-hand-{_tag(key)}"


def last_retry() -> str:
    return f"spades-retry-{_tag('retry')}"


def _tag(text: str) -> str:
    """Names depend on the secret key, so that play under a wrong one overwrites nothing."""
    return salted_hmac(SALT, text, algorithm="sha256").hexdigest()[:12]


def load(request: HttpRequest, name: str) -> SavedHand | None:
    try:
        return SavedHand(*signing.loads(request.COOKIES.get(name, ""), salt=SALT))
    except signing.BadSignature:
        return None


def half_played_retry(request: HttpRequest) -> str:
    """Give the address of this deal's last retry, unless it is finished."""
    retry = load(request, last_retry())
    return retry.half_played_at if retry else ""


def write(response: HttpResponse, name: str, value: str, path: str, life: timedelta) -> None:
    response.set_cookie(
        name,
        value,
        max_age=life,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
