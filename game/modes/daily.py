"""The daily deal: the same cards for everyone."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Any, Self

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from game.coach.grading import Grade, row_of_stars
from game.coach.outcome import Outcome
from game.engine.moves import IllegalMoveError, MoveError

from .base import CannotOpenError, Mode, Report
from .clock import current_dates, local_time, next_deal, offset_of
from .hand_in_play import HandInPlay
from .links import with_query
from .links.deal_link import DealLink
from .notes import Action, Note
from .practice import PracticeMode
from .single_hand import SingleHand
from .storage import hand_cookie
from .storage.hand_cookie import SavedHand

# This is a cookie of its own, so that a slow page cannot overwrite moves made in another tab.
OPENED = "spades-opened"
ONE_DAY = timedelta(days=1)
SQUARES = dict(zip(Grade, "⬜🟩🟨🟧🟥", strict=True))


@dataclass(frozen=True, kw_only=True)
class DailyMode(SingleHand):
    day: date
    now: datetime  # on the player's clock
    on_the_day: bool  # whether it was opened in time to count toward the streak

    @classmethod
    def begin(cls, day: date, now: datetime | None = None) -> Self:
        now, start = now or timezone.now(), DealLink.of_day(day)
        in_play = HandInPlay(start.hand, start.level).after_the_bots()
        return cls(start=start, in_play=in_play, day=day, now=now, on_the_day=day >= now.date())

    @classmethod
    def open(cls, request: HttpRequest, day: date) -> Self:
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

    def link_after(self, log: str) -> DealLink:
        """Give the deal after a link's moves. While it is today's anywhere, finish it first."""
        if self.day in current_dates() and not self.table.is_over:
            raise CannotOpenError(
                "daily/play_first.html", date=self.long_date, table=self.start.path
            )
        try:
            return self.start.after(log)
        except MoveError:
            raise Http404("This link’s moves are damaged. It may have been cut short.") from None

    def move(self, move: str) -> Mode:
        """`restart` is for a browser whose result has been cleared by a reset."""
        if move in ("new", "new-down"):
            return PracticeMode.retry_of(self)
        if move == "restart":
            if not self.table.is_over:
                raise IllegalMoveError("This hand is still under way")
            return self.begin(self.day, self.now)
        return super().move(move)

    @property
    def saved(self) -> SavedHand:
        return super().saved._replace(on_the_day=self.on_the_day)

    def resumed(self, saved: SavedHand) -> Self:
        return replace(super().resumed(saved), on_the_day=saved.on_the_day)

    def mark_as_opened(self, response: HttpResponse) -> None:
        """Midnight may come between opening the deal and the first bid."""
        if self.day >= self.now.date() and not self.in_play.has_moved:
            hand_cookie.write(response, OPENED, self.day.isoformat(), self.start.path, 2 * ONE_DAY)

    @property
    def address(self) -> str:
        return with_query(self.start.path, self.sent and f"sent={self.sent}")

    @property
    def title(self) -> str:
        return f"Daily, {self.day:%b} {self.day.day}"

    @property
    def label(self) -> str:
        return f"Daily, {self.long_date}, trick {len(self.table.tricks) + 1}"

    @property
    def bookmark(self) -> dict[str, Any]:
        """The menu and the calendar find it by its date."""
        return super().bookmark | {"day": self.day.isoformat()}

    @property
    def long_date(self) -> str:
        return f"{self.day:%B} {self.day.day}, {self.day.year}"

    @property
    def countdown(self) -> str:
        """Only the player's own day has a next deal to wait for."""
        return next_deal(self.now) if self.day == self.now.date() else ""

    @property
    def note(self) -> Note | None:
        if (note := super().note) or self.in_play.has_moved:
            return note
        if self.day > self.now.date():
            more = "That day is still to come where you are, but it counts."
        elif self.on_the_day:
            more = self.countdown or "You opened it on the day, so it counts."
        else:
            more = "A past day does not add to your days in a row."
        past_days = Action("Past days", href=reverse("calendar", query={"table": self.address}))
        return Note(f"Everyone gets these cards for {self.long_date}. {more}", actions=(past_days,))

    def share_text(self, outcome: Outcome) -> str:
        """Write the stars and a square for each decision, and nothing that gives a card away."""
        help_used = ", with hints" if self.in_play.assisted else ""
        result = f"{row_of_stars(outcome.points_lost)} for my play{help_used}"
        squares = "".join(SQUARES[each.grade] for each in outcome.decisions)
        return f"Spades daily, {self.long_date}\n{result}\n{squares}"

    @property
    def report(self) -> Report:
        report = super().report
        if not (outcome := self.in_play.outcome):
            return report
        result = {
            "kind": "daily",
            "id": self.day.isoformat(),
            "margin": outcome.margin,
            "lost": outcome.points_lost,
            "assisted": self.in_play.assisted,
            "on_the_day": self.on_the_day,
            "share": self.share_text(outcome),
            # This tells one play of the deal from another, whatever the coach later makes of them.
            "played": sha256(" ".join(outcome.hand.moves).encode()).hexdigest()[:8],
            "offset": offset_of(self.now),
        }
        return report | {"progress": [result, *report["progress"]]}
