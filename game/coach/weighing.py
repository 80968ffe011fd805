"""The numbers behind one decision: forecast each move, compare two, and name the stake."""

from collections.abc import Sequence
from functools import cached_property

from game.bots import expert, judge, normal, team_bidding
from game.bots.going_out import chance_of_making, goes_out
from game.bots.levels import weakness_of
from game.bots.manners import presentable
from game.bots.match_odds import match_chance, may_end_now
from game.bots.prospect import Prospect
from game.engine.moves import NUMBERS, Move
from game.engine.seat_view import SeatView

from .bid_margins import bid_margins
from .inferences import CloseReading
from .plans import Plan
from .stakes import Aim, Harm, Stake, greatest_harm, stakes, worth

HARDLY_MATTERS = 2.5  # points
CLOSE_CALL = 5  # anything cheaper is no mistake
AS_GOOD = 0.03  # a chance
GOING_OUT = 100  # what winning the match in this hand counts for
AS_LIKELY_TO_WIN, A_SLIVER = 0.002, 0.03  # the match: a chance, and a share of a long shot


class Weighing:
    def __init__(self, view: SeatView, level: str = "expert") -> None:
        """`level` is the opponents'."""
        self.view, self.level = view, level
        self.reading = CloseReading(view)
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

    def is_as_good_as_any(self, move: Move, plan: Plan) -> bool:
        """For a plan about a Nil or a set."""

        def chance(prospect: Prospect) -> float:
            if plan.aim is Aim.SET:
                return -prospect.made[self.view.table.rules.side_of(plan.subject)]
            return prospect.nils[plan.subject] * (-1 if plan.aim is Aim.SINK_NIL else 1)

        best = max(map(chance, self.prospects.values()))
        return chance(self.prospects[move]) >= best - AS_GOOD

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
        if move in NUMBERS:
            sensible -= {each for each in NUMBERS if abs(int(each) - int(move)) > 1}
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


def _tempered(gap: float) -> float:
    """The judge overstates gaps from 12 to 70 points, by 6 at most, at 30."""
    return gap - 6 * max(min((gap - 12) / 18, (70 - gap) / 40), 0)
