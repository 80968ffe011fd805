"""What a sitting tells the table about itself. The cards come from a `SeatView`, never this."""

from typing import Any, NamedTuple, TypeAlias

from .company import Company
from .endings import Ending
from .notes import Note

ProgressEntry: TypeAlias = dict[str, Any]  # docs/formats.md describes each kind


class Frame(NamedTuple):
    address: str
    position: str
    title: str
    subtitle: str
    company: Company
    offers_help: bool
    can_undo: bool
    can_finish: bool
    is_paused: bool
    note: Note | None
    ending: Ending | None
    for_scripts: dict[str, Any]
