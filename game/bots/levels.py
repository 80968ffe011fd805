"""The three levels, weakest first."""

from game.engine.rules import Rules
from game.engine.seats import Seat

from . import easy, expert, normal
from .turns import Bot

LEVELS: dict[str, Bot] = {"easy": easy.choose, "normal": normal.choose, "expert": expert.choose}
DEFAULT_LEVEL = "normal"


def level_above(level: str) -> str | None:
    return dict(zip(LEVELS, list(LEVELS)[1:], strict=False)).get(level)


def bots_around(player: Seat, rules: Rules, level: str) -> dict[Seat, Bot]:
    """The other three seats. A partner is always an expert."""
    partner = rules.partner_of(player)
    return {
        seat: expert.choose if seat is partner else LEVELS[level] for seat in player.clockwise[1:]
    }
