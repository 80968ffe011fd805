"""The match: a run of hands, kept in the session."""

import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.bots.levels import DEFAULT_LEVEL
from game.bots.rivals import PAIRS, Pair
from game.coach.achievements import MatchSoFar, earned
from game.engine.deals import MatchDeals
from game.engine.match import Match
from game.engine.moves import IllegalMoveError
from game.engine.rules import STANDARD, Rules
from game.engine.seats import YOU
from game.engine.table import Table
from game.learning.lessons import lessons

from . import progress, seeds
from .base import Mode, Report
from .hand_in_play import HandInPlay
from .notes import Action, Note
from .storage import session
from .storage.session import SavedMatch


@dataclass(frozen=True, kw_only=True)
class MatchMode(Mode):
    loaded: SavedMatch  # as it stood before this request's moves
    is_first_visit: bool = False

    @classmethod
    def open(cls, request: HttpRequest) -> Self:
        """Resume the session's match, or deal a visitor's first."""
        if saved := session.load(request):
            return cls.resume(saved)
        mode = replace(cls.new(), is_first_visit=True)
        session.save(request, mode.saved)  # only now is there a match that a move can name
        return mode

    @classmethod
    def in_session(cls, request: HttpRequest) -> Self | None:
        """Find the session's match, if it has one that can be read."""
        saved = None if session.is_unreadable(request) else session.load(request)
        return cls.resume(saved) if saved else None

    @classmethod
    def new(
        cls,
        rules: Rules = STANDARD,
        level: str = DEFAULT_LEVEL,
        *,
        face_down: bool = False,
        has_our_rules: bool = False,
    ) -> Self:
        match_id = secrets.token_hex(12)
        match = Match.start(MatchDeals(seeds.match_seed(match_id)), rules.with_an_end())
        saved = SavedMatch(match_id, level, match, has_our_rules=has_our_rules)
        return cls.deal(saved, face_down=face_down)

    @classmethod
    def resume(cls, saved: SavedMatch) -> Self:
        in_play = HandInPlay(saved.match.hand, saved.level, saved.assisted)
        return cls(loaded=saved, in_play=in_play, last_reset=saved.last_reset)

    @classmethod
    def deal(cls, saved: SavedMatch, *, face_down: bool = False) -> Self:
        """Begin the match's latest hand, and let the bots bid up to the player's turn."""
        mode, hand = cls.resume(saved), saved.match.hand
        dealt = replace(mode.in_play, hand=hand if face_down else hand.seen_by(YOU))
        return mode.with_hand(dealt.after_the_bots())

    def move(self, move: str) -> Mode:
        face_down = move.endswith("-down")
        if move in ("next", "next-down"):
            return self.deal(self.saved._replace(match=self.match.next_hand()), face_down=face_down)
        if move in ("new", "new-down"):
            if not self.match.is_over:
                raise IllegalMoveError("This match is still under way")
            return self.rematch(self.in_play.level, face_down=face_down)
        return super().move(move)

    def rematch(self, level: str, *, face_down: bool = False) -> Self:
        """Start another match by the same rules."""
        has_our_rules = self.loaded.has_our_rules
        return self.new(self.table.rules, level, face_down=face_down, has_our_rules=has_our_rules)

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        session.save(request, self.saved)

    def after_reset(self, last_reset: int) -> Self:
        return self.resume(self.saved.after_reset(last_reset))

    @cached_property
    def match(self) -> Match:
        return self.loaded.match._replace(hand=self.in_play.hand)

    @cached_property
    def saved(self) -> SavedMatch:
        """The match as it stands now. A hand is counted by the move that ends it."""
        saved = self.loaded._replace(match=self.match, assisted=self.in_play.assisted)
        if self.in_play.outcome and not self.loaded.match.hand.table.is_over:
            return saved.counting(self.in_play.outcome)
        return saved

    @property
    def is_under_way(self) -> bool:
        has_begun = self.match.number > 1 or self.in_play.has_moved
        return has_begun and not self.match.is_over

    @property
    def rivals(self) -> Pair | None:
        """Give the opponents, if this is a match on the ladder."""
        return PAIRS.get(self.in_play.level) if self.table.rules.has_partners else None

    @property
    def help_has_a_price(self) -> bool:
        return self.rivals is not None and not self.in_play.assisted

    @property
    def game(self) -> str:
        return self.loaded.game

    @property
    def address(self) -> str:
        return reverse("table")

    @property
    def title(self) -> str:
        number, most = self.match.number, self.table.rules.most_hands or 0
        return f"Hand {number} of {most}" if number <= most else f"Hand {number}"

    @property
    def deal_id(self) -> str:
        return f"{self.loaded.id} {self.match.number}"

    @property
    def note(self) -> Note | None:
        if self.match.number > 1 or self.in_play.has_moved:
            return None
        learn = (_first_lesson(),) if self.is_first_visit else ()
        return Note(_introduction(self.table, self.rivals), actions=learn)

    @cached_property
    def achievements(self) -> list[str]:
        """Name those that this hand has earned. Only the browser knows which are new."""
        if not self.table.is_over:
            return []
        losses = self.saved.losses
        lost = losses.points_a_hand if losses.graded == self.match.number else None
        return list(earned(MatchSoFar(self.match, self.in_play.level, self.in_play.assisted, lost)))

    @property
    def report(self) -> Report:
        if not (outcome := self.in_play.outcome):
            return {}
        entries = [
            progress.of_match(self.saved, outcome),
            progress.of_history(self.saved, outcome),
            *progress.of_achievements(self.achievements, outcome),
            *progress.of_mistakes(outcome),
        ]
        return {"progress": entries}


def _first_lesson() -> Action:
    return Action("Learn to play", href=reverse("lesson", args=[next(iter(lessons()))]))


def _introduction(table: Table, pair: Pair | None) -> str:
    rules = table.rules
    unbid = " Nobody bids this hand: each trick scores 10." if table.bids_itself else ""
    if pair:
        return f"You and Sam against {' and '.join(pair.names)}. {pair.habit}{unbid}"
    who = "Sam is your partner" if rules.has_partners else "Everyone plays alone"
    limit = f", or the leader after {rules.hands} hands" if rules.most_hands else ""
    return f"{who}. First to {rules.target} wins{limit}.{unbid}"
