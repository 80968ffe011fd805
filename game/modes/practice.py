"""A practice hand: the first play of a deal link, or a retry of any deal.

A deal has one cookie for its first play, which stands, and one for its latest retry.
"""

from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest, HttpResponse

from game.engine.moves import BLIND, IllegalMoveError
from game.engine.seats import YOU

from .base import Mode, Report
from .hand_in_play import HandInPlay
from .links import with_query
from .links.deal_link import DealLink
from .notes import Action, Note
from .single_hand import SingleHand, is_same_play, sent_with, whole_play
from .storage import hand_cookie


@dataclass(frozen=True, kw_only=True)
class PracticeMode(SingleHand):
    is_retry: bool = False
    is_untouched: bool = False  # a new retry, which replaces the last one once the player moves

    @classmethod
    def begin(cls, link: DealLink, *, face_down: bool = False) -> Self:
        hand = link.hand.unseen_by(YOU) if face_down else link.hand.seen_by(YOU)
        return cls(start=link, in_play=HandInPlay.joining(hand, link.level).after_the_bots())

    @classmethod
    def open(cls, request: HttpRequest, link: DealLink) -> Self:
        """Find the play that the address asks for. docs/formats.md lists its fields."""
        sent = sent_with(request)
        friends = whole_play(link, sent)
        if friends and link.hand.table.is_over:
            return cls._open_a_reply(request, link, sent)
        went_blind = friends is not None and friends.table.bids[YOU] == BLIND
        fresh = cls.begin(link, face_down=went_blind or request.GET.get("deal") == "down")
        fresh = replace(fresh, half_played_retry=hand_cookie.half_played_retry(request))
        retry = "retry" in request.GET and hand_cookie.load(request, hand_cookie.last_retry())
        if retry and retry.key == link.key:
            return replace(fresh, is_retry=True).as_left(request)
        if "again" in request.GET or "retry" in request.GET:
            return replace(fresh, is_retry=True, is_untouched=True, sent=sent)
        return fresh.as_left(request)

    @classmethod
    def _open_a_reply(cls, request: HttpRequest, link: DealLink, sent: str) -> Self:
        """A reply holds two whole plays. The one who sent it sees the two the other way round."""
        saved = hand_cookie.load(request, hand_cookie.first_play(link.key_at(0)))
        if saved and is_same_play(link, sent, saved):
            link, sent = link.after(sent), link.log
        return replace(cls.begin(link), sent=sent)

    @classmethod
    def retry_of(cls, played: SingleHand) -> Self:
        if not played.table.is_over:
            raise IllegalMoveError("This hand is still under way")
        retry = replace(cls.begin(played.start), is_retry=True, is_untouched=True)
        return replace(retry, half_played_retry=played.half_played_retry)

    def move(self, move: str) -> Mode:
        return self.retry_of(self) if move in ("new", "new-down") else super().move(move)

    def with_hand(self, in_play: HandInPlay) -> Self:
        return replace(self, in_play=in_play, is_untouched=False)

    @property
    def cookie_name(self) -> str:
        return hand_cookie.last_retry() if self.is_retry else super().cookie_name

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        if not self.is_untouched:
            super().save(request, response)

    @property
    def address(self) -> str:
        which_retry = "again" if self.is_untouched else "retry"
        return with_query(
            self.start.url(),
            self.sent and f"sent={self.sent}",
            "deal=down" if self.view.face_down else "",
            which_retry if self.is_retry else "",
        )

    @property
    def title(self) -> str:
        if self.sent:
            return "A friend’s deal"
        return "Retry" if self.is_retry else "Practice"

    @property
    def would_replace_a_retry(self) -> bool:
        return self.is_untouched and bool(self.half_played_retry)

    @property
    def note(self) -> Note | None:
        if not self.would_replace_a_retry:
            return super().note
        warning = (
            "You are partway through another try at this deal. A move or a hint here replaces it."
        )
        return Note(warning, actions=(Action("Continue it", href=self.half_played_retry),))

    @property
    def report(self) -> Report:
        """Until the first move, the list of unfinished hands keeps the last retry."""
        return {} if self.would_replace_a_retry else super().report
