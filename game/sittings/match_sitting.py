"""The match: a run of hands, kept in the session."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game import seeds
from game.bots.levels import DEFAULT_LEVEL
from game.bots.rivals import PAIRS
from game.coach.names import YOU
from game.display.endings import HandEnding, MatchEnding
from game.display.frame import ProgressEntry
from game.display.house_rules import game_name
from game.display.narration import sets_against
from game.display.notes import BIDS_ITSELF, LEARN, Note, introduction
from game.display.scores import score_pad
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.moves import IllegalMoveError
from game.engine.rules import STANDARD, Rules

from . import entries, session
from .session import Saved
from .sitting import Sitting


@dataclass(frozen=True, kw_only=True)
class MatchSitting(Sitting):
    found: Saved  # as it stood before this request's moves
    greeting: Note | None = None

    @classmethod
    def new(
        cls, rules: Rules = STANDARD, level: str = DEFAULT_LEVEL, *, face_down: bool = False
    ) -> Self:
        return cls.begin(secrets.token_hex(12), rules, level, face_down=face_down)

    @classmethod
    def begin(cls, name: str, rules: Rules, level: str, *, face_down: bool = False) -> Self:
        match = Match.start(MatchDeals(seeds.match_seed(name)), rules)
        return cls.dealing(Saved(name, level, match), face_down=face_down)

    @classmethod
    def of(cls, saved: Saved) -> Self:
        return cls(
            found=saved,
            hand=saved.match.hand,
            level=saved.level,
            assisted=saved.assisted,
            last_reset=saved.last_reset,
        )

    @classmethod
    def dealing(cls, saved: Saved, *, face_down: bool) -> Self:
        hand = saved.match.hand
        return cls.of(saved).played(hand if face_down else hand.seen_by(YOU))

    @classmethod
    def open(cls, request: HttpRequest) -> Self:
        if saved := session.load(request):
            return cls.of(saved)
        welcome = introduction(STANDARD)._replace(actions=(LEARN,))
        sitting = replace(cls.new(), greeting=welcome)
        session.save(request, sitting.saved)  # only now is there a match that a move can name
        return sitting

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        session.save(request, self.saved)

    @property
    def id(self) -> str:
        return self.found.id

    @property
    def match(self) -> Match:
        return self.found.match._replace(hand=self.hand)

    @cached_property
    def saved(self) -> Saved:
        """The match as it stands now. A hand is counted by the move that ends it."""
        saved = self.found._replace(match=self.match, assisted=self.assisted)
        if self.outcome and not self.found.match.hand.table.is_over:
            return saved.counting(self.outcome)
        return saved

    @property
    def address(self) -> str:
        return reverse("table")

    @property
    def title(self) -> str:
        number, most = self.match.number, self.table.rules.most_hands or 0
        return f"Hand {number} of {most}" if number <= most else f"Hand {number}"

    @property
    def deal_name(self) -> str:
        return f"{self.id} {self.match.number}"

    @property
    def note(self) -> Note | None:
        if self.greeting or self.match.number > 1 or self.has_moved:
            return self.greeting
        if (pair := PAIRS.get(self.level)) and self.table.rules.has_partners:
            rivals = f"You and Sam against {' and '.join(pair.names)}. {pair.habit}"
            return Note(f"{rivals} {BIDS_ITSELF}" if self.table.bids_itself else rivals)
        return introduction(self.table.rules)

    @property
    def subtitle(self) -> str:
        rules = self.table.rules
        if stake := sets_against(self.table):
            return f"to {rules.target} · {stake}"
        return f"{'' if rules == STANDARD else game_name(rules)} to {rules.target}".strip()

    @property
    def is_under_way(self) -> bool:
        has_begun = self.match.number > 1 or self.has_moved
        return has_begun and not self.match.is_over

    def after_reset(self, last_reset: int) -> Self:
        return self.of(self.saved.after_reset(last_reset))

    def go_on(self, *, face_down: bool) -> Self:
        return self.dealing(self.saved._replace(match=self.match.next_hand()), face_down=face_down)

    def start_over(self, *, face_down: bool) -> Self:
        if not self.match.is_over:
            raise IllegalMoveError("This match is still under way")
        return self.new(self.table.rules, self.level, face_down=face_down)

    @cached_property
    def ending(self) -> HandEnding | None:
        if not self.outcome:
            return None
        kind = MatchEnding if self.match.is_over else HandEnding
        return kind(self.outcome, self.match, self.level, self.assisted)

    @property
    def progress(self) -> list[ProgressEntry]:
        if not (ending := self.ending):
            return []
        return [
            entries.of_match(self.saved, ending.outcome),
            entries.of_history(self.saved, ending),
            *entries.of_feats(ending),
            *entries.of_mistakes(ending.outcome, self.level),
        ]

    def surroundings(self) -> dict[str, Any]:
        return {"pad": score_pad(self.match, self.names), "fair": reverse("fair")}
