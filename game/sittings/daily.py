"""The daily deal: the same cards for everyone, kept in a cookie for each date."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, Self

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import timezone

from game.clock import current_dates, local_time, next_deal
from game.display.endings import DailyEnding
from game.display.frame import ProgressEntry
from game.display.notes import Note
from game.engine.moves import IllegalMoveError
from game.engine.shorthand import to_log

from . import entries
from .jar import DAILY, Cookies
from .practice import Practice
from .sending import daily_deal
from .single_hand import Claim, SingleHand
from .version_1 import Version1Practice


@dataclass(frozen=True, kw_only=True)
class Daily(SingleHand):
    day: date
    now: datetime = field(default_factory=timezone.now)  # on the player's clock
    on_the_day: bool  # whether it was opened in time to count toward the streak

    jar = DAILY

    @classmethod
    def begin(cls, day: date, now: datetime | None = None) -> Self:
        now, (hand, level) = now or timezone.now(), daily_deal(day)
        daily = cls(hand=hand, level=level, day=day, now=now, on_the_day=day >= now.date())
        return daily.played(hand)

    @classmethod
    def open(cls, request: HttpRequest, day: date) -> Self:
        if day > current_dates()[-1]:
            raise Http404("That day’s deal has not been dealt yet.")
        now = local_time(request)
        daily = cls.kept(request.COOKIES, day.isoformat()) or cls.from_version_1(request, day)
        if not daily:
            daily = cls.begin(day, now)
        on_the_day = daily.on_the_day or "on_the_day" in request.POST
        return replace(daily, now=now, on_the_day=on_the_day).at(request)

    @classmethod
    def kept(cls, cookies: Cookies, key: str) -> Self | None:
        if not (entry := DAILY.get(cookies, key)):
            return None
        log, assisted, on_the_day, *later = entry
        daily = cls.begin(date.fromisoformat(key)).continued(log, assisted=assisted)
        return replace(daily, on_the_day=bool(on_the_day), sent=later[0] if later else "")

    @classmethod
    def from_version_1(cls, request: HttpRequest, day: date) -> Self | None:
        with suppress(ValueError):
            old = Version1Practice(request)
            if old.id == day.isoformat():
                daily = cls.begin(day).continued(old.log, assisted=old.assisted)
                return replace(daily, on_the_day=True)
        return None

    @property
    def packed(self) -> list[Any]:
        return [to_log(self.hand), int(self.assisted), int(self.on_the_day)]

    @property
    def carried(self) -> dict[str, str]:
        """Midnight may come between opening the deal and the first bid."""
        is_in_time = self.on_the_day and not self.has_moved
        return super().carried | ({"on_the_day": "1"} if is_in_time else {})

    @property
    def claim(self) -> Claim:
        return Claim.TODAYS if self.day in current_dates() else super().claim

    @property
    def key(self) -> str:
        return self.day.isoformat()

    @property
    def address(self) -> str:
        address = reverse("daily", args=[self.day])
        return f"{address}?sent={self.sent}" if self.sent else address

    @property
    def title(self) -> str:
        return f"Daily, {self.day.day} {self.day:%b}"

    @property
    def deal_name(self) -> str:
        return self.key

    @property
    def long_date(self) -> str:
        return f"{self.day.day} {self.day:%B %Y}"

    @property
    def note(self) -> Note | None:
        if (note := super().note) or self.has_moved:
            return note
        more = next_deal(self.now)
        if self.day > self.now.date():
            more = "That is still to come where you are, and it will count toward your streak."
        elif not self.on_the_day:
            more = "A past day does not count toward your streak."
        return Note(f"Everyone gets these cards for {self.long_date}. {more}")

    def dealt_again(self) -> Practice:
        fresh = Practice.begin(self.link.rewound())  # the day's result stands
        return replace(fresh, cookies=self.cookies, again=True, is_retry=True)

    def restart(self) -> Self:
        """For a browser whose result has been cleared. One that it still has stands."""
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return replace(self.begin(self.day, self.now), cookies=self.cookies)

    def surroundings(self) -> dict[str, Any]:
        return {"fair": reverse("daily-fair", args=[self.day])}

    @property
    def ending(self) -> DailyEnding | None:
        if not self.outcome:
            return None
        return DailyEnding(
            outcome=self.outcome,
            review=self.link.url("deal-review"),
            send=f"{reverse('daily', args=[self.day])}?sent={to_log(self.hand)}",
            was_sent=bool(self.sent),
            duel=self.duel,
            day=self.day,
            assisted=self.assisted,
            next_deal=next_deal(self.now),
        )

    @property
    def progress(self) -> list[ProgressEntry]:
        if not (ending := self.ending):
            return []
        return [entries.of_daily(ending, on_the_day=self.on_the_day), *super().progress]
