"""The same hands, bid under every preset at scores from all over a match."""

import random
from functools import cache

import pytest

from game.bots import expert, normal
from game.bots.counting import plain_count
from game.bots.levels import LEVELS
from game.bots.rivals import PAIRS
from game.coach.advice import Advice
from game.engine.hand import Hand
from game.engine.moves import NIL, NUMBERS
from game.engine.projection import may_end_now
from game.engine.reading import Reading
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import SEATS, Seat
from game.engine.standing import Standing
from tests.slow import slow_but_for
from tests.tables import view

SHARES_OF_THE_TARGET = [(0, 0), (0.69, 0.45), (0.54, 0.28), (-0.08, 0.25), (0.2, 0.2), (0.9, 0.2)]
each_preset = pytest.mark.parametrize("preset", slow_but_for(PRESETS, "standard", "kitchen"))
sound_players = pytest.mark.parametrize(
    "bot", [normal.choose, expert.choose], ids=["normal", "expert"]
)


@cache
def bidding_turns(preset):
    """List the turns at which a number can be bid. Most hands have one Nil, where they may."""
    rules, rng, found = PRESETS[preset], random.Random(0), []
    for shares in SHARES_OF_THE_TARGET * 2:
        score = tuple(round(shares[side] * rules.winning_score) for side in (0, 1, 1, 1))
        bags = tuple(rng.randrange(10) * rules.bags_count for _ in rules.sides)
        standing = Standing(score[: len(bags)], bags, played=1)
        hand = Hand.start(rng.randbytes(32), rules, rng.choice(SEATS), standing)
        while hand.table.is_bidding:
            mover = hand.mover
            found += [mover] * (mover.legal[-1] in NUMBERS)
            goes_nil = NIL in mover.legal and NIL not in hand.table.bids and rng.random() < 0.3
            hand = hand.play(NIL if goes_nil else normal.choose(mover))
    return found


def tricks_over_the_count(position, bid):
    """Measure from the count, or from the nearest bid that the rules allow."""
    allowed = [int(each) for each in position.legal if each in NUMBERS]
    count = plain_count(Reading(position))
    return 0 if bid == NIL else int(bid) - min(max(count, allowed[0]), allowed[-1])


@each_preset
@sound_players
def test_no_bid_is_far_beyond_the_cards(preset, bot):
    assert max(tricks_over_the_count(each, bot(each)) for each in bidding_turns(preset)) <= 3


@each_preset
@pytest.mark.parametrize("level", PAIRS)
def test_a_pair_bids_within_two_tricks_of_its_count_until_the_end_is_near(preset, level):
    turns = [each for each in bidding_turns(preset) if not may_end_now(each.table)]
    assert max(abs(tricks_over_the_count(each, LEVELS[level](each))) for each in turns) <= 2


@each_preset
def test_the_coach_never_passes_a_hopeless_bid_that_the_rules_do_not_force(preset):
    for position in bidding_turns(preset):
        advice, side = Advice(position), position.table.rules.side_of(position.seat)
        chances = {bid: each.made[side] for bid, each in advice.forecasts.items()}
        hopeless = [bid for bid in NUMBERS if chances.get(bid, 1) < 0.02]
        if chances[advice.move] > 0.5:
            assert all(advice.cost(bid) >= 5 for bid in hopeless), position


@pytest.mark.parametrize(
    ("seed", "dealer", "standing", "moves", "level", "most"),
    [
        ("fa561e43275106000267013fdccfb735ec8998c13b0e59f6ee71caf8ee0ee204", "E", ((343, 224), (3, 4)), "nil 3", "expert", 4),
        ("f23b92af7a48f01b5a2fe859928fdd22047ce6d3b6795782ea7b9e43a8e8d982", "W", ((271, 138), (1, 8)), "", "expert", 6),
        ("80a8581fe03480949e96c17a683fd6cd1778d90b4bcd30667244e1a68ee03a2a", "E", ((0, 0), (0, 0)), "5", "dreamers", 3),
    ],
)  # fmt: skip
def test_deals_that_invite_a_bid_of_13(seed, dealer, standing, moves, level, most):
    hand = Hand.start(bytes.fromhex(seed), STANDARD, Seat[dealer], Standing(*standing))
    hand = hand.replay(moves.split())
    assert LEVELS[level](hand.seen_by(hand.table.turn).mover) in (NIL, *NUMBERS[:most])


@sound_players
def test_a_side_far_ahead_bids_the_1_that_wins_and_not_nil(bot):
    cards = "2D 3D 5D 7D 2C 4C 6C 2H 3H 6H 8H 2S 3S"
    assert bot(view(cards, "4 3", dealer="W")) == NIL
    assert bot(view(cards, "4 3", dealer="W", score=(480, 100))) == "1"


@sound_players
def test_a_team_names_no_more_than_wins_the_match(bot):
    cards = "8D 3C 5C 7C KC AC 9H TS QS AS 2S 2D BJ"
    kitchen = {"dealer": "S", "played": 4, **PRESETS["kitchen"].changes}
    assert int(bot(view(cards, "c0p 4 c3p", score=(100, 100), **kitchen))) >= 8
    assert bot(view(cards, "c0p 4 c3p", score=(320, 250), **kitchen)) == "4"


@sound_players
def test_a_whiz_hand_with_more_aces_than_spades_bids_its_spades_and_not_nil(bot):
    assert bot(view("7D 8D KD AD 5C QC AC 3H 7H QH AH 7S 8S", bidding="whiz")) == "2"


@sound_players
def test_nobody_goes_blind_with_no_partner_to_cover_them(bot):
    alone = view("", "4 2", teams="solo", target="250", score=(201, 106, -90, 54))
    assert bot(alone._replace(face_down=True)) == "look"
