"""The parts of the table's page that lie outside its form.

The page draws them all. A reply carries only those that have changed, as out-of-band swaps. Each
has a template of its name in templates/table/around/.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.base import Mode
from game.modes.match import MatchMode
from game.web.cards import Played, played
from game.web.scores.pad import ScorePad, score_pad
from game.wording.characters import characters_at


class Part(NamedTuple):
    version: Callable[[Mode], object]  # is cheap, and changes whenever the part does
    content: Callable[[Mode], object]  # is what its template draws, or None if the mode has none


def _tab_title(mode: Mode) -> str:
    return "Spades" if isinstance(mode, MatchMode) else f"{mode.title} · Spades"


def _last_trick(mode: Mode) -> tuple[Played, ...] | None:
    table = mode.table
    return played(table.tricks[-1], table.rules.pack, mode.in_play.names) if table.tricks else None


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
    "last_trick": Part(lambda mode: mode.table.tricks[-1:], _last_trick),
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
