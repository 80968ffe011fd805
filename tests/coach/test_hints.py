import json
import random
from functools import cache
from statistics import fmean

import pytest

from game.bots import expert, normal
from game.coach.advice import Advice, hint
from game.coach.grading import grade
from game.coach.report import report
from game.coach.trick_count import PROBABLE, possible_tricks
from game.engine.hand import Hand
from game.engine.reading import Reading
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import YOU, Seat
from game.engine.table import Phase
from game.web.table.notes import objection
from game.wording.names import Names
from game.wording.text import how_often, percent
from tests.playouts import random_rules, turns
from tests.tables import south, view

HAND = "3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS"
SAM_IS_WINNING = south(HAND, "2H 9H 5H", "4 3 nil 3")
WORTH_FOUR = "3D 7D AD 4C 8C KC 2H 6H KH 3S 5S 8S AS"


@cache
def players_turns():
    games = [(STANDARD if n % 2 else random_rules(random.Random(n)), n) for n in range(200)]
    hands = (hand for game in games for hand in turns(*game, normal.choose, whims=0.03))
    return [hand for hand in hands if hand.table.turn is YOU]


def card_turns():
    return [hand for hand in players_turns() if hand.table.phase is Phase.PLAYING]


@pytest.mark.slow
def test_a_hint_is_the_experts_move_with_one_sentence_or_for_a_bid_two():
    for hand in players_turns():
        move, reason = hint(hand.mover)
        assert move == expert.choose(hand.mover)
        assert 1 <= reason.count(".") <= 1 + hand.table.is_bidding, reason


@pytest.mark.slow
def test_most_real_choices_have_a_play_and_few_words():
    choices = [Advice(hand.mover) for hand in card_turns()]
    real = [each for each in choices if not each.reading.are_equals(each.view.legal)]
    for is_standard, least in ((True, 0.8), (False, 0.7)):
        named = [bool(a.play) for a in real if (a.view.table.rules == STANDARD) is is_standard]
        assert fmean(named) >= least
    assert fmean(len(f"Play the card. {each.hint.reason}".split()) for each in real) <= 16


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (south("3D 8D KD 7C 9C QC 4H 6H TH JH 5S 9S JS", "2C AC"), "7C", "You can’t beat Jordan’s A♣, so play low."),
        (SAM_IS_WINNING, "TH", "Sam’s 9♥ is winning, so beat it to save the Nil."),
        (south("3D 4D 5C 7C 9C QC 4H 6H TH JH 5S 9S JS", "AD"), "3D", "Any diamond will do."),
        (south("3D 5C 7C 9C QC 4H 6H TH JH 5S 9S JS QS", "AD"), "3D", "It is the only card allowed."),
        (view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H KS AS", "nil 3 4 3", pass_="two"), "AS", "You bid Nil, so pass a card that could win a trick."),
    ],
)  # fmt: skip
def test_a_cards_hint_is_in_a_players_words(position, move, reason):
    assert hint(position) == (move, reason)


def test_where_no_play_fits_the_hint_says_so(monkeypatch):
    monkeypatch.setattr(expert, "proposals", lambda now: ())
    answer = json.loads(report(SAM_IS_WINNING))
    assert answer["reason"] == "There is no simple rule here, but an expert would play the 10♥."
    assert answer["play"] is None


def test_the_coachs_answer_names_the_play_and_what_a_mistake_risks():
    answer = json.loads(report(SAM_IS_WINNING))
    best, mistake = answer["options"]["TH"], answer["options"]["4H"]
    assert (answer["play"], mistake["stake"]) == ("overtake_the_nil", "nil_N")
    assert list(best["forecast"]) == ["make", "set", "bags", "their_bags", "nil_N"]
    odds = how_often(best["forecast"]["nil_N"])
    risk = f"Sam’s Nil is made {odds} with the 10♥, but never with the 4♥."
    assert mistake["reason"] == f"{answer['reason']} {risk}"
    assert "play" not in json.loads(report(view(HAND)))


def test_a_mistake_that_fits_the_play_is_not_said_to_have_missed_it():
    advice = Advice(south("3D 8D KD 5C 7C QC 4H TH AH 5S 9S JS QS", "9H 5H", "4 3 nil 3"))
    (other,) = {"TH", "AH"} - {advice.move}
    assert advice.hint.reason not in advice.reason_against(other)
    assert advice.hint.reason in advice.reason_against("4H")


def test_a_card_that_equals_the_advice_is_said_to():
    decision = grade(south("3D 8D KD 7C 9C QC 4H 5H TH JH 5S 9S JS", "2H AH"), "5H")
    assert decision.reason == "It is as good as the 4♥. You can’t beat Jordan’s A♥, so play low."


