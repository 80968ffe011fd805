"""A new match takes the place of the one in the session, so the player is warned first."""

from typing import NamedTuple, Self

from django.http import HttpRequest

from game.modes.match import MatchMode
from game.modes.storage import session


class AtRisk(NamedTuple):
    """A match that would be lost. A form that has warned of it sends its id back as `ends`."""

    id: str  # empty if it cannot be read
    warning: str

    @classmethod
    def find(cls, request: HttpRequest, current: MatchMode | None) -> Self | None:
        if session.is_unreadable(request):
            return cls("", "Dealing replaces the saved match that could not be read.")
        if current is None or not current.is_under_way:
            return None
        where = current.title.lower()
        return cls(current.loaded.id, f"You are on {where} of a match. Dealing a new one ends it.")

    def is_accepted(self, request: HttpRequest) -> bool:
        return request.POST.get("ends") == self.id
