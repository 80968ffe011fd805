"""A practice hand: played from a deal link, and kept in a cookie of its own."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest

from game.bots.levels import LEVELS
from game.coach.names import YOU
from game.display.endings import PracticeEnding
from game.engine.hand import Hand
from game.engine.rules import CHOICES, Rules
from game.engine.seats import Seat
from game.engine.shorthand import replay_log, to_log
from game.engine.standing import Standing

from .deal_link import DealLink
from .jar import PRACTICE, Cookies
from .sending import sending
from .single_hand import Claim, SingleHand
from .version_1 import Version1Practice


@dataclass(frozen=True, kw_only=True)
class Practice(SingleHand):
    again: bool = False  # whatever is kept for this link stays until a move is made
    is_retry: bool = False  # of a hand that the player has finished before

    jar = PRACTICE

    @classmethod
    def begin(cls, link: DealLink, *, face_down: bool = False) -> Self:
        hand = link.hand.unseen_by(YOU) if face_down else link.hand.seen_by(YOU)
        return cls(hand=hand, level=link.level, opening=len(hand.moves)).played(hand)

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        link = DealLink.read(seed, request.GET)
        kept = cls.kept(request.COOKIES, link.key) or cls.from_version_1(request)
        if kept and kept.key != link.key:
            kept = None
        again = "again" in request.GET
        if kept and not again:
            return kept.at(request)
        fresh = cls.begin(link, face_down=request.GET.get("deal") == "down")
        has_finished = kept is not None and (kept.table.is_over or kept.is_retry)
        is_retry = again and (fresh.opening > 0 or has_finished)
        return replace(fresh, again=again, is_retry=is_retry).at(request)

    @classmethod
    def kept(cls, cookies: Cookies, key: str) -> Self | None:
        if not (entry := PRACTICE.get(cookies, key)):
            return None
        seed, dealer, level, places, score, bags, opening, log, assisted, *later = entry
        is_retry, *sets, played, sent = later or (False, 0, 0, 0, "")
        values = [values[int(n)] for values, n in zip(CHOICES.values(), places, strict=False)]
        standing = Standing(tuple(score), tuple(bags), tuple(sets), played)
        dealt = Hand.start(bytes.fromhex(seed), Rules(*values), Seat(dealer), standing)
        return cls(
            hand=replay_log(dealt.seen_by(YOU), log),
            level=level,
            opening=opening,
            assisted=bool(assisted),
            is_retry=bool(is_retry),
            sent=sent,
        )

    @classmethod
    def from_version_1(cls, request: HttpRequest) -> Self | None:
        with suppress(ValueError):
            old = Version1Practice(request)
            if old.level in LEVELS:
                return cls.begin(old.link).continued(old.log, assisted=old.assisted)
        return None

    @property
    def packed(self) -> list[Any]:
        table = self.table
        places = "".join(
            str(CHOICES[name].index(value)) for name, value in table.rules.fields.items()
        )
        score, bags, sets, played, _ = table.standing
        setup = [self.hand.seed.hex(), table.dealer, self.level, places.rstrip("0"), score, bags]
        play = [self.opening, to_log(self.hand), int(self.assisted)]
        return [*setup, *play, int(self.is_retry), *sets, played]

    @property
    def is_tentative(self) -> bool:
        return self.again or self.view.face_down or super().is_tentative

    @property
    def claim(self) -> Claim:
        return min(super().claim, Claim.RETRY) if self.is_retry else super().claim

    def at_risk(self) -> Self | None:
        earlier = self.kept(self.cookies, self.key) if self.again else None
        return earlier if earlier and earlier.can_undo else super().at_risk()

    @property
    def key(self) -> str:
        return self.link.key_at(self.opening)

    @property
    def address(self) -> str:
        parts = [self.link.url(moves=self.opening)]
        if self.sent:
            parts.append(f"sent={self.sent}")
        if self.view.face_down:
            parts.append("deal=down")
        if self.again:
            parts.append("again")
        return "&".join(parts)

    @property
    def title(self) -> str:
        return "A friend’s deal" if self.sent else "Practice"

    @property
    def deal_name(self) -> str:
        return self.key

    @property
    def ending(self) -> PracticeEnding | None:
        if not self.outcome:
            return None
        review = self.link.url("deal-review")
        return PracticeEnding(self.outcome, review, sending(self.link), bool(self.sent), self.duel)

    def dealt_again(self) -> Self:
        fresh = self.begin(self.link.rewound(self.opening))
        return replace(fresh, cookies=self.cookies, is_retry=True)

    def played(self, hand: Hand) -> Self:
        return replace(super().played(hand), again=False)
