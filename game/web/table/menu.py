"""What the menu says that the server knows. `menu.js` adds what the browser has kept."""

from typing import NamedTuple

from django.http import HttpRequest

from game.modes.base import Mode
from game.modes.daily import DailyMode
from game.modes.match import MatchMode
from game.wording.levels import RIVAL_LEVELS


class Menu(NamedTuple):
    waiting_match: MatchMode | None  # to continue, from another table
    match: MatchMode | None
    is_at_todays_deal: bool
    rivals: dict[str, str] = RIVAL_LEVELS


def menu(request: HttpRequest, mode: Mode) -> Menu:
    match = mode if isinstance(mode, MatchMode) else MatchMode.in_session(request)
    is_waiting = match is not None and match is not mode and match.is_under_way
    is_at_todays_deal = isinstance(mode, DailyMode) and mode.day == mode.now.date()
    return Menu(match if is_waiting else None, match, is_at_todays_deal)
