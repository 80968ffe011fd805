"""The player's own clock, which scripts tell the server of in two plain cookies."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.timesince import timeuntil

WESTMOST, EASTMOST = -12 * 60, 14 * 60  # minutes from UTC


def _time_at(offset: int) -> datetime:
    return timezone.now().astimezone(timezone.get_fixed_timezone(offset))


def local_time(request: HttpRequest) -> datetime:
    with suppress(ValueError):
        offset = int(request.COOKIES.get("offset", "0"))
        if WESTMOST <= offset <= EASTMOST:
            return _time_at(offset)
    return _time_at(0)


def last_reset(request: HttpRequest) -> int:
    """Give the time at which this browser's progress was last reset, or 0."""
    milliseconds = request.COOKIES.get("spades-reset", "")
    return int(milliseconds) if re.fullmatch("[0-9]{1,15}", milliseconds) else 0


def offset_of(now: datetime) -> int:
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


def current_dates() -> list[date]:
    """The two or three dates that are today somewhere, in order."""
    return sorted({_time_at(offset).date() for offset in (WESTMOST, 0, EASTMOST)})


def next_deal(now: datetime) -> str:
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    return f"The next deal comes in {timeuntil(midnight + timedelta(seconds=59), now)}."
