"""What is shown after the last trick. Each kind of summary names its template."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.bots.levels import level_above
from game.bots.rivals import PAIRS, Pair
from game.coach.achievements import ACHIEVEMENTS, Achievement
from game.coach.grading import MOST_STARS, row_of_stars, stars_for
from game.coach.outcome import Outcome
from game.engine.match import Match
from game.engine.rules import FAR_BEHIND
from game.engine.standing import Way
from game.modes.base import Mode
from game.modes.daily import DailyMode
from game.modes.match import MatchMode
from game.modes.notes import Action
from game.modes.puzzle import PuzzleMode
from game.modes.single_hand import SingleHand
from game.web.review.steps import step_of
from game.wording.levels import LEVEL_NAMES, PLAIN_LEVELS
from game.wording.names import Names
from game.wording.narration import columns, why_it_ended
from game.wording.stories import Story, hand_story, match_story
from game.wording.text import capitalised

from .comparison import Comparison, compare
from .points import Item, itemised

PLACES = ("1st", "2nd", "3rd", "4th")
TIED = "The match is tied, so there is another hand."


class Finisher(NamedTuple):
    place: str
    name: str
    score: int


@dataclass(frozen=True)
class Summary:
    outcome: Outcome

    template: ClassVar[str]

    @property
    def names(self) -> Names:
        return self.outcome.names

    @cached_property
    def story(self) -> Story:
        return hand_story(self.outcome.table, self.names)

    @property
    def sound(self) -> str:
        return self.story.celebration or "scored"

    @property
    def spoken(self) -> str:
        return self.story.line

    @property
    def sides(self) -> list[tuple[str, str]]:
        return columns(self.outcome.table.rules, self.names)

    @property
    def rows(self) -> list[tuple[str, list[Item]]]:
        return itemised(self.outcome.table)

    @property
    def from_trick(self) -> int:
        return self.outcome.moves_before and step_of(self.outcome.table, self.outcome.moves_before)


@dataclass(frozen=True)
class HandSummary(Summary):
    """A hand of a match."""

    match: Match
    assisted: bool
    achievements: dict[str, Achievement]  # those that the hand earned
    rivals: Pair | None

    template = "summary/hand.html"

    @property
    def tie(self) -> str:
        table = self.outcome.table
        return TIED if table.standing_after.is_tied(table.rules) else ""

    @property
    def spoken(self) -> str:
        return f"{self.story.line} {self.tie}".strip()

    @property
    def behind(self) -> int:
        return self.outcome.table.standing_after.behind(self.outcome.side)

    @property
    def is_far_behind(self) -> bool:
        return self.behind >= FAR_BEHIND

    @property
    def may_go_blind(self) -> bool:
        rules = self.outcome.table.rules  # a side that may take a blind contract is always asked
        return rules.blind_allowed(self.behind) and not rules.bids_as_teams


@dataclass(frozen=True)
class MatchSummary(HandSummary):
    """The hand that decides it."""

    template = "summary/match.html"
    ladder_height = len(PAIRS)

    @cached_property
    def story(self) -> Story:
        return match_story(self.match, self.names)

    @property
    def is_won(self) -> bool:
        return self.match.winner is self.outcome.side

    @property
    def title(self) -> str:
        assert self.match.winner is not None
        return capitalised(self.names.side_does(self.match.winner, "win"))

    @property
    def why(self) -> str:
        return why_it_ended(self.outcome.table, self.names)

    @property
    def is_cut_short(self) -> bool:
        """Whether it ended in some other way than at the target, which needs explaining."""
        return self.match.verdict is not None and self.match.verdict.way is not Way.TARGET

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.story.line} {self.why}"

    @property
    def next_level(self) -> str | None:
        """Solo has no place on the ladder, so it does not lead up it."""
        level = self.outcome.level
        leads_on = self.is_won and (self.rivals is not None or level in PLAIN_LEVELS)
        return level_above(level) if leads_on else None

    @property
    def next_opponents(self) -> str:
        return LEVEL_NAMES.get(self.next_level or "", "")

    @property
    def finishers(self) -> list[Finisher]:
        """The winner comes first, even from a lower score."""
        sides, scores = self.match.rules.sides, self.outcome.table.standing_after.score
        ranks = [(side is self.match.winner, scores[side]) for side in sides]
        return sorted(
            Finisher(PLACES[sum(other > rank for other in ranks)], name, scores[side])
            for side, rank, (_, name) in zip(sides, ranks, self.sides, strict=True)
        )


@dataclass(frozen=True)
class PracticeSummary(Summary):
    review: str
    send: str  # the address that deals the same cards to a friend
    was_sent: bool  # by a friend
    comparison: Comparison | None  # if their moves arrived whole
    friends_review: str

    template = "summary/practice.html"

    @property
    def spoken(self) -> str:
        return f"{self.comparison.title}. {self.story.line}" if self.comparison else self.story.line


@dataclass(frozen=True)
class DailySummary(PracticeSummary):
    share: str  # the text that goes with the link
    next_deal: str  # how long until then, if this is today's

    template = "summary/daily.html"

    @property
    def stars(self) -> int:
        return stars_for(self.outcome.points_lost)

    @property
    def row_of_stars(self) -> str:
        return row_of_stars(self.outcome.points_lost)

    @property
    def spoken(self) -> str:
        return f"{self.stars} of {MOST_STARS} stars for your play. {super().spoken}"


@dataclass(frozen=True)
class PuzzleSummary(Summary):
    next_one: Action

    template = "summary/puzzle.html"


def summary_of(mode: Mode) -> Summary | None:
    """Give the summary once the hand is over. Lessons and drills have none."""
    if not (outcome := mode.in_play.outcome):
        return None
    if isinstance(mode, MatchMode):
        kind = MatchSummary if mode.match.is_over else HandSummary
        achievements = {name: ACHIEVEMENTS[name] for name in mode.achievements}
        return kind(outcome, mode.match, mode.in_play.assisted, achievements, mode.rivals)
    if isinstance(mode, SingleHand):
        link = mode.link
        fields = (
            outcome,
            link.url("deal-review"),
            link.invitation(),
            bool(mode.sent),
            compare(mode),
            mode.start.review_of(mode.sent),
        )
        if isinstance(mode, DailyMode):
            return DailySummary(*fields, mode.share_text(outcome), mode.countdown)
        return PracticeSummary(*fields)
    return PuzzleSummary(outcome, mode.listing.next_one) if isinstance(mode, PuzzleMode) else None
