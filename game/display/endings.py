"""What follows the last trick. Each kind of ending names its template, and reads an `Outcome`."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from hashlib import sha256
from typing import ClassVar

from game.bots.levels import level_above
from game.bots.rivals import PAIRS, Pair
from game.coach.feats import FEATS, Showing, earned
from game.coach.grading import MOST_STARS, Grade, stars_for
from game.coach.names import Names, capitalised
from game.coach.outcome import Outcome
from game.engine.match import Match
from game.engine.standing import Way

from .chart import Chart, chart
from .duel import Duel
from .narration import columns, why_it_ended
from .notes import Action
from .points import Item, itemised
from .steps import step_of
from .stories import Story, hand_story, match_story

PLACES = ("1st", "2nd", "3rd", "4th")
SQUARES = dict(zip(Grade, "⬜🟩🟨🟧🟥", strict=True))


@dataclass(frozen=True)
class Ending:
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
        return self.story.cheer or "scored"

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
        return self.outcome.opening and step_of(self.outcome.table, self.outcome.opening)


@dataclass(frozen=True)
class HandEnding(Ending):
    """A hand of a match."""

    match: Match
    level: str
    assisted: bool

    template = "endings/hand.html"

    @cached_property
    def feats(self) -> dict[str, str]:
        """Each one's title. Only the browser knows which are new."""
        showing = Showing(self.outcome, self.match, self.level, self.assisted)
        return {name: FEATS[name].title for name in earned(showing)}

    @property
    def behind(self) -> int:
        return self.outcome.table.standing_after.behind(self.outcome.side)

    @property
    def may_go_blind(self) -> bool:
        rules = self.outcome.table.rules  # a side that may take a blind contract is always asked
        return rules.blind_allowed(self.behind) and not rules.bids_as_teams


@dataclass(frozen=True)
class MatchEnding(HandEnding):
    """The hand that decides it."""

    template = "endings/match.html"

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
    def chart(self) -> Chart:
        return chart(self.match, self.names)

    @property
    def next_level(self) -> str | None:
        return level_above(self.level) if self.is_won else None

    @property
    def next_opponents(self) -> str:
        level = self.next_level or ""
        return " & ".join(PAIRS[level].names) if level in PAIRS else level

    @property
    def rivals(self) -> Pair | None:
        return PAIRS.get(self.level) if self.match.rules.has_partners else None

    @property
    def places(self) -> list[str]:
        scores = self.outcome.table.standing_after.score
        ranks = [(side is self.match.winner, scores[side]) for side in self.match.rules.sides]
        return [PLACES[sum(other > rank for other in ranks)] for rank in ranks]


@dataclass(frozen=True)
class PracticeEnding(Ending):
    review: str
    send: str  # the address that deals the same cards to a friend
    was_sent: bool  # by a friend
    duel: Duel | None  # if their moves arrived whole

    template = "endings/practice.html"

    @property
    def spoken(self) -> str:
        return f"{self.duel.title}. {self.story.line}" if self.duel else self.story.line


@dataclass(frozen=True)
class DailyEnding(PracticeEnding):
    day: date
    assisted: bool
    next_deal: str  # how long until then, if this is today's

    template = "endings/daily.html"

    @property
    def stars(self) -> int:
        return stars_for(self.outcome.points_lost)

    @property
    def row_of_stars(self) -> str:
        return ("★" * self.stars).ljust(MOST_STARS, "☆")

    @property
    def spoken(self) -> str:
        return f"{self.stars} of {MOST_STARS} stars for your choices. {super().spoken}"

    @property
    def fingerprint(self) -> str:
        """Tells this play of the deal from another, whatever the coach later makes of it."""
        return sha256(" ".join(self.outcome.hand.moves).encode()).hexdigest()[:8]

    @property
    def share(self) -> str:
        """A square for each decision, and nothing that gives a card away."""
        result = f"{self.row_of_stars} for my choices"
        if self.assisted:
            result += ", with help"
        squares = "".join(SQUARES[each.grade] for each in self.outcome.decisions)
        return f"Spades daily, {self.day.day} {self.day:%B %Y}\n{result}\n{squares}"


@dataclass(frozen=True)
class PuzzleEnding(Ending):
    next_one: Action

    template = "endings/puzzle.html"
