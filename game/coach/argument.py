"""The case for one card: the plan that it serves, a fact that shows how, and a last word."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.table import Phase

from .asides import aside
from .card_reasons import at_stake, either_will_do, facts_for, follow_ups_for, telling_fact
from .comparison import Choice, Question
from .names import Voice, sentence
from .plan_words import in_words
from .plans import NIL_AIMS, Plan, has_ducked, is_in_hand, makes_sense, plans
from .stakes import Aim, Harm, harms
from .weighing import CLOSE_CALL, HARDLY_MATTERS, Weighing

A_SHARE_IN_THE_GAP = 0.4
A_HELP = 0.5  # points
LONGEST = 260  # characters


class Idea(NamedTuple):
    aim: Aim
    words: str


class Case(NamedTuple):
    """One way to argue for the card: against one other, and for one plan."""

    choice: Choice
    plan: Plan
    harm: Harm | None


class Argument:
    def __init__(self, weighing: Weighing, voice: Voice, move: Move, others: list[Move]) -> None:
        """`others` are the cards that it is preferred to, the likeliest rival first."""
        self.weighing, self.reading, self.voice = weighing, weighing.reading, voice
        self.move, self.others = move, others

    @property
    def words(self) -> str:
        return self.idea.words if self.idea else self._by_the_odds()

    @cached_property
    def idea(self) -> Idea | None:
        """None if no fact fits. One that would pick a third card over this is a last resort."""
        return self._from_a_fact(self.others) or self._between_equals() or self._from_a_fact([])

    @property
    def plan(self) -> str:
        """The one that the card serves better than its likeliest rival does."""
        return self._said(self._cases_against(self.others[0])[0].plan)

    def _from_a_fact(self, field: Sequence[Move]) -> Idea | None:
        for case in self._cases:
            choice, plan, _ = case
            if fact := telling_fact(choice, facts_for(self.reading, plan.aim), field):
                is_close = choice.is_a_judgement and self._gap(self.others[0]) < HARDLY_MATTERS
                how = sentence(f"a close call, but {fact}" if is_close else fact)
                words = f"{self._said(plan)} {how}"
                in_full = f"{words} {self._last_word(case)}".strip()
                return Idea(plan.aim, in_full if len(in_full) < LONGEST else words)
        return None

    def _between_equals(self) -> Idea | None:
        for choice, plan, _ in self._cases:
            is_close = self._gap(choice.other) < HARDLY_MATTERS
            if is_close and plan.aim in (Aim.MAKE, Aim.SET) and (why := either_will_do(choice)):
                return Idea(plan.aim, f"{self._said(plan)} {sentence(why)}")
        return None

    def _last_word(self, case: Case) -> str:
        """Having said whether to win the trick, with which card. Failing that, odds that teach."""
        choice, plan, harm = case
        facts = follow_ups_for(self.reading, plan.aim)
        is_open = choice.question is Question.WIN_OR_DUCK and not telling_fact(choice, facts)
        alike = [each for each in self.others if len(set(self._choice(each).takes)) == 1]
        for other in alike if is_open else ():
            if fact := telling_fact(choice._replace(other=other), facts, alike):
                return sentence(fact)
        is_sure = plan.aim is Aim.MAKE and is_in_hand(self.reading)  # and the plan has said so
        return at_stake(choice, harm) if harm and harm.is_striking and not is_sure else ""

    def _by_the_odds(self) -> str:
        choice, plan, harm = self._cases_against(self.others[0])[0]
        if harm and harm.is_telling:
            return f"{self._said(plan)} {at_stake(choice, harm)}"
        return f"{self._said(plan)} There is little between this and {choice.the_other}."

    def _said(self, plan: Plan) -> str:
        left_out = aside(self.weighing, self.voice, plan, self.move)
        words = in_words(self.reading, self.voice.names, plan)
        return sentence(f"{left_out}; {words}" if left_out else words)

    @cached_property
    def _cases(self) -> list[Case]:
        """Where little else is at stake, those for a live Nil come first."""
        others = sorted(self.others, key=lambda other: self._choice(other).question)
        cases = [case for other in others for case in self._cases_against(other)]
        if self._is_a_nil_at_stake or self._gap(others[0]) < CLOSE_CALL:
            cases.sort(key=self._urgency)
        return cases

    @property
    def _is_a_nil_at_stake(self) -> bool:
        """Whether one is winning this trick, or the card goes in ahead of the partner's."""
        reading = self.reading
        is_winning = bool(reading.trick.cards) and reading.table.on_nil(reading.trick.winner)
        return is_winning or (reading.partner_on_nil and self.move in reading.winners)

    def _urgency(self, case: Case) -> tuple[int, bool]:
        """Whether to win the trick is settled before which card does most about a Nil."""
        choice, plan, _ = case
        is_live = plan.aim in NIL_AIMS and not has_ducked(self.reading, plan.subject)
        is_for_a_nil = is_live and self.weighing.is_as_good_as_any(self.move, plan)
        return 0 if choice.is_lead else choice.question, not is_for_a_nil

    def _cases_against(self, other: Move) -> list[Case]:
        """A clear gap is put down to the stakes behind it, and a small one to the plan."""

        def case(plan: Plan, harm: Harm | None = None) -> Case:
            return Case(self._choice(other)._replace(subject=plan.subject), plan, harm)

        found = harms(self.weighing.stakes(self.move), self.weighing.stakes(other))
        chief = [
            case(plan, harm if harm is found[0] else None)
            for harm in found
            if harm.is_telling and harm.points >= A_SHARE_IN_THE_GAP * found[0].points
            if makes_sense(self.reading, plan := Plan(harm.better.aim, harm.better.seat))
        ]
        helped = {(harm.better.aim, harm.better.seat) for harm in found if harm.points >= A_HELP}
        pressing = [plan for plan in self._evident if plan in helped or self._is_a_must(plan)]
        served = [case(plan) for plan in pressing]
        gap = self._gap(other)
        if chief and gap >= HARDLY_MATTERS:
            return [*chief, *served] if gap >= CLOSE_CALL else [*served, *chief]
        return [*served, *(case(plan) for plan in self._evident if plan not in pressing), *chief]

    @cached_property
    def _evident(self) -> list[Plan]:
        """The plans that the table calls for, with a Nil that has ducked this trick last."""
        return sorted(plans(self.reading), key=lambda plan: has_ducked(self.reading, plan.subject))

    def _is_a_must(self, plan: Plan) -> bool:
        table = self.reading.table
        if plan.aim is Aim.STAY_ON_NIL or table.phase is Phase.PASSING:
            return True
        if plan.aim not in NIL_AIMS or not table.trick.cards:
            return False
        is_exposed = plan.aim is Aim.COVER_NIL and plan.subject in self.reading.still_to_play
        return is_exposed or table.trick.winner is plan.subject

    def _choice(self, other: Move) -> Choice:
        return Choice(self.reading, self.voice, self.move, other, self.reading.seat)

    def _gap(self, other: Move) -> float:
        return self.weighing.gap(self.move, other)
