"""A finished hand laid open, one trick at a time, with the player's decisions graded."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from game.coach.grading import Decision, Grade, costliest, grade, turns
from game.coach.outcome import Outcome
from game.engine.cards import SUITS
from game.engine.hand import Hand
from game.engine.moves import COUNTS, SILENT, Bid, Move
from game.engine.seats import SEATS, YOU, Seat
from game.web.cards import Face, Played, face, played
from game.wording.moves import move_name
from game.wording.text import capitalised, counted, sentence

from .steps import step_of, step_title, steps_of

VERDICTS = {
    Grade.FORCED: "All the same",
    Grade.BEST: "Best",
    Grade.CLOSE: "Good enough",
    Grade.MISTAKE: "Mistake",
    Grade.BLUNDER: "Big mistake",
}


class Comment(NamedTuple):
    """The coach's words on one decision."""

    decision: Decision

    @property
    def step(self) -> int:
        return step_of(self.decision.advice.view.table, self.decision.number)

    @property
    def when(self) -> str:
        return step_title(self.step)

    @property
    def in_its_place(self) -> str:
        advice = self.decision.advice
        return advice.words.move(advice.move)

    @property
    def verdict(self) -> str:
        had_a_choice = len(self.decision.advice.view.legal) > 1
        return VERDICTS[self.decision.grade] if had_a_choice else "No choice"

    @property
    def points_lost(self) -> str:
        return f"{counted(self.decision.cost, 'point')} lost"

    @property
    def did(self) -> str:
        advice, move = self.decision
        words, view = advice.words, advice.view
        return capitalised(f"{advice.names.name(view.seat)} {words.did(move, view.table.phase)}")

    @property
    def better(self) -> Move | None:
        is_as_good = self.decision.grade in (Grade.FORCED, Grade.BEST)
        return None if is_as_good else self.decision.advice.move

    @property
    def instead(self) -> str:
        if not self.better:
            return ""
        if self.decision.is_flagged:
            return sentence(f"{self.in_its_place} was better")
        return f"An expert would choose {self.in_its_place}."


class OpenHand(NamedTuple):
    seat: str
    side: str
    name: str
    bid: str
    won: int
    suits: list[list[tuple[Face, str]]]  # each card, and whether it was "gone" or "better"


@dataclass(frozen=True)
class Review:
    outcome: Outcome
    step: int

    @classmethod
    def at_its_costliest(cls, outcome: Outcome) -> Self:
        """Open at the worst mistake, or at the start if there was none."""
        worst = (Comment(each).step for each in costliest(outcome.decisions))
        return cls(outcome, next(worst, steps_of(outcome.table)[0]))

    @property
    def has_mistakes(self) -> bool:
        return bool(costliest(self.outcome.decisions))

    @property
    def is_at_its_costliest(self) -> bool:
        return self.has_mistakes and self == self.at_its_costliest(self.outcome)

    @property
    def title(self) -> str:
        return step_title(self.step)

    @property
    def steps(self) -> range:
        return steps_of(self.outcome.table)

    @property
    def earlier(self) -> int:
        return self.step - 1 if self.step > self.steps[0] else self.steps[-1]

    @property
    def later(self) -> int:
        return self.step + 1 if self.step < self.steps[-1] else self.steps[0]

    def comments(self, step: int) -> list[Comment]:
        return [each for each in map(Comment, self.outcome.decisions) if each.step == step]

    @cached_property
    def chief_comments(self) -> list[Comment]:
        """The player's costliest decision in each step."""
        return [self.chief_comment(step) for step in self.steps]

    def chief_comment(self, step: int) -> Comment:
        return max(self.comments(step), key=lambda each: each.decision.cost)

    @cached_property
    def turns(self) -> list[tuple[Hand, Move]]:
        """Every seat's moves in this step, each with the hand as its maker saw it."""
        table, made = self.outcome.table, turns(self.outcome.hand)
        return [turn for number, turn in enumerate(made) if step_of(table, number) == self.step]

    @property
    def others(self) -> list[Comment]:
        """The other seats' moves, each judged from its own view."""
        outcome = self.outcome
        faced = dict.fromkeys(outcome.side.seats, outcome.level)  # the opponents face Sam
        return [
            Comment(grade(before.mover, move, outcome.names, faced.get(seat, "expert")))
            for before, move in self.turns
            if (seat := before.table.turn) is not YOU
        ]

    @property
    def trick(self) -> tuple[Played, ...]:
        table, names = self.outcome.table, self.outcome.names
        return played(table.tricks[self.step - 1], table.rules.pack, names) if self.step else ()

    @property
    def leads_and_wins(self) -> str:
        trick, does = self.outcome.table.tricks[self.step - 1], self.outcome.names.does
        return f"{sentence(does(trick.leader, 'lead'))} {sentence(does(trick.winner, 'win'))}"

    @property
    def hands(self) -> list[OpenHand]:
        return [self._open_hand(seat) for seat in SEATS]

    def _open_hand(self, seat: Seat) -> OpenHand:
        table, (start, _) = self.outcome.table, self.turns[0]
        pack, marks = table.rules.pack, {move: "gone" for _, move in self.turns}
        if better := self.chief_comment(self.step).better:
            marks[better] = "better"
        suits = [pack.of_suit(start.held[seat], suit) for suit in SUITS]
        return OpenHand(
            seat=seat.name,
            side=table.rules.side_of(seat).name,
            name=self.outcome.names.title(seat),
            bid=_bid(table.bids[seat] or SILENT),
            won=start.table.won[seat],
            suits=[[(face(card, pack), marks.get(card, "")) for card in suit] for suit in suits],
        )


def _bid(bid: Bid) -> str:
    return "" if bid == SILENT else f"{'counted' if bid in COUNTS else 'bid'} {move_name(bid)}"
