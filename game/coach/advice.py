"""The coach's view of one decision: forecast each move, compare two, and name the stake."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from game.bots import expert, judge, normal, team_bidding
from game.bots.going_out import chance_of_making, goes_out
from game.bots.levels import weakness_of
from game.bots.manners import presentable
from game.bots.match_odds import match_chance, may_end_now
from game.bots.prospect import Prospect
from game.engine.moves import NUMBERS, Move
from game.engine.reading import Reading
from game.engine.seat_view import SeatView
from game.engine.seats import SEATS, Seat
from game.engine.table import Phase

from .bid_margins import bid_margins
from .bid_reasons import bid_reason
from .card_reasons import at_stake, telling_fact
from .comparison import Choice
from .names import Names, Voice, sentence
from .plans import Plan, in_words, makes_sense, plans
from .score_reasons import score_reason
from .stakes import Aim, Harm, Stake, greatest_harm, harms, stakes, worth
from .team_reasons import team_reason

HARDLY_MATTERS = 2.5  # points
CLOSE_CALL = 5  # anything cheaper is no mistake
GOING_OUT = 100  # what winning the match in this hand counts for
AS_LIKELY_TO_WIN, A_SLIVER = 0.002, 0.03  # the match: a chance, and a share of a long shot
A_SHARE_IN_THE_GAP = 0.4
A_HELP = 0.5  # points
LITTLE_SWAY, LIKELY_TO_MAKE = 0.05, 0.6  # a Nil's chance
NIL_AIMS = (Aim.STAY_ON_NIL, Aim.COVER_NIL, Aim.SINK_NIL)
MOST_ALTERNATIVES = 4


class Hint(NamedTuple):
    move: Move
    reason: str


class Idea(NamedTuple):
    aim: Aim
    words: str


class Advice:
    def __init__(self, view: SeatView, names: Names | None = None, level: str = "expert") -> None:
        """It speaks to the mover, unless `names` has another reader. `level` is the opponents'."""
        self.view, self.level = view, level
        self.reading = Reading(view)
        self.voice = Voice(view.seat, names or Names(reader=view.seat), view.table.rules)
        self.move = expert.choose(view)

    @cached_property
    def prospects(self) -> dict[Move, Prospect]:
        return judge.prospects(self.view, weakness_of(self.level))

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
        """In the hand's points. A move that does as much for the match costs nothing."""
        gap = max(self.gap(self.move, move), 0)
        return 0 if gap and self.serves_the_match(move, as_well_as=self.move) else gap

    def serves_the_match(self, move: Move, as_well_as: Move) -> bool:
        if not may_end_now(self.view.table) or self.view.table.is_team_bidding:
            return False
        chance, wanted = self._match_chances[move], self._match_chances[as_well_as]
        return chance >= wanted - min(AS_LIKELY_TO_WIN, A_SLIVER * min(wanted, 1 - wanted))

    @cached_property
    def _match_chances(self) -> dict[Move, float]:
        return {move: match_chance(self.view, move, each) for move, each in self.prospects.items()}

    def stakes(self, move: Move) -> dict[str, Stake]:
        table = self.view.table
        after = table.after(move) if table.is_bidding else table
        return stakes(after, self.view.seat, self.prospects[move])

    def harm(self, move: Move, other: Move) -> Harm:
        return greatest_harm(self.stakes(move), self.stakes(other))

    def aim(self, move: Move, other: Move) -> Aim:
        return Aim.BID if self.view.table.is_bidding else self.harm(move, other).better.aim

    def alternatives_to(self, move: Move) -> list[Move]:
        """What a player might try instead, likeliest first. Plain blunders come last."""
        others = [each for each in self.view.legal if not self.are_equals(move, each)]
        if self.view.table.is_team_bidding and move in NUMBERS:  # why not one more?
            return sorted(self.by_appeal(others), key=lambda each: int(each) != int(move) + 1)
        sensible = set(presentable(self.reading))
        if move in self.reading.losers:  # and so the question is whether to win at all
            sensible -= set(self.reading.winners[1:])
        return sorted(
            self.by_appeal(others),
            key=lambda each: (each not in sensible, self.gap(move, each) < HARDLY_MATTERS),
        )

    def by_appeal(self, moves: Sequence[Move]) -> list[Move]:
        if not moves:
            return []
        natural, liking = normal.choose(self.view), expert.likings(self.view)
        return sorted(moves, key=lambda move: (move != natural, -liking[move]))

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
        return self._said(plan)

    def _no_choice(self) -> str:
        view = self.view
        if view.table.is_bidding:
            return sentence(view.offer.why)
        if len(view.legal) == 1:
            return "No other card can be played."
        suit = self.voice.suit(view.legal[0])[:-1]
        return sentence(f"{self.voice.my} {suit}s are equals: no other {suit} falls between them")

    def idea(self, move: Move, others: list[Move]) -> Idea | None:
        """The plan, how the card serves it, and odds that teach. None if no fact fits."""
        for other in others[:MOST_ALTERNATIVES]:
            for plan, harm in self._plans_served(move, other):
                choice = Choice(self.reading, self.voice, move, other, plan.subject)
                if fact := telling_fact(choice, plan.aim):
                    is_close = self.gap(move, others[0]) < HARDLY_MATTERS and choice.is_a_judgement
                    how = sentence(f"a close call, but {fact}" if is_close else fact)
                    odds = at_stake(choice, harm) if harm and harm.is_striking else ""
                    return Idea(plan.aim, f"{self._said(plan)} {how} {odds}".strip())
        return None

    def _by_the_odds(self, move: Move, other: Move) -> str:
        plan, harm = next(self._plans_served(move, other))
        choice = Choice(self.reading, self.voice, move, other, plan.subject)
        if harm and harm.is_telling:
            return f"{self._said(plan)} {at_stake(choice, harm)}"
        return f"{self._said(plan)} There is little between this and {choice.the_other}."

    def _said(self, plan: Plan) -> str:
        """A player would wonder at a plan that ignores a Nil, so it says when it may."""
        words = in_words(self.reading, self.voice.names, plan)
        if self.view.table.on_nil(self.view.seat) and not self.reading.can_make_nil:
            return sentence(f"a top spade must sink {self.voice.my} Nil; {words}")
        nils = [seat for seat in SEATS if self.view.table.on_nil(seat)]
        if not nils or plan.aim in NIL_AIMS or max(map(self._sway, nils)) > LITTLE_SWAY:
            return sentence(words)
        which = f"{self.voice.whose(nils[0])} Nil" if len(nils) == 1 else "the Nils"
        return sentence(f"this trick matters little to {which}; {words}")

    def _sway(self, seat: Seat) -> float:
        """What this trick can do to a Nil. One that is in trouble is always at stake."""
        chances = [prospect.nils[seat] for prospect in self.prospects.values()]
        return max(chances) - min(chances) if min(chances) > LIKELY_TO_MAKE else 1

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
        evident = list(plans(self.reading))
        served = [(plan, None) for plan in evident if plan in helped or self._is_a_must(plan)]
        gap = self.gap(move, other)
        if chief and gap >= HARDLY_MATTERS:
            return iter([*chief, *served] if gap >= CLOSE_CALL else [*served, *chief])
        # Another seat's Nil comes last when the card does nothing for it.
        rest = [(plan, None) for plan in sorted(evident, key=lambda plan: plan.aim in NIL_AIMS)]
        return iter([*served, *chief, *rest])

    def _is_a_must(self, plan: Plan) -> bool:
        is_exposed = plan.aim is Aim.COVER_NIL and plan.subject in self.reading.still_to_play
        is_following = bool(self.view.table.trick.cards)
        is_own = plan.aim is Aim.STAY_ON_NIL or self.view.table.phase is Phase.PASSING
        return is_own or (is_exposed and is_following)


def _tempered(gap: float) -> float:
    """The judge overstates gaps from 12 to 70 points, by 6 at most, at 30."""
    return gap - 6 * max(min((gap - 12) / 18, (70 - gap) / 40), 0)


def hint(view: SeatView) -> Hint:
    return Advice(view).hint
