"""What a practice hand and the daily deal share: one hand, in a cookie of its own."""

import re
from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

from django.http import HttpRequest, HttpResponse

from game.coach.names import SHORT_NAMES, YOU
from game.display.duel import Duel
from game.display.frame import ProgressEntry
from game.display.notes import SENT, Note
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, MoveError
from game.engine.shorthand import replay_log, to_log

from . import entries, hand_cookie
from .deal_link import DealLink
from .hand_cookie import LONG_LIFE, SHORT_LIFE, SavedHand
from .sitting import Sitting

DAMAGED = "0"  # stands for a friend's log that cannot be one
CARDS_IN_A_LABEL = 4


@dataclass(frozen=True, kw_only=True)
class SingleHand(Sitting):
    start: DealLink  # where the player sat down
    sent: str = ""  # the log of a friend who played the same cards, as their link had it
    half_played_retry: str = ""  # its address, since the next retry of this deal would replace it

    page_template = "table/practice_page.html"

    @abstractmethod
    def dealt_again(self) -> Sitting: ...

    @property
    def link(self) -> DealLink:
        return self.start._replace(hand=self.hand)

    @property
    def deal_name(self) -> str:
        return self.start.key

    @property
    def cookie_name(self) -> str:
        return hand_cookie.first_play(self.start.key)

    @property
    def saved(self) -> SavedHand:
        return SavedHand(
            key=self.start.key,
            log=to_log(self.hand),
            down=self.view.face_down,
            assisted=self.assisted,
            sent=self.sent,
            last_reset=self.last_reset,
            half_played_at=self.address if self.can_undo else "",
        )

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        """A result against a friend is kept for as long as an unfinished hand."""
        life = SHORT_LIFE if self.table.is_over and not self.sent else LONG_LIFE
        hand_cookie.write(response, self.cookie_name, self.saved.signed(), self.start.path, life)

    def resumed(self, saved: SavedHand) -> Self:
        dealt = self.hand.restart()
        return replace(
            self,
            hand=replay_log(dealt if saved.down else dealt.seen_by(YOU), saved.log),
            assisted=saved.assisted,
            sent=saved.sent,
            last_reset=saved.last_reset,
        )

    def as_left(self, request: HttpRequest) -> Self:
        """With the moves in its cookie, and the friend's log in its address."""
        saved = hand_cookie.load(request, self.cookie_name)
        hand = self.resumed(saved) if saved and saved.key == self.start.key else self
        sent = sent_with(request)
        if not hand.table.is_over:
            return replace(hand, sent=sent or hand.sent)
        own_plays = filter(None, (saved, hand_cookie.load(request, hand_cookie.last_retry())))
        is_own_link = any(is_same_play(self.start, sent, play) for play in own_plays)
        return hand if is_own_link else replace(hand, sent=sent)

    @property
    def note(self) -> Note | None:
        return SENT if self.sent and not self.has_moved and not self.table.is_over else None

    @cached_property
    def duel(self) -> Duel | None:
        """The friend's log is read only after the hand, or its faults would give cards away."""
        theirs = self.table.is_over and finished(self.start, self.sent)
        if not theirs:
            return None
        is_a_reply = self.start.hand.table.is_over
        return Duel(self.hand, theirs, "" if is_a_reply else self.link.reply_to(theirs))

    def start_over(self, *, face_down: bool) -> Sitting:
        if not self.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        return self.dealt_again()

    @property
    def progress(self) -> list[ProgressEntry]:
        return entries.of_mistakes(self.outcome, self.level) if self.outcome else []

    @property
    def label(self) -> str:
        """Its top cards tell it from any other hand that has got as far."""
        best_first = sorted(self.view.cards, key=self.table.rules.pack.height.__getitem__)[::-1]
        cards = " ".join(SHORT_NAMES[card] for card in best_first[:CARDS_IN_A_LABEL])
        return f"{self.title}, trick {len(self.table.tricks) + 1}, with {cards}"

    @property
    def bookmark(self) -> dict[str, Any]:
        """Its line in the browser's list of unfinished hands. An id alone takes it off the list."""
        cookie = f"{self.start.path} {self.cookie_name}"
        bookmark = {"id": sha256(cookie.encode()).hexdigest()[:12]}
        if not self.can_undo:
            return bookmark
        return bookmark | {"label": self.label, "address": self.address, "days": LONG_LIFE.days}

    @property
    def for_scripts(self) -> dict[str, Any]:
        return super().for_scripts | {"bookmark": self.bookmark}


def sent_with(request: HttpRequest) -> str:
    sent = request.GET.get("sent", "")
    return sent if re.fullmatch(r"[\w!-]{0,100}", sent, re.ASCII) else DAMAGED


def finished(link: DealLink, log: str) -> Hand | None:
    """Give the hand that a friend's log describes, if it is a whole play of the link's deal."""
    if not log:
        return None
    try:
        hand = link.after(log).hand
    except MoveError:
        return None
    return hand if hand.table.is_over else None


def is_same_play(link: DealLink, log: str, saved: SavedHand) -> bool:
    hand = finished(link, log)
    return hand is not None and to_log(hand) == saved.log
