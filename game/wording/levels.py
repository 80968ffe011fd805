"""What each level of opponents is called."""

from game.bots.rivals import BASES, PAIRS

PLAIN_LEVELS = {level: level.title() for level in BASES}
RIVAL_LEVELS = {level: " and ".join(pair.names) for level, pair in PAIRS.items()}
LEVEL_NAMES = PLAIN_LEVELS | RIVAL_LEVELS
