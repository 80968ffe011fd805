"""A practice hand: played from a deal link, and kept in a cookie of its own."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from django.http import HttpRequest, HttpResponse

from game.bots.levels import LEVELS
from game.coach.names import YOU
from game.display.endings import PracticeEnding
from game.engine.hand import Hand
from game.engine.rules import CHOICES, Rules
from game.engine.scoring import Standing
from game.engine.seats import Seat
from game.engine.shorthand import replay_log, to_log

from .deal_link import DealLink
from .jar import PRACTICE
from .single_hand import SingleHand, Version1Practice


@dataclass(frozen=True, kw_only=True)
class Practice(SingleHand):
    again: bool = False  # whatever is kept for this link stays until a move is made

    @classmethod
    def begin(cls, link: DealLink) -> Self:
        hand = link.hand.seen_by(YOU)
        return cls(hand=hand, level=link.level, opening=len(hand.moves)).played(hand)

    @classmethod
    def afresh(cls, link: DealLink) -> Self:
        return replace(cls.begin(link), again=True)

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        link = DealLink.read(seed, request.GET)
        kept = cls.kept(request, link.key) or cls.from_version_1(request)
        if not kept or kept.key != link.key:
            return cls.begin(link)
        return cls.afresh(link) if "again" in request.GET else kept

    @classmethod
    def kept(cls, request: HttpRequest, key: str) -> Self | None:
        if not (entry := PRACTICE.get(request, key)):
            return None
        seed, dealer, level, places, score, bags, opening, log, assisted = entry
        values = [values[int(n)] for values, n in zip(CHOICES.values(), places, strict=False)]
        standing = Standing(tuple(score), tuple(bags))
        dealt = Hand.start(bytes.fromhex(seed), Rules(*values), Seat(dealer), standing)
        hand = replay_log(dealt.seen_by(YOU), log)
        return cls(hand=hand, level=level, opening=opening, assisted=bool(assisted))

    @classmethod
    def from_version_1(cls, request: HttpRequest) -> Self | None:
        with suppress(ValueError):
            old = Version1Practice(request)
            if old.level in LEVELS:
                return cls.begin(old.link).continued(old.log, assisted=old.assisted)
        return None

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        if self.again:
            return
        table = self.table
        places = "".join(
            str(CHOICES[name].index(value)) for name, value in table.rules.fields.items()
        )
        setup = [self.hand.seed.hex(), table.dealer, self.level, places, *table.standing]
        entry = [*setup, self.opening, to_log(self.hand), int(self.assisted)]
        PRACTICE.put(request, response, self.key, entry)

    @property
    def key(self) -> str:
        return self.link.key_at(self.opening)

    @property
    def address(self) -> str:
        address = self.link.url(moves=self.opening)
        return f"{address}&again" if self.again else address

    @property
    def title(self) -> str:
        return "Practice"

    @property
    def deal_name(self) -> str:
        return self.key

    @property
    def ending(self) -> PracticeEnding | None:
        return PracticeEnding(self.outcome, self.link.url("deal-review")) if self.outcome else None

    def dealt_again(self) -> Self:
        return self.begin(self.link.rewound(self.opening))

    def played(self, hand: Hand) -> Self:
        return replace(super().played(hand), again=False)
