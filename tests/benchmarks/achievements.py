"""How many achievements a standard match against `normal` earns.

python -m tests.benchmarks.achievements [MATCHES]
"""

import sys
from collections import Counter
from random import Random

import tests.standalone  # noqa: F401
from game.bots import normal
from tests import scenes

RANDOM = Random(1)


def random_cards(view):
    return normal.choose(view) if view.table.is_bidding else RANDOM.choice(view.legal)


def main(matches="100"):
    for player, bot in {"normal": normal.choose, "random cards": random_cards}.items():
        earned = [
            {name for mode in scenes.moments(scenes.fresh(n), bot) for name in mode.achievements}
            for n in range(int(matches))
        ]
        counts = Counter(name for names in earned for name in names)
        mean, most = counts.total() / len(earned), max(map(len, earned))
        print(f"{player}: {mean:.1f} a match, at most {most}. {dict(counts.most_common())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
