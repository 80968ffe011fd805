"""The daily deal: the same cards for everyone."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Any, Self

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from game.clock import current_dates, local_time, next_deal, offset_of
from game.display.endings import DailyEnding
from game.display.frame import ProgressEntry
from game.display.notes import Note
from game.engine.moves import IllegalMoveError, MoveError
from game.links import with_query

from . import entries, hand_cookie
from .deal_link import DealLink
from .hand_cookie import SavedHand
from .practice import Practice
from .single_hand import SingleHand
from .sitting import CannotOpenError

# This is a cookie of its own, so that a slow page cannot overwrite moves made in another tab.
OPENED = "spades-opened"
ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, kw_only=True)
class Daily(SingleHand):
    day: date
    now: datetime = field(default_factory=timezone.now)  # on the player's clock
    on_the_day: bool  # whether it was opened in time to count toward the streak

    @classmethod
    def begin(cls, day: date, now: datetime | None = None) -> Self:
        now, start = now or timezone.now(), DealLink.of_day(day)
        daily = cls(
            start=start,
            hand=start.hand,
            level=start.level,
            day=day,
            now=now,
            on_the_day=day >= now.date(),
        )
        return daily.played(start.hand)

    @classmethod
    def open(cls, request: HttpRequest, day: date) -> SingleHand:
        """Its retries and a friend's reply share its address, so they can see its cookie."""
        daily = cls.of_day(request, day)
        if request.GET.keys() & {"moves", "again", "retry"}:
            return Practice.at(request, daily.moment(request.GET.get("moves", "")))
        return daily

    @classmethod
    def of_day(cls, request: HttpRequest, day: date) -> Self:
        if day > current_dates()[-1]:
            raise Http404("That day’s deal has not been dealt yet.")
        daily = cls.begin(day, local_time(request)).as_left(request)
        is_yesterdays = day == daily.now.date() - ONE_DAY
        was_opened = is_yesterdays and request.COOKIES.get(OPENED) == day.isoformat()
        return replace(
            daily,
            on_the_day=daily.on_the_day or was_opened,
            half_played_retry=hand_cookie.half_played_retry(request),
        )

    def moment(self, log: str) -> DealLink:
        """Give the deal after a link's moves. While it is today's anywhere, finish it first."""
        if self.day in current_dates() and not self.table.is_over:
            raise CannotOpenError("daily_first.html", date=self.long_date, table=self.start.path)
        try:
            return self.start.after(log)
        except MoveError:
            raise Http404("This link’s moves are damaged. It may have been cut short.") from None

    @property
    def saved(self) -> SavedHand:
        return super().saved._replace(on_the_day=self.on_the_day)

    def resumed(self, saved: SavedHand) -> Self:
        return replace(super().resumed(saved), on_the_day=saved.on_the_day)

    def note_visit(self, response: HttpResponse) -> None:
        """Midnight may come between opening the deal and the first bid."""
        if self.day >= self.now.date() and not self.has_moved:
            hand_cookie.write(response, OPENED, self.day.isoformat(), self.start.path, 2 * ONE_DAY)

    @property
    def address(self) -> str:
        return with_query(self.start.path, self.sent and f"sent={self.sent}")

    @property
    def title(self) -> str:
        return f"Daily, {self.day.day} {self.day:%b}"

    @property
    def label(self) -> str:
        return f"Daily, {self.long_date}, trick {len(self.table.tricks) + 1}"

    @property
    def bookmark(self) -> dict[str, Any]:
        """The menu and the calendar find it by its date."""
        return super().bookmark | {"day": self.day.isoformat()}

    @property
    def long_date(self) -> str:
        return f"{self.day.day} {self.day:%B %Y}"

    @property
    def countdown(self) -> str:
        """Only the player's own day has a next deal to wait for."""
        return next_deal(self.now) if self.day == self.now.date() else ""

    @property
    def note(self) -> Note | None:
        if (note := super().note) or self.has_moved:
            return note
        if self.day > self.now.date():
            more = "That is still to come where you are, and it will count toward your streak."
        elif self.on_the_day:
            more = self.countdown or "You opened it in time, so it counts toward your streak."
        else:
            more = "A past day does not count toward your streak."
        return Note(f"Everyone gets these cards for {self.long_date}. {more}")

    def dealt_again(self) -> Practice:
        return Practice.retry_of(self)

    def restart(self) -> Self:
        """For a browser whose result has been cleared. One that it still has stands."""
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return self.begin(self.day, self.now)

    def surroundings(self) -> dict[str, Any]:
        return {"fair": reverse("daily-fair", args=[self.day])}

    @property
    def ending(self) -> DailyEnding | None:
        if not self.outcome:
            return None
        return DailyEnding(
            outcome=self.outcome,
            review=self.link.url("deal-review"),
            send=self.link.invitation(),
            was_sent=bool(self.sent),
            duel=self.duel,
            day=self.day,
            assisted=self.assisted,
            next_deal=self.countdown,
        )

    @property
    def progress(self) -> list[ProgressEntry]:
        if not (ending := self.ending):
            return []
        result = entries.of_daily(ending, offset_of(self.now), on_the_day=self.on_the_day)
        return [result, *super().progress]