@pytest.mark.slow
def test_whenever_the_tutor_objects_it_ends_with_what_the_move_risks():
    objections = 0
    for hand in players_turns()[::5]:
        for move in hand.mover.legal:
            decision = grade(hand.mover, move)
            if decision.cost >= 10:
                risk = objection(decision).text.split(". ")[-1]
                assert decision.advice.words.move(move).lower() in risk.lower()
                objections += 1
    assert objections > 300


def test_another_seats_move_is_explained_to_the_player():
    sams = view(HAND, "3 nil 3 4 2H 9H 5H", dealer="N")
    assert (
        Advice(sams, Names()).hint.reason
        == "Your 9♥ is winning, so Sam should beat it to save the Nil."
    )


@pytest.mark.slow
def test_an_onlooker_is_told_which_side_is_which():
    names = Names(reader=None)
    assert [names.they_do(side, "are") for side in STANDARD.sides] == [
        "South and Sam are",
        "Riley and Jordan are",
    ]
    for hand in players_turns()[::5]:
        reason = Advice(hand.mover, names).reason_against(hand.mover.legal[-1]).lower()
        assert {"you", "your", "they", "them", "their"}.isdisjoint(reason.split()), reason


@pytest.mark.parametrize(
    ("position", "bid", "reason"),
    [
        (view("2D 7D AD 5C 9C KC 3H 6H 8H JH 4S 6S AS"), "3", "Expect to win with the A♠, A♦ and K♣."),
        (view(WORTH_FOUR, "3 3 2", dealer="S", score=(460, 310)), "1", "Expect to win with the A♠, A♦, K♣ and K♥. A bid of 1 is enough to win the match, so play it safe."),
        (view("3D 7D AD 4C 8C KC 2H 6H QH 3S 5S 9S QS", "4 3 4", dealer="S"), "2", "Expect to win with the A♦, Q♠ and K♣. The bids already come to 11, so bid less."),
        (view("TD JD QD KD 6C JC 4H TH KH 5S AS 2S 2D", "3 2 1", dealer="S", deck="deuces", nil="off"), "4", "Expect to win with the high 2♦, high 2♠, K♦ and K♥."),
        (view("2D 3D 8D 9D 2C 5C 8C TC 3H 4H 9H 3S 4S", "3 nil 3", dealer="S"), "1", "You have no likely trick, but Sam’s Nil needs someone to protect it."),
        (view("2D 5D 7D 9D 3C 2H 6H 8H 9H 4S JS QS KS"), "3", "Expect to win with the K♠, Q♠ and J♠."),
        (view("3D 7D AD 4C 8C KC 2H 6H 9H 3S 5S KS AS", "2 3 2", dealer="S", score=(440, 465)), "4", "Expect to win with the A♠, K♠, A♦ and K♣."),
        (view("3D AD 2C 3C 5C 6C 9C TC QC AC 4H 8H 9H", "3 3 3", dealer="S", score=(420, 325)), "1", "Expect to win with the A♦ and A♣. The match is near its end, so play it safe."),
        (view(WORTH_FOUR, bidding="whiz"), "4", "Whiz allows only 4 or Nil, and the A♠ makes Nil too risky."),
        (view(WORTH_FOUR, "c3 5 c2", dealer="S", bidding="team"), "6", "Sam counts 2, and you can add the A♠, A♦, K♣ and K♥."),
    ],
)  # fmt: skip
def test_a_bids_hint_counts_the_hand_and_adds_only_what_changes_the_bid(position, bid, reason):
    assert Advice(position).reason_for(bid) == reason


@pytest.mark.parametrize("preset", ["standard", "jokers", "street"])
def test_every_sure_trick_is_counted(preset):
    for seed in range(3000):
        reading = Reading(Hand.start(seed.to_bytes(32), PRESETS[preset], Seat.E).seen_by(YOU).mover)
        in_spades = [each for each in possible_tricks(reading) if not each.is_a_side_card]
        assert sum(each.chance >= PROBABLE for each in in_spades) >= reading.sure_trumps


@pytest.mark.parametrize(
    ("mistake", "score", "risk"),
    [
        ("2", (0, 0), "A bid of 2 scores less, and turns the other tricks into bags."),
        ("nil", (0, 0), "Nil would be sunk every time."),
        ("13", (0, 0), "but never with a bid of 13."),
        ("2", (440, 455), "A bid of 2 would leave you and Sam short of winning the match."),
    ],
)
def test_a_wrong_bid_is_told_what_it_risks(mistake, score, risk):
    advice = Advice(view(WORTH_FOUR, "3 3 2", dealer="S", score=score))
    assert advice.reason_against(mistake, "4").endswith(risk)


@pytest.mark.parametrize(
    ("chance", "exactly", "roughly"),
    [
        (1, "100%", "every time"),
        (0.999, "99%", "almost always"),
        (0.83, "83%", "8 times in 10"),
        (0.001, "1%", "almost never"),
        (0, "0%", "never"),
    ],
)
def test_only_a_certainty_is_called_certain(chance, exactly, roughly):
    assert (percent(chance), how_often(chance)) == (exactly, roughly)
