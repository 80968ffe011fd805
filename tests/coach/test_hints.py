import os
import random

from game.bots import expert, normal
from game.coach.bid_reasons import bid_reason
from game.coach.card_reasons import card_reason
from game.coach.hints import hint
from game.engine.reading import Reading
from game.engine.rules import STANDARD
from game.sitting import YOU
from tests.playouts import random_rules, turns
from tests.tables import view

from .claims import Truth, unproven

HANDS = 300 * int(os.environ.get("TEST_SCALE", "1"))


def players_turns():
    for seed in range(HANDS):
        rules = STANDARD if seed % 2 else random_rules(random.Random(seed))
        for hand in turns(rules, seed, normal.choose, whims=0.03):
            if hand.table.turn is YOU:
                yield hand


def test_a_hint_is_the_experts_move_and_usually_has_a_reason():
    choices = [hand.mover for hand in players_turns() if len(hand.mover.legal) > 1]
    hints = [hint(choice) for choice in choices]
    assert [each.move for each in hints[:200]] == [expert.choose(each) for each in choices[:200]]
    share = sum(bool(each.reason) for each in hints) / len(hints)
    print(f"A reason was found for {share:.1%} of {len(hints)} choices")
    assert share >= 0.85


def test_whichever_move_is_explained_every_word_of_the_reason_is_true():
    checked = 0
    for hand in players_turns():
        reading = Reading(hand.mover)
        explain = bid_reason if hand.table.is_bidding else card_reason
        for move in reading.legal:
            if move != "blind" or hand.table.standing.behind(YOU.team) > 0:
                reason = explain(reading, move)
                assert not unproven(reason, Truth(hand, move)), (reason, move, hand)
                checked += 1
    assert checked > 10_000


def test_a_reason_is_in_a_players_words():
    covering = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "nil 3 4 3 9H 5H", dealer="W")
    assert hint(covering) == ("TH", "Sam bid Nil and is winning with the 9: cover it.")
