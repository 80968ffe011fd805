"""What a practice hand and the daily deal share: one hand, in a cookie of its own."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from hashlib import sha256
from typing import Any, ClassVar, Self

from django.http import HttpRequest, HttpResponse

from game.coach.names import YOU
from game.display.duel import Duel
from game.display.frame import ProgressEntry
from game.display.notes import SENT, Action, Note
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, MoveError
from game.engine.shorthand import LONGEST_LOG, is_a_log, replay_log, to_log

from . import entries
from .deal_link import DealLink
from .jar import Cookies, Jar
from .sitting import Sitting, on_the_players_turn

MOST_SENT = 3  # in a jar; more would overflow the cookies
DAMAGED = "0"  # stands for a friend's log that cannot be one


class Claim(IntEnum):
    """A kept hand's claim to its place. When the jar is full, the weakest goes."""

    NONE = 0  # finished, or never begun
    RETRY = 1
    HALF_PLAYED = 2
    TODAYS = 3


@dataclass(frozen=True, kw_only=True)
class SingleHand(Sitting):
    cookies: Cookies = field(default_factory=dict)  # as the request brought them
    sent: str = ""  # the log of a friend who played the same cards

    jar: ClassVar[Jar]
    page_template = "table/practice_page.html"

    @classmethod
    @abstractmethod
    def kept(cls, cookies: Cookies, key: str) -> Self | None: ...

    @classmethod
    def all_kept(cls, cookies: Cookies) -> list[Self]:
        """The least recently played first."""
        turns = cls.jar.turns(cookies)
        found = (cls.kept(cookies, key) for key in sorted(turns, key=turns.__getitem__))
        return [each for each in found if each]

    @property
    @abstractmethod
    def key(self) -> str:
        """Its name in the jar."""

    @property
    @abstractmethod
    def packed(self) -> list[Any]:
        """What its cookie holds, before a friend's log. docs/formats.md describes that."""

    @abstractmethod
    def dealt_again(self) -> Sitting: ...

    def at(self, request: HttpRequest) -> Self:
        """With what the address and the form add to the cookie."""
        sent = request.GET.get("sent", self.sent)[:LONGEST_LOG]
        return replace(
            self,
            cookies=request.COOKIES,
            sent=sent if is_a_log(sent) else DAMAGED,
            assisted=self.assisted or "assisted" in request.POST,
        )

    def continued(self, log: str, *, assisted: bool) -> Self:
        hand = on_the_players_turn(replay_log(self.hand.restart().seen_by(YOU), log))
        return replace(self, hand=hand, assisted=bool(assisted))

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        if not self.is_tentative:
            dropping = [each.key for each in self._crowded_out(request.COOKIES)]
            packed = [*self.packed, self._sent_to_keep(request.COOKIES)]
            self.jar.put(request.COOKIES, response, self.key, packed, dropping)

    def _sent_to_keep(self, cookies: Cookies) -> str:
        """The link has the friend's log. A copy lets the menu lead back to the comparison."""
        if not self.sent or self.table.is_over:
            return ""
        others = [each for each in self.all_kept(cookies) if each.sent and each.key != self.key]
        return self.sent if len(others) < MOST_SENT else ""

    @property
    def is_tentative(self) -> bool:
        """Whether it waits for the player's first move before it takes a place in the jar."""
        return self.endangered is not None

    @property
    def carried(self) -> dict[str, str]:
        return {"assisted": "1"} if self.assisted and self.is_tentative else {}

    @property
    def claim(self) -> Claim:
        return Claim.HALF_PLAYED if self.can_undo else Claim.NONE

    def _crowded_out(self, cookies: Cookies) -> list[Self]:
        if len(self.jar.turns(cookies).keys() - {self.key}) < self.jar.most:
            return []
        others = [each for each in self.all_kept(cookies) if each.key != self.key]
        extra = max(len(others) + 1 - self.jar.most, 0)
        return sorted(others, key=lambda each: each.claim)[:extra]

    def at_risk(self) -> Self | None:
        """A half-played hand that keeping this one would lose."""
        lost = self._crowded_out(self.cookies)
        return next((each for each in lost if each.claim > Claim.RETRY), None)

    @cached_property
    def endangered(self) -> Self | None:
        """The hand at risk, until the player has chosen to go ahead by making a move."""
        calls = range(self.opening, len(self.table.calls))  # in team bidding, a look is one
        has_called = any(self.table.rewound(moves).turn is YOU for moves in calls)
        return None if self.has_moved or has_called else self.at_risk()

    @property
    def position(self) -> str:
        """A form that gave no warning of the hand now at risk is stale."""
        if not self.endangered:
            return super().position
        return sha256(f"{super().position} {self.endangered.key}".encode()).hexdigest()[:12]

    @property
    def label(self) -> str:
        """How far it has got, to tell it from the others that are kept."""
        tricks = len(self.table.tricks)
        return f"{self.title}, trick {tricks + 1}"

    @property
    def note(self) -> Note | None:
        if other := self.endangered:
            warning = f"There is no room to keep another hand. A move here drops {other.label}."
            if other.key == self.key:
                warning = "You have this deal half played. A move here starts it over."
            return Note(warning, actions=(Action("Continue it", href=other.address),))
        if self.sent and not self.has_moved and not self.table.is_over:
            return SENT
        return None

    @property
    def link(self) -> DealLink:
        return DealLink(self.hand, self.level)

    @property
    def duel(self) -> Duel | None:
        """The friend's log is read only after the hand, or its faults would give cards away."""
        if not self.sent or not self.table.is_over:
            return None
        theirs = _finished(self.hand.restart(), self.sent)
        if not theirs:
            return None
        reply = f"{DealLink(theirs, self.level).url()}&sent={to_log(self.hand)}"
        return Duel(self.hand, theirs, reply)

    def start_over(self, *, face_down: bool) -> Sitting:
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return self.dealt_again()

    @property
    def progress(self) -> list[ProgressEntry]:
        return entries.of_mistakes(self.outcome, self.level) if self.outcome else []


def _finished(dealt: Hand, log: str) -> Hand | None:
    try:
        hand = replay_log(dealt.seen_by(YOU), log)
    except MoveError:
        return None
    return hand if hand.table.is_over else None
