"""The one practice hand or daily deal that version 1 kept in the session. It is only read."""

from django.http import HttpRequest

from game.engine import parsing
from game.engine.hand import Hand
from game.engine.rules import Rules

from . import session
from .deal_link import DealLink


class Version1Practice:
    def __init__(self, request: HttpRequest) -> None:
        packed = session.stored(request, "practice")
        self.id, self.level = parsing.strings([packed.get("id"), packed.get("level")], "id")
        self.rules = Rules.parse(packed.get("rules"))
        self.dealer = parsing.seat(packed.get("dealer"), "dealer")
        (self.log,) = parsing.strings(packed.get("logs"), "logs")
        self.assisted = bool(packed.get("assisted"))

    @property
    def link(self) -> DealLink:
        """A ValueError if it is a daily deal."""
        return DealLink(Hand.start(bytes.fromhex(self.id), self.rules, self.dealer), self.level)
