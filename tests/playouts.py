"""Hands played at random or by bots, for tests that must hold in every position."""

import random

from hypothesis import strategies as st

from game.engine.deals import MatchDeals
from game.engine.match import deal_hand
from game.engine.rules import CHOICES, Rules
from game.engine.scoring import Standing

any_rules = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in CHOICES.items()}
).map(Rules.parse)
seeds = st.integers(0, 2**32)


def random_rules(rng):
    return Rules.parse({name: rng.choice(values) for name, values in CHOICES.items()})


def positions(rules, seed, bot=None, whims=0.0):
    """Every state of one hand from a random score, the finished one last."""
    rng = random.Random(seed)
    score = tuple(rng.randrange(-150, rules.winning_score) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_limit) * rules.bags_count for _ in rules.sides)
    hand = deal_hand(MatchDeals(rng.randbytes(32)), 1, rules, Standing(score, bags))
    yield hand
    while not hand.table.is_over:
        view = hand.mover
        hand = hand.play(bot(view) if bot and rng.random() >= whims else rng.choice(view.legal))
        yield hand


def turns(*args, **kwargs):
    return [hand for hand in positions(*args, **kwargs) if not hand.table.is_over]
