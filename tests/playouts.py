"""Hands played at random or by bots, for tests that must hold in every position."""

import random

from hypothesis import strategies as st

from game.engine.deals import MatchDeals
from game.engine.match import deal_hand
from game.engine.rules import CHOICES, Rules
from game.engine.standing import Standing


def rules_among(choices):
    fields = {name: st.sampled_from(values) for name, values in choices.items()}
    return st.fixed_dictionaries(fields).map(Rules.parse)


any_rules = rules_among(CHOICES)
seeds = st.integers(0, 2**32)


def random_rules(rng, choices=CHOICES):
    return Rules.parse({name: rng.choice(values) for name, values in choices.items()})


def positions(rules, seed, bot=None, whims=0.0):
    """Every state of one hand from a random score, the finished one last."""
    rng = random.Random(seed)
    score = tuple(rng.randrange(-150, rules.winning_score) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_limit) * rules.bags_count for _ in rules.sides)
    deals = MatchDeals(rng.randbytes(32))
    sets = (rng.randrange(2), rng.randrange(2)) if rules.two_sets_lose else (0, 0)
    played = rng.randrange(rules.most_hands or 4) if rules.counts_hands else 0
    is_first = rules.first_hand_bids_itself and not played
    standing = Standing.at_start(rules) if is_first else Standing(score, bags, sets, played)
    hand = deal_hand(deals, 1, rules, standing)
    yield hand
    while not hand.table.is_over:
        view = hand.mover
        hand = hand.play(bot(view) if bot and rng.random() >= whims else rng.choice(view.legal))
        yield hand


def turns(*args, **kwargs):
    return [hand for hand in positions(*args, **kwargs) if not hand.table.is_over]
