"""The parts of the table's page that lie outside its form, and seldom change.

The page draws them all. A reply carries only those that have changed, as out-of-band swaps. Each
has a template of its name in templates/table/around/.
"""

from collections.abc import Callable
from typing import NamedTuple

from django.urls import reverse

from game.modes.base import Mode
from game.modes.daily import DailyMode
from game.modes.match import MatchMode
from game.web.scores.pad import ScorePad, score_pad
from game.wording.characters import characters_at
from game.wording.house_rules import game_name, in_force
from game.wording.levels import LEVEL_NAMES


class Part(NamedTuple):
    version: Callable[[Mode], object]  # is cheap, and changes whenever the part does
    content: Callable[[Mode], object]  # is what its template draws, or None if the mode has none


class RulesSheet(NamedTuple):
    name: str
    opponents: str
    in_force: list[tuple[str, str, bool]]
    fair: str | None  # the address of the page that checks the deal


def _tab_title(mode: Mode) -> str:
    return "Spades" if isinstance(mode, MatchMode) else f"{mode.title} · Spades"


def _rules_sheet(mode: Mode) -> RulesSheet:
    rules, fair = mode.table.rules, None
    if isinstance(mode, MatchMode):
        fair = reverse("fair")
    elif isinstance(mode, DailyMode):
        fair = reverse("daily-fair", args=[mode.day])
    return RulesSheet(game_name(rules), LEVEL_NAMES[mode.in_play.level], in_force(rules), fair)


def _hands_scored(mode: Mode) -> tuple[str, int] | None:
    if not isinstance(mode, MatchMode):
        return None
    return mode.loaded.id, mode.match.number - (not mode.table.is_over)


def _pad(mode: Mode) -> ScorePad | None:
    return score_pad(mode.match, mode.in_play.names) if isinstance(mode, MatchMode) else None


PARTS = {
    "title": Part(_tab_title, _tab_title),
    "portraits": Part(
        lambda mode: mode.in_play.level, lambda mode: characters_at(mode.in_play.level)
    ),
    "rules": Part(lambda mode: (type(mode), mode.table.rules, mode.in_play.level), _rules_sheet),
    "pad": Part(_hands_scored, _pad),
}


def changes(shown: Mode | None, mode: Mode) -> dict[str, object]:
    """Give the content of each part that differs from the one `shown`, or of all if none is."""
    return {
        name: content
        for name, part in PARTS.items()
        if shown is None or part.version(shown) != part.version(mode)
        if (content := part.content(mode))
    }
