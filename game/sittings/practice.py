"""A practice hand: the first play of a deal link, or a retry of any deal."""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest, HttpResponse

from game.coach.names import YOU
from game.display.endings import PracticeEnding
from game.display.notes import Action, Note
from game.engine.hand import Hand
from game.engine.moves import BLIND
from game.links import with_query

from . import hand_cookie
from .deal_link import DealLink
from .single_hand import SingleHand, finished, is_same_play, sent_with


@dataclass(frozen=True, kw_only=True)
class Practice(SingleHand):
    is_retry: bool = False  # a deal has one cookie for its retries, and its first play stands
    again: bool = False  # it is dealt afresh, and replaces the last retry once the player moves

    @classmethod
    def begin(cls, link: DealLink, *, face_down: bool = False) -> Self:
        hand = link.hand.unseen_by(YOU) if face_down else link.hand.seen_by(YOU)
        return cls(start=link, hand=hand, level=link.level, opening=len(hand.moves)).played(hand)

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        return cls.at(request, DealLink.read(seed, request.GET))

    @classmethod
    def at(cls, request: HttpRequest, link: DealLink) -> Self:
        sent = sent_with(request)
        theirs = finished(link, sent)
        if theirs and link.hand.table.is_over:
            return cls.of_reply(request, link, sent)
        went_blind = theirs is not None and theirs.table.bids[YOU] == BLIND
        fresh = cls.begin(link, face_down=went_blind or request.GET.get("deal") == "down")
        fresh = replace(fresh, half_played_retry=hand_cookie.half_played_retry(request))
        retry = "retry" in request.GET and hand_cookie.load(request, hand_cookie.last_retry())
        if retry and retry.key == link.key:
            return replace(fresh, is_retry=True).as_left(request)
        if "again" in request.GET or "retry" in request.GET:
            return replace(fresh, is_retry=True, again=True, sent=sent)
        return fresh.as_left(request)

    @classmethod
    def of_reply(cls, request: HttpRequest, link: DealLink, sent: str) -> Self:
        """A reply holds two whole plays. The one who sent it sees the two the other way round."""
        saved = hand_cookie.load(request, hand_cookie.first_play(link.key_at(0)))
        if saved and is_same_play(link, sent, saved):
            link, sent = link.after(sent), link.log
        return replace(cls.begin(link), sent=sent)

    @classmethod
    def retry_of(cls, first: SingleHand) -> Self:
        fresh = cls.begin(first.start)
        return replace(fresh, is_retry=True, again=True, half_played_retry=first.half_played_retry)

    @property
    def cookie_name(self) -> str:
        return hand_cookie.last_retry() if self.is_retry else super().cookie_name

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        if not self.again:
            super().keep(request, response)

    @property
    def address(self) -> str:
        return with_query(
            self.start.url(),
            self.sent and f"sent={self.sent}",
            "deal=down" if self.view.face_down else "",
            ("again" if self.again else "retry") if self.is_retry else "",
        )

    @property
    def title(self) -> str:
        if self.sent:
            return "A friend’s deal"
        return "Retry" if self.is_retry else "Practice"

    @property
    def note(self) -> Note | None:
        if self.again and self.half_played_retry:
            warning = (
                "You have a retry of this deal half played. A move or a hint here replaces it."
            )
            return Note(warning, actions=(Action("Continue it", href=self.half_played_retry),))
        return super().note

    @property
    def for_scripts(self) -> dict[str, Any]:
        """Until the first move, the list of unfinished hands keeps the last retry."""
        return {} if self.again and self.half_played_retry else super().for_scripts

    @property
    def ending(self) -> PracticeEnding | None:
        if not self.outcome:
            return None
        review, send = self.link.url("deal-review"), self.link.invitation()
        return PracticeEnding(self.outcome, review, send, bool(self.sent), self.duel)

    def dealt_again(self) -> Self:
        return self.retry_of(self)

    def helped(self) -> Self:
        return replace(super().helped(), again=False)

    def played(self, hand: Hand) -> Self:
        return replace(super().played(hand), again=False)
