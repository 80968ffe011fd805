"""The three levels, weakest first."""

from . import easy, expert, normal
from .turns import Bot

LEVELS: dict[str, Bot] = {"easy": easy.choose, "normal": normal.choose, "expert": expert.choose}
DEFAULT_LEVEL = "normal"


def level_above(level: str) -> str | None:
    return dict(zip(LEVELS, list(LEVELS)[1:], strict=False)).get(level)
