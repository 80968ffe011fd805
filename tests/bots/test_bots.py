import random

import pytest
from django.core.management import call_command
from hypothesis import given

from game.bots import expert, normal
from game.bots.forecast import forecasts
from game.bots.levels import LEVELS
from game.bots.network.model import WEIGHTS
from game.bots.rivals import BASES, PAIRS
from game.coach.advice import hint
from game.engine.rules import PRESETS, STANDARD, Rules
from game.engine.seat_view import SeatView
from tests.playouts import any_rules, seeds, turns
from tests.slow import slow
from tests.tables import reshuffled, table, view

sound_players = pytest.mark.parametrize(
    "bot", [normal.choose, expert.choose], ids=["normal", "expert"]
)
NIL_HAND = "2D 3D 5D 7D 2C 4C 6C 2H 3H 6H 8H 2S 3S"


@pytest.mark.slow
@given(any_rules, seeds)
def test_every_level_moves_legally_under_any_rules(rules, seed):
    for hand in turns(rules, seed):
        assert {bot(hand.mover) for bot in LEVELS.values()} <= set(hand.mover.legal)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_level_moves_legally_under_each_preset(preset):
    for hand in turns(PRESETS[preset], seed=0)[:8]:
        assert {bot(hand.mover) for bot in LEVELS.values()} <= set(hand.mover.legal)


@pytest.mark.parametrize(
    "bot", [*BASES.values(), hint, forecasts, *(slow(pair.choose) for pair in PAIRS.values())]
)
def test_moving_hidden_cards_never_changes_a_move_or_a_hint(bot):
    rng = random.Random(0)
    for seed, rules in enumerate(
        [STANDARD, STANDARD, PRESETS["solo"], Rules(bidding="suicide", pass_="two")]
    ):
        for hand in turns(rules, seed, normal.choose):
            assert bot(reshuffled(hand, hand.table.turn, rng).mover) == bot(hand.mover)


@sound_players
@pytest.mark.parametrize(
    ("cards", "moves", "good"),
    [
        pytest.param(
            "3D 8D KD 5C 7C QC 4H TH QH 5S 9S JS AS", "nil 3 4 3 9H 5H", "TH QH", id="covers"
        ),
        pytest.param(
            "3D 8D TD KD 2C 5C 7C 9C QC 4S 5S 9S JS",
            "3 3 3 3 AH 5H",
            "3D 8D 2C 5C 7C",
            id="spares its partner's winner",
        ),
        pytest.param(
            "3D 8D KD 5C 7C QC 4H 6H AH 5S 9S JS AS",
            "4 3 nil 4 2H 3H 8H",
            "4H 6H",
            id="ducks under a Nil",
        ),
        pytest.param(
            "3D 8D KD 5C 7C QC 4H JH AH 5S 9S JS AS",
            "2 4 2 5 2H 3H TH",
            "JH",
            id="takes a needed trick cheaply",
        ),
        pytest.param(
            "2D 3D 5D 7D 2C 4C 6C 2H 3H 9H KH 2S 3S",
            "4 nil 3 4 TH",
            "9H",
            id="sheds high on its own Nil",
        ),
    ],
)
def test_plain_card_play(bot, cards, moves, good):
    assert bot(view(cards, moves)) in good.split()


@sound_players
def test_a_hand_of_low_cards_bids_nil(bot):
    assert bot(view(NIL_HAND, "3 4 3")) == "nil"


def test_the_expert_tries_a_losing_nil_only_when_no_plain_bid_can_win_the_match():
    cards = "2D 3D 7D KD AD 2C 4C 9C 3H JH AH 4S 9S"
    assert expert.choose(view(cards, "3 3 3", score=(400, 470))) != "nil"
    assert expert.choose(view(cards, "3 3 3", score=(470, 420))) == "nil"


def test_normal_gives_up_a_nil_when_a_plain_bid_wins_the_match():
    cards = "2D 3D 5D 7D AD 2C 4C 9C 3H 6H JH 4S 9S"
    assert normal.choose(view(cards, "3 4 3")) == "nil"
    assert normal.choose(view(cards, "3 4 3", score=(380, 470))) == "1"


@sound_players
@pytest.mark.parametrize(
    ("bids", "score", "choice"),
    [
        ("2 6 2", (0, 0), "look"),
        ("2 6 2", (100, 400), "look"),
        ("3 3 3", (150, 50), "look"),
        ("2 6 2", (480, 270), "blind"),
        ("4 nil 4", (480, 270), "look"),
    ],
)
def test_blind_nil_is_for_the_desperate(bot, bids, score, choice):
    state = table(bids, score=score)
    assert bot(SeatView(state, state.turn, (), face_down=True)) == choice


def test_normal_counts_promoted_cards_at_their_true_rank():
    small = "3D 4D 5D 3C 4C 5C 3H 4H 5H"
    assert normal.choose(view(f"{small} BJ LJ 2D 2S", deck="deuces")) == "4"
    assert int(normal.choose(view(f"{small} 6H 6C AS KS", deck="deuces", nil="off"))) == 1


@pytest.mark.parametrize("style", ["whiz", "suicide"])
def test_normal_picks_nil_or_tricks_to_suit_its_hand(style):
    assert normal.choose(view(NIL_HAND, bidding=style)) == "nil"
    assert normal.choose(view("AD KD 3D AC 4C 6C 2H 3H 9H 5S QS KS AS", bidding=style)) != "nil"


def test_normal_stretches_for_ten_for_200():
    cards = "AD 4D 3D AC 4C 6C 2H 3H 9H 8H 5S 6S AS"
    assert normal.choose(view(cards, "6 1")) == "3"
    assert normal.choose(view(cards, "6 1", ten_for_200="on")) == "4"


def test_normal_stops_ducking_when_bags_are_free():
    cards, moves = "5D 9D 5C 7C 9C 4H AH 5S 6S 7S 8S", "1 1 1 1 AC 2C 3C 4C AD 2D 3D 4D 2H 9H"
    assert normal.choose(view(cards, moves)) == "4H"
    assert normal.choose(view(cards, moves, bags="free")) == "AH"


def test_the_weights_are_at_most_400_kb_a_network():
    assert 0 < max(file.stat().st_size for file in WEIGHTS.iterdir()) <= 400_000


def test_the_arena_finds_a_bot_level_with_itself(capsys):
    call_command("arena", "easy", "easy", "--deals=3", "--matches=2", "--preset=quick")
    shown = capsys.readouterr()
    assert "+0.0 ± 0.0 points a hand\n50.0% ± 0.0 of matches won" in shown.out
    assert "3 of 3 deals" in shown.err
