"""The coach's words on one decision: the plan, and how the move serves it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from .asides import aside
from .bid_reasons import bid_reason
from .card_reasons import at_stake, either_will_do, facts_for, follow_ups_for, telling_fact
from .comparison import Choice, Question
from .names import Names, Voice, sentence
from .plan_words import in_words
from .plans import NIL_AIMS, Plan, has_ducked, is_in_hand, makes_sense, plans
from .score_reasons import score_reason
from .stakes import Aim, Harm, harms
from .team_reasons import team_reason
from .weighing import CLOSE_CALL, HARDLY_MATTERS, Weighing

A_SHARE_IN_THE_GAP = 0.4
A_HELP = 0.5  # points
LONGEST = 260  # characters, which a phone shows without scrolling


class Hint(NamedTuple):
    move: Move
    reason: str


class Idea(NamedTuple):
    aim: Aim
    words: str


class Case(NamedTuple):
    """One way to argue for a card: against one other, and for one plan."""

    choice: Choice
    plan: Plan
    harm: Harm | None


class Advice(Weighing):
    def __init__(self, view: SeatView, names: Names | None = None, level: str = "expert") -> None:
        """It speaks to the mover, unless `names` has another reader."""
        super().__init__(view, level)
        self.voice = Voice(view.seat, names or Names(reader=view.seat), view.table.rules)

    @property
    def hint(self) -> Hint:
        return Hint(self.move, self.reason_for(self.move))

    def reason_for(self, move: Move, other: Move | None = None) -> str:
        """Why `move` beats `other`, or else its likeliest rival."""
        return self.reason_among(move, [other] if other else self.alternatives_to(move))

    def reason_among(self, move: Move, others: list[Move]) -> str:
        """Why `move` beats the first of `others` about which there is something to say."""
        if not others:
            return self._no_choice()
        table = self.view.table
        if not table.is_bidding:
            idea = self.idea(move, others)
            return idea.words if idea else self._by_the_odds(move, others[0])
        choice = Choice(self.reading, self.voice, move, others[0], self.view.seat)
        forecasts = self.prospects[move], self.prospects[others[0]]
        if table.is_team_bidding:
            return team_reason(choice, *forecasts)
        return bid_reason(choice, *forecasts, score_reason(choice) if move == self.move else "")

    def plan_for(self, move: Move, other: Move) -> str:
        """The plan that one card serves better than the other."""
        plan, _ = next(self._plans_served(move, other))
        return self._said(plan, move)

    def _no_choice(self) -> str:
        view = self.view
        if view.table.is_bidding:
            return sentence(view.offer.why)
        if len(view.legal) == 1:
            return "No other card can be played."
        suit = self.voice.suit(view.legal[0])[:-1]
        return sentence(f"{self.voice.my} {suit}s are equals: no other {suit} falls between them")

    def idea(self, move: Move, others: list[Move]) -> Idea | None:
        """The plan, how the card serves it, and a last word. None if no fact fits.

        A fact that would pick a third card over this one is a last resort.
        """
        cases = self._cases(move, others)
        return (
            self._from_a_fact(cases, others, field=others)
            or self._between_equals(cases)
            or self._from_a_fact(cases, others, field=[])
        )

    def _from_a_fact(self, cases: list[Case], others: list[Move], field: list[Move]) -> Idea | None:
        for case in cases:
            choice, plan, _ = case
            if fact := telling_fact(choice, facts_for(self.reading, plan.aim), field):
                is_close = self.gap(choice.move, others[0]) < HARDLY_MATTERS
                hedge = "a close call, but " if is_close and choice.is_a_judgement else ""
                words = f"{self._said(plan, choice.move)} {sentence(hedge + fact)}"
                in_full = f"{words} {self._last_word(case, others)}".strip()
                return Idea(plan.aim, in_full if len(in_full) < LONGEST else words)
        return None

    def _between_equals(self, cases: list[Case]) -> Idea | None:
        for choice, plan, _ in cases:
            is_close = self.gap(choice.move, choice.other) < HARDLY_MATTERS
            if is_close and plan.aim in (Aim.MAKE, Aim.SET) and (why := either_will_do(choice)):
                return Idea(plan.aim, f"{self._said(plan, choice.move)} {sentence(why)}")
        return None

    def _cases(self, move: Move, others: list[Move]) -> list[Case]:
        """Where little else is at stake, those for a live Nil come first."""
        choices = [Choice(self.reading, self.voice, move, each, self.view.seat) for each in others]
        choices.sort(key=lambda choice: choice.question)
        cases = [
            Case(choice._replace(subject=plan.subject), plan, harm)
            for choice in choices
            for plan, harm in self._plans_served(move, choice.other)
        ]
        is_rescue = self.reading.partner_on_nil and move in self.reading.winners
        if is_rescue or self.gap(move, choices[0].other) < CLOSE_CALL:
            cases.sort(key=self._urgency)
        return cases

    def _urgency(self, case: Case) -> tuple[int, bool]:
        """Whether to win the trick is settled before which card does most about a Nil."""
        choice, plan, _ = case
        is_live = plan.aim in NIL_AIMS and not has_ducked(self.reading, plan.subject)
        is_for_a_nil = is_live and self.is_as_good_as_any(choice.move, plan)
        return 0 if choice.is_lead else choice.question, not is_for_a_nil

    def _last_word(self, case: Case, others: list[Move]) -> str:
        """Having said whether to win the trick, with which card. Failing that, odds that teach."""
        choice, plan, harm = case
        facts = follow_ups_for(self.reading, plan.aim)
        is_open = choice.question is Question.WIN_OR_DUCK and not telling_fact(choice, facts)
        alike = [each for each in others if len(set(choice._replace(other=each).takes)) == 1]
        for other in alike if is_open else ():
            if fact := telling_fact(choice._replace(other=other), facts, alike):
                return sentence(fact)
        is_sure = plan.aim is Aim.MAKE and is_in_hand(self.reading)  # and the plan has said so
        return at_stake(choice, harm) if harm and harm.is_striking and not is_sure else ""

    def _by_the_odds(self, move: Move, other: Move) -> str:
        plan, harm = next(self._plans_served(move, other))
        choice = Choice(self.reading, self.voice, move, other, plan.subject)
        if harm and harm.is_telling:
            return f"{self._said(plan, move)} {at_stake(choice, harm)}"
        return f"{self._said(plan, move)} There is little between this and {choice.the_other}."

    def _said(self, plan: Plan, move: Move) -> str:
        parts = aside(self, self.voice, plan, move), in_words(self.reading, self.voice.names, plan)
        return sentence("; ".join(filter(None, parts)))

    def _plans_served(self, move: Move, other: Move) -> Iterator[tuple[Plan, Harm | None]]:
        """A clear gap is put down to the stakes behind it, and a small one to the plan."""
        found = harms(self.stakes(move), self.stakes(other))
        chief = [
            (plan, harm if harm is found[0] else None)
            for harm in found
            if harm.is_telling and harm.points >= A_SHARE_IN_THE_GAP * found[0].points
            if makes_sense(self.reading, plan := Plan(harm.better.aim, harm.better.seat))
        ]
        helped = {(harm.better.aim, harm.better.seat) for harm in found if harm.points >= A_HELP}
        evident = [(plan, None) for plan in plans(self.reading)]
        evident.sort(key=lambda each: has_ducked(self.reading, each[0].subject))
        served = [each for each in evident if each[0] in helped or self._is_a_must(each[0])]
        gap = self.gap(move, other)
        if chief and gap >= HARDLY_MATTERS:
            return iter([*chief, *served] if gap >= CLOSE_CALL else [*served, *chief])
        return iter([*served, *evident, *chief])

    def _is_a_must(self, plan: Plan) -> bool:
        table = self.view.table
        if plan.aim is Aim.STAY_ON_NIL or table.phase is Phase.PASSING:
            return True
        if plan.aim not in NIL_AIMS or not table.trick.cards:
            return False
        is_exposed = plan.aim is Aim.COVER_NIL and plan.subject in self.reading.still_to_play
        return is_exposed or table.trick.winner is plan.subject


def hint(view: SeatView) -> Hint:
    return Advice(view).hint
