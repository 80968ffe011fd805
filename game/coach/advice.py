"""The coach's view of one decision: forecast each move, compare two, and name the stake."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from game.bots import expert, judge, normal, team_bidding
from game.bots.going_out import chance_of_making, goes_out
from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView

from .bid_margins import bid_margins
from .bid_reasons import bid_reason
from .card_reasons import at_stake, slight_edge, small_help, telling_fact
from .comparison import Choice
from .names import Names, Voice, sentence
from .score_reasons import score_reason
from .stakes import Aim, Harm, Stake, greatest_harm, stakes, worth
from .team_reasons import team_reason

HARDLY_MATTERS = 2.5  # points
CLOSE_CALL = 5  # anything cheaper is no mistake
GOING_OUT = 100  # what winning the match in this hand counts for


class Hint(NamedTuple):
    move: Move
    reason: str


class Advice:
    def __init__(self, view: SeatView, names: Names | None = None) -> None:
        """It speaks to the mover, unless `names` has another reader."""
        self.view = view
        self.reading = Reading(view)
        self.voice = Voice(view.seat, names or Names(reader=view.seat), view.table.rules)
        self.move = expert.choose(view)

    @cached_property
    def prospects(self) -> dict[Move, judge.Prospect]:
        return judge.prospects(self.view)

    @cached_property
    def margins(self) -> dict[Move, float]:
        """For comparing moves. Once the bids fix the stakes, their sum is a second opinion."""
        if self.view.table.is_team_bidding:
            return team_bidding.worths(self.view)
        if self.view.table.is_bidding:
            return bid_margins(self.view, self.prospects)
        return {
            move: (prospect.margin + worth(self.stakes(move))) / 2
            for move, prospect in self.prospects.items()
        }

    def are_equals(self, move: Move, other: Move) -> bool:
        return move == other or (
            not self.view.table.is_bidding and self.reading.touching(move, other)
        )

    def gap(self, move: Move, other: Move) -> float:
        """How many points better the first move is."""
        if self.are_equals(move, other):
            return 0
        view, both = self.view, (move, other)
        if view.table.is_bidding and all(goes_out(view, bid) for bid in both):
            first, second = (chance_of_making(view, bid, self.prospects[bid]) for bid in both)
            return (first - second) * GOING_OUT
        return _tempered(self.margins[move] - self.margins[other])

    def cost(self, move: Move) -> float:
        return max(self.gap(self.move, move), 0)

    def stakes(self, move: Move) -> dict[str, Stake]:
        table = self.view.table
        after = table.after(move) if table.is_bidding else table
        return stakes(after, self.view.seat, self.prospects[move])

    def harm(self, move: Move, other: Move) -> Harm:
        return greatest_harm(self.stakes(move), self.stakes(other))

    def aim(self, move: Move, other: Move) -> Aim:
        return Aim.BID if self.view.table.is_bidding else self.harm(move, other).better.aim

    def alternative_to(self, move: Move) -> Move | None:
        """What a reasonable player would likeliest try instead, of the moves that are worse."""
        others = [each for each in self.view.legal if not self.are_equals(move, each)]
        worse = [each for each in others if self.gap(move, each) >= HARDLY_MATTERS]
        return self.likeliest(worse or others)

    def likeliest(self, moves: Sequence[Move]) -> Move | None:
        if not moves:
            return None
        natural = normal.choose(self.view)
        return (
            natural if natural in moves else max(moves, key=expert.likings(self.view).__getitem__)
        )

    @property
    def hint(self) -> Hint:
        return Hint(self.move, self.reason_for(self.move))

    def reason_for(self, move: Move, other: Move | None = None) -> str:
        """One or two sentences on why `move` beats `other`, or else its likeliest rival."""
        if (other := other or self.alternative_to(move)) is None:
            return self._no_choice()
        harm = self.harm(move, other)
        choice = Choice(self.reading, self.voice, move, other, harm.better.seat)
        if self.view.table.is_team_bidding:
            return team_reason(choice, self.prospects[move], self.prospects[other])
        score = score_reason(choice, self.aim(move, other)) if move == self.move else ""
        if self.view.table.is_bidding:
            return bid_reason(choice, self.prospects[move], self.prospects[other], score)
        if (gap := round(self.gap(move, other))) < HARDLY_MATTERS:
            return self._close_call(choice, harm, score)
        fact = telling_fact(choice, harm.better.aim) or score
        if gap < CLOSE_CALL and not (fact and harm.is_telling):
            return slight_edge(choice, harm, gap)
        stake = at_stake(choice, harm) if harm.is_telling else small_help(choice, harm, gap)
        return f"{fact} {stake}".strip()

    def _no_choice(self) -> str:
        view = self.view
        if view.table.is_bidding:
            return sentence(view.offer.why)
        if len(view.legal) == 1:
            return "No other card can be played."
        return f"These {self.voice.suit(view.legal[0])} are as good as each other here."

    def _close_call(self, choice: Choice, harm: Harm, score: str) -> str:
        if score and harm.is_telling:
            return f"{score} {at_stake(choice, harm)}"
        if score and self.gap(choice.other, choice.move) >= CLOSE_CALL:
            return f"{score} For this hand’s points alone, {choice.the_other} would be better."
        if all(self.gap(choice.move, each) < HARDLY_MATTERS for each in self.view.legal):
            return "It hardly matters: the other cards come to about the same."
        return f"It hardly matters: {choice.the_other} comes to about the same."


def _tempered(gap: float) -> float:
    """The judge overstates gaps from 12 to 70 points, by 6 at most, at 30."""
    return gap - 6 * max(min((gap - 12) / 18, (70 - gap) / 40), 0)


def hint(view: SeatView) -> Hint:
    return Advice(view).hint
