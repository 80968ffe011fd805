"""What a practice hand and the daily deal share: one hand, in a cookie of its own."""

import re
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Self
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from game.engine.hand import Hand
from game.engine.log import replay_log, to_log
from game.engine.moves import MoveError
from game.engine.seats import YOU
from game.wording.moves import SHORT_NAMES

from . import progress
from .base import Mode, Report
from .links import with_query
from .links.deal_link import DealLink
from .notes import Action, Note
from .storage import hand_cookie
from .storage.hand_cookie import LONG_LIFE, SHORT_LIFE, SavedHand

DAMAGED = "0"  # stands for a friend's log that cannot be one
CARDS_IN_A_LABEL = 4


@dataclass(frozen=True, kw_only=True)
class SingleHand(Mode):
    start: DealLink  # where the player sat down
    sent: str = ""  # the log of a friend who played the same cards, as their link had it
    half_played_retry: str = ""  # its address, since the next retry of this deal would replace it

    @property
    def link(self) -> DealLink:
        """The deal with every move so far."""
        return self.start._replace(hand=self.in_play.hand)

    @property
    def deal_id(self) -> str:
        return self.start.key

    @property
    def cookie_name(self) -> str:
        return hand_cookie.first_play(self.start.key)

    @property
    def saved(self) -> SavedHand:
        return SavedHand(
            key=self.start.key,
            log=to_log(self.in_play.hand),
            down=self.view.face_down,
            assisted=self.in_play.assisted,
            sent=self.sent,
            last_reset=self.last_reset,
            half_played_at=self.address if self.in_play.can_undo else "",
        )

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        """A result against a friend is kept for as long as an unfinished hand."""
        life = SHORT_LIFE if self.table.is_over and not self.sent else LONG_LIFE
        hand_cookie.write(response, self.cookie_name, self.saved.signed(), self.start.path, life)

    def resumed(self, saved: SavedHand) -> Self:
        dealt = self.in_play.hand.restart()
        hand = replay_log(dealt if saved.down else dealt.seen_by(YOU), saved.log)
        in_play = replace(self.in_play, hand=hand, assisted=saved.assisted)
        return replace(self, in_play=in_play, sent=saved.sent, last_reset=saved.last_reset)

    def as_left(self, request: HttpRequest) -> Self:
        """Add the moves in the hand's cookie, and the friend's log in its address."""
        saved = hand_cookie.load(request, self.cookie_name)
        mode = self.resumed(saved) if saved and saved.key == self.start.key else self
        sent = sent_with(request)
        if not mode.table.is_over:
            return replace(mode, sent=sent or mode.sent)
        own_plays = filter(None, (saved, hand_cookie.load(request, hand_cookie.last_retry())))
        is_own_link = any(is_same_play(self.start, sent, play) for play in own_plays)
        return mode if is_own_link else replace(mode, sent=sent)

    @property
    def note(self) -> Note | None:
        if not self.sent or self.in_play.has_moved:
            return None
        words = "A friend sent you this deal. Play it, and then see who did better."
        if self.start.day or not whole_play(self.start, self.sent):  # a day's cards are a secret
            return Note(words)
        review = with_query(self.start.review_of(self.sent), urlencode({"table": self.address}))
        return Note(words, actions=(Action("Peek at theirs", href=review),))

    @property
    def label(self) -> str:
        """What the menu calls it. Its top cards tell it from any other hand that has got as far."""
        best_first = sorted(self.view.cards, key=self.table.rules.pack.height.__getitem__)[::-1]
        cards = " ".join(SHORT_NAMES[card] for card in best_first[:CARDS_IN_A_LABEL])
        return f"{self.title}, trick {len(self.table.tricks) + 1}, with {cards}"

    @property
    def bookmark(self) -> dict[str, Any]:
        """Its line in the browser's list of unfinished hands. An id alone takes it off the list."""
        cookie = f"{self.start.path} {self.cookie_name}"
        bookmark = {"id": sha256(cookie.encode()).hexdigest()[:12]}
        if not self.in_play.can_undo:
            return bookmark
        return bookmark | {"label": self.label, "address": self.address, "days": LONG_LIFE.days}

    @property
    def report(self) -> Report:
        outcome = self.in_play.outcome
        mistakes = progress.of_mistakes(outcome) if outcome else []
        return {"progress": mistakes, "bookmark": self.bookmark}


def sent_with(request: HttpRequest) -> str:
    sent = request.GET.get("sent", "")
    return sent if re.fullmatch(r"[\w!-]{0,100}", sent, re.ASCII) else DAMAGED


def whole_play(link: DealLink, log: str) -> Hand | None:
    """Give the hand that a friend's log describes, if it is a whole play of the link's deal."""
    if not log:
        return None
    try:
        hand = link.after(log).hand
    except MoveError:
        return None
    return hand if hand.table.is_over else None


def is_same_play(link: DealLink, log: str, saved: SavedHand) -> bool:
    hand = whole_play(link, log)
    return hand is not None and to_log(hand) == saved.log
