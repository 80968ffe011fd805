"""Every level: the three plain ones, weakest first, and then the ladder's pairs."""

from itertools import pairwise

from game.engine.rules import Rules
from game.engine.seats import Seat

from . import expert
from .network.judge import Weakness
from .rivals import BASES, ONE_WEAKER, PAIRS
from .turns import Bot

LEVELS: dict[str, Bot] = BASES | {level: pair.choose for level, pair in PAIRS.items()}
DEFAULT_LEVEL = "normal"


def level_above(level: str) -> str | None:
    """The next plain level, or the next rung."""
    ladder = list(PAIRS if level in PAIRS else BASES)
    return dict(pairwise(ladder)).get(level)


def weakness_of(level: str) -> Weakness:
    """The shares of its moves that are `normal`'s, and `easy`'s."""
    base, lapses = (PAIRS[level].base, PAIRS[level].lapses) if level in PAIRS else (level, 0)
    normal, easy = (
        (base == each) * (1 - lapses) + (ONE_WEAKER[base] == each) * lapses
        for each in ("normal", "easy")
    )
    return normal, easy


def bots_around(player: Seat, rules: Rules, level: str) -> dict[Seat, Bot]:
    """The other three seats. A partner is always an expert."""
    partner = rules.partner_of(player)
    return {
        seat: expert.choose if seat is partner else LEVELS[level] for seat in player.clockwise[1:]
    }
