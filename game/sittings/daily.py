"""The daily deal: the same cards for everyone, kept in a cookie for each date."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Self

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timeuntil

from game import seeds
from game.coach.names import YOU
from game.display.endings import DailyEnding
from game.display.frame import ProgressEntry
from game.display.notes import Note
from game.engine.hand import Hand
from game.engine.rules import STANDARD
from game.engine.shorthand import to_log
from game.forms import PRACTICE_DEALER

from . import entries
from .jar import DAILY
from .practice import Practice
from .single_hand import SingleHand, Version1Practice


def today() -> date:
    return timezone.now().date()


def next_deal() -> str:
    midnight = datetime.combine(today() + timedelta(days=1), time(), UTC)
    return f"The next deal comes in {timeuntil(midnight + timedelta(seconds=59), timezone.now())}."


@dataclass(frozen=True, kw_only=True)
class Daily(SingleHand):
    day: date
    on_the_day: bool  # whether it was begun on its own date, and so counts toward the streak

    @classmethod
    def begin(cls, day: date) -> Self:
        hand = Hand.start(seeds.daily_seed(day), STANDARD, PRACTICE_DEALER).seen_by(YOU)
        return cls(hand=hand, day=day, on_the_day=day == today()).played(hand)

    @classmethod
    def open(cls, request: HttpRequest, day: date) -> Self:
        if day > today():
            raise Http404("That day’s deal has not been dealt yet.")
        sitting = cls.begin(day)
        if entry := DAILY.get(request, day.isoformat()):
            log, assisted, on_the_day = entry
            return replace(sitting, on_the_day=bool(on_the_day)).continued(log, assisted=assisted)
        with suppress(ValueError):
            old = Version1Practice(request)
            if old.id == day.isoformat():
                return replace(sitting, on_the_day=True).continued(old.log, assisted=old.assisted)
        return sitting

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        entry = [to_log(self.hand), int(self.assisted), int(self.on_the_day)]
        DAILY.put(request, response, self.day.isoformat(), entry)

    @property
    def address(self) -> str:
        return reverse("daily", args=[self.day])

    @property
    def title(self) -> str:
        return f"Daily, {self.day.day} {self.day:%b}"

    @property
    def deal_name(self) -> str:
        return self.day.isoformat()

    @property
    def long_date(self) -> str:
        return f"{self.day.day} {self.day:%B %Y}"

    @property
    def note(self) -> Note | None:
        if self.table.moves:
            return None
        more = next_deal() if self.on_the_day else "A past day does not count toward your streak."
        return Note(f"Everyone gets these cards for {self.long_date}. {more}")

    def dealt_again(self) -> Practice:
        return Practice.afresh(self.link.rewound())  # the day's result stands

    def surroundings(self) -> dict[str, Any]:
        return {"fair": reverse("daily-fair", args=[self.day])}

    @property
    def ending(self) -> DailyEnding | None:
        if not self.outcome:
            return None
        review = self.link.url("deal-review")
        return DailyEnding(self.outcome, review, self.day, self.assisted, next_deal())

    @property
    def progress(self) -> list[ProgressEntry]:
        if not (ending := self.ending):
            return []
        return [entries.of_daily(ending, on_the_day=self.on_the_day), *super().progress]
