"""The match: a run of hands, kept in the session."""

import secrets
from dataclasses import dataclass, replace
from typing import Any, Self

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game import seeds
from game.bots.levels import DEFAULT_LEVEL, level_above
from game.coach.grading import review, standard_of
from game.coach.names import YOU
from game.display import scores, summary
from game.display.notes import LOST, WELCOME, Note
from game.display.walkthrough import step_of, step_title
from game.engine.deals import MatchDeals
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.moves import IllegalMoveError, Move
from game.engine.rules import STANDARD, Rules

from . import session
from .deal_link import DealLink
from .drill import mistakes
from .sitting import Sitting
from .tally import Losses, Tally


@dataclass(frozen=True, kw_only=True)
class MatchSitting(Sitting):
    id: str
    dealt: Match  # its hand may be behind `hand`
    tally: Tally
    losses: Losses
    greeting: Note | None = None

    @classmethod
    def new(
        cls, rules: Rules = STANDARD, level: str = DEFAULT_LEVEL, *, face_down: bool = False
    ) -> Self:
        return cls.begin(secrets.token_hex(12), rules, level, face_down=face_down)

    @classmethod
    def begin(cls, name: str, rules: Rules, level: str, *, face_down: bool = False) -> Self:
        match = Match.start(MatchDeals(seeds.match_seed(name)), rules)
        return cls.of(session.Saved(name, level, match)).dealing(match, face_down=face_down)

    @classmethod
    def of(cls, saved: session.Saved) -> Self:
        fields = saved._asdict()
        return cls(dealt=fields.pop("match"), hand=saved.match.hand, **fields)

    @classmethod
    def open(cls, request: HttpRequest) -> Self:
        if saved := session.load(request):
            return cls.of(saved)
        greeting = LOST if session.had_match(request) else WELCOME
        sitting = replace(cls.new(), greeting=greeting)
        session.save(request, sitting.saved)  # only now is there a match that a move can name
        return sitting

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        session.save(request, self.saved)

    @property
    def match(self) -> Match:
        return self.dealt._replace(hand=self.hand)

    @property
    def saved(self) -> session.Saved:
        return session.Saved(
            self.id, self.level, self.match, self.assisted, self.tally, self.losses
        )

    @property
    def address(self) -> str:
        return reverse("table")

    @property
    def title(self) -> str:
        return f"Hand {self.dealt.number}"

    @property
    def deal_name(self) -> str:
        return f"{self.id} {self.dealt.number}"

    @property
    def note(self) -> Note | None:
        return self.greeting

    @property
    def is_under_way(self) -> bool:
        return (
            self.dealt.number > 1 or self.table.bids[YOU] is not None
        ) and not self.match.is_over

    def move(self, move: Move) -> Sitting:
        if move in ("next", "next-down"):
            return self.dealing(self.match.next_hand(), face_down=move != "next")
        if move != "new":
            return super().move(move)
        if not self.match.is_over:
            raise IllegalMoveError("This match is still under way")
        return self.new(self.table.rules, self.level)

    def dealing(self, match: Match, *, face_down: bool) -> Self:
        return replace(self, dealt=match).played(
            match.hand if face_down else match.hand.seen_by(YOU)
        )

    def played(self, hand: Hand) -> Self:
        after = super().played(hand)
        if not after.table.is_over:
            return after
        losses = self.losses.adding(self.dealt.number, review(after.hand, YOU))
        return replace(after, tally=self.tally.adding(after.table, YOU), losses=losses)

    def surroundings(self) -> dict[str, Any]:
        return {"pad": scores.score_pad(self.match), "fair": reverse("fair")}

    def progress(self) -> list[dict[str, Any]]:
        if not self.table.is_over:
            return []
        rules, winner = self.table.rules, self.match.winner
        entry = {
            "kind": "match",
            "id": self.id,
            "level": self.level,
            "target": rules.target,
            "teams": rules.teams,
            "assisted": self.assisted,
            "result": winner and ("won" if YOU in winner.seats else "lost"),
            "score": self.table.standing_after.score[rules.side_of(YOU)],
            **self.tally._asdict(),
            **self.losses.figures,
        }
        return [entry, *mistakes(DealLink(self.hand, self.level), review(self.hand, YOU))]

    def ending(self) -> dict[str, Any]:
        match, table = self.match, self.table
        ending = summary.of_hand(table, review(self.hand, YOU)) | {
            "template": "endings/hand.html",
            "title": self.title,
            "review": reverse("review", args=[match.number]),
            "totals": summary.totals(table),
            "may_go_blind": table.rules.blind_allowed(
                table.standing_after.behind(table.rules.side_of(YOU))
            ),
        }
        return ending | self._result() if match.is_over else ending

    def _result(self) -> dict[str, Any]:
        result, losses = summary.of_match(self.match), self.losses
        lost = sum(losses.by_aim) / max(losses.graded, 1)
        hands = dict(self.match.finished_hands())
        return result | {
            "template": "endings/match.html",
            "next_level": level_above(self.level) if result["won"] else None,
            "lost": round(lost),
            "standard": standard_of(lost),
            "graded": losses.graded,
            "slips": [
                self._slip(hands[number], number, move, cost)
                for cost, number, move in losses.worst
                if number in hands
            ],
        }

    def _slip(self, hand: Hand, number: int, move: int, cost: int) -> dict[str, Any]:
        step = step_of(hand.table, move)
        return {
            "when": f"Hand {number}, {step_title(step).lower()}",
            "cost": cost,
            "url": reverse("review", args=[number], query={"trick": step}),
        }
