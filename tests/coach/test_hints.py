import json
import os
import random
import re
from functools import cache
from itertools import permutations

import pytest

from game.bots import expert, normal
from game.coach.advice import Advice, hint
from game.coach.bid_reasons import bid_reason
from game.coach.card_reasons import (
    PASSING,
    PLAYING,
    either_will_do,
    facts_for,
    follow_ups_for,
    telling_fact,
)
from game.coach.comparison import Choice
from game.coach.inferences import CloseReading
from game.coach.names import YOU, Names, Voice, percent
from game.coach.report import report
from game.coach.score_reasons import score_reason
from game.coach.stakes import LEAST_CHANCE, Aim
from game.engine.hand import Hand
from game.engine.moves import NUMBERS
from game.engine.reading import Reading
from game.engine.rules import PRESETS, STANDARD
from game.engine.seats import Seat
from game.engine.standing import Standing
from game.engine.table import Phase
from tests.playouts import random_rules, turns
from tests.tables import view

from .claims import CLAIMS, Truth, claim_in

HANDS = 200 * int(os.environ.get("TEST_SCALE", "1"))
WITH_RARE_FACTS = (335, 355, 314, 221)  # seeds
COVERING = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "nil 3 4 3 9H 5H", dealer="W")


@cache
def players_turns():
    seeds = [*range(HANDS), *WITH_RARE_FACTS]
    games = [(STANDARD if seed % 2 else random_rules(random.Random(seed)), seed) for seed in seeds]
    hands = (hand for game in games for hand in turns(*game, normal.choose, whims=0.03))
    return [hand for hand in hands if hand.table.turn is YOU]


def test_every_hint_is_the_experts_move_with_a_reason_of_three_sentences_at_most():
    for hand in players_turns():
        move, reason = hint(hand.mover)
        assert move == expert.choose(hand.mover)
        assert re.fullmatch(r"([A-Z\d][^.]+\. ?){1,3}", reason), reason
        assert len(reason) < 260, reason


def subjects(table, aim):
    nils = [seat for seat in Seat if table.on_nil(seat)]
    ours = table.rules.side_of(YOU).seats
    return {
        Aim.STAY_ON_NIL: [YOU] * (YOU in nils),
        Aim.COVER_NIL: [seat for seat in nils if seat in ours[1:]],
        Aim.SINK_NIL: [seat for seat in nils if seat not in ours],
    }.get(aim, [YOU])


def facts_stated(reading, move, other):
    table = reading.table
    voice = Voice(YOU, Names(), table.rules)
    if why := either_will_do(Choice(reading, voice, move, other, YOU)):
        yield why
    for aim in PASSING if table.phase is Phase.PASSING else PLAYING:
        for subject in subjects(table, aim):
            choice = Choice(reading, voice, move, other, subject)
            for facts in (facts_for(reading, aim), follow_ups_for(reading, aim)):
                if fact := telling_fact(choice, facts):
                    assert telling_fact(choice.reversed, facts) != fact
                    yield fact


def test_every_fact_is_true_of_the_advice_and_false_of_the_alternative():
    rng, claimed = random.Random(0), set()
    for hand in players_turns():
        reading, table = CloseReading(hand.mover), hand.table
        pairs = [] if table.is_bidding else list(permutations(reading.legal, 2))
        for move, other in rng.sample(pairs, min(len(pairs), 6)):
            for fact in () if reading.touching(move, other) else facts_stated(reading, move, other):
                claim, holds = claim_in(fact, Truth(hand, move, other))
                assert holds, (fact, move, other, hand)
                claimed.add(claim)
    assert len(claimed) >= len(CLAIMS) - 3


def test_the_chances_in_a_reason_are_the_forecasts_for_its_stake():
    quoted = 0
    for hand in players_turns()[::2]:
        answer = json.loads(report(hand.mover))
        for option in answer["options"].values():
            assert ("stake" in option) == ("reason" in option) == (option["cost"] >= 5)
            found = re.search(r"(\d+)% of the time, against (\d+)%", option.get("reason", ""))
            if found and not hand.table.is_bidding:
                best = answer["options"][answer["move"]]
                chances = [100 * each["forecast"][option["stake"]] for each in (best, option)]
                if "is sunk" in option["reason"]:
                    chances = [100 - chance for chance in chances]
                assert [int(each) for each in found.groups()] == pytest.approx(chances, abs=2.6)
                assert int(found[1]) > int(found[2])
                quoted += 1
    assert quoted > 200


def test_a_bid_hint_adds_up_to_the_bid_or_says_why_it_does_not():
    def tricks(words):
        named = re.findall(r"\w+[♦♣♥♠]|\w+ joker|(\d+) for |add (\d+)", words)
        return sum(int(first or second or 1) for first, second in named)

    counted = 0
    for hand in players_turns():
        move, reason = hint(hand.mover) if hand.table.is_bidding else ("", "")
        count = reason.partition(". ")[0]
        if count.startswith(("Count", "No trick is sure")):
            assert tricks(count.partition(", and no more")[0]) == int(move), reason
            counted += 1
    assert counted > 80


def test_a_bid_hint_sets_one_contract_against_another():
    position = view("4D 2C 6C 7H TH JH KH 2S 6S 7S TS KS AS", "3 2 3")
    reason = Advice(position).reason_for("5", "8")
    assert re.search(r"contract of 7 makes about \d+% of the time, but 10 only \d+%\.$", reason)


@pytest.mark.parametrize(
    ("cards", "bid", "count"),
    [
        ("4D 5D 9D TD 8C JC 2H 4H KH 3S 4S 5S 6C", "1", "No trick is sure, but count K♥."),
        ("6D TD JD KD 2C 6C 7C 8C QC KC AC 4H AS", "2", "Count A♠, and probably A♣, and no more"),
        ("2D 3D 4D 6D 7D AD AC 2C 3C 2H 3H 4H AS", "2", "and no more: the A♦ may be trumped in so long a suit."),
    ],
)  # fmt: skip
def test_a_bids_count_says_what_is_doubtful(cards, bid, count):
    assert count in Advice(view(cards)).reason_for(bid)


def test_a_reason_is_in_a_players_words():
    move, reason = hint(COVERING)
    assert move == "TH"
    assert reason.startswith("Sam’s Nil comes first. It covers Sam’s 9♥,")


def test_a_forecast_is_certain_of_what_the_move_settles():
    last = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 nil 3 4 2H 9H 5H", dealer="S")
    options = json.loads(report(last))["options"]
    assert (options["4H"]["stake"], options["4H"]["forecast"]["nil_N"]) == ("nil_N", 0)
    assert options["4H"]["reason"].endswith("of the time, but never with the 4♥.")
    assert list(options["TH"]["forecast"]) == ["make", "set", "bags", "their_bags", "nil_N"]


def test_solo_forecasts_a_set_for_each_opponent():
    position = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 3 3 3", teams="solo")
    forecast = json.loads(report(position))["options"]["3D"]["forecast"]
    assert list(forecast) == ["make", "set_W", "set_N", "set_E", "bags", "their_bags"]


def test_another_seats_move_is_explained_from_its_view_to_the_player():
    sams = view("3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS AS", "3 nil 3 4 2H 9H 5H", dealer="N")
    assert Advice(sams, Names()).hint.reason.startswith("Your Nil comes first. It covers your 9♥,")


def test_a_hint_says_when_the_score_drives_the_bid():
    cards = "2D 3D 7D KD AD 2C 4C 9C 3H JH AH 4S 9S"
    assert "go out" not in hint(view(cards, "3 3 3")).reason
    reason = hint(view(cards, "3 3 3", score=(470, 420))).reason
    assert "They go out by making 6, but you win by making 3 and Nil." in reason


def test_bags_are_never_the_reason_for_a_lower_bid():
    position = view("3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS KS", "4 1", dealer="W")
    usual, standing = expert.choose(position), Standing((88, 466), (8, 6))
    advice = Advice(position._replace(table=position.table._replace(standing=standing)))
    lower, higher = (
        score_reason(Choice(advice.reading, advice.voice, bid, usual, YOU))
        for bid in (str(int(usual) - 2), str(int(usual) + 2))
    )
    assert "bags" not in lower
    assert higher == "Your bags stand at 8, and 10 cost 100, so bid every likely trick."


@pytest.mark.parametrize(("usual", "is_blamed"), [("2", False), ("4", True)])
def test_a_bid_under_the_count_blames_the_score_only_if_that_lowered_it(
    usual, is_blamed, monkeypatch
):
    advice = Advice(view("3D KD AD 4C KC AC 2H KH AH 3S 5S 8S AS", "1 1", dealer="W"))
    monkeypatch.setattr(expert, "choose", lambda view: usual)
    choice = Choice(advice.reading, advice.voice, "3", "4", YOU)
    reason = bid_reason(choice, advice.forecasts["3"], advice.forecasts["4"], "The score.")
    assert "and no more" in reason
    assert ("the score calls for less" in reason) == is_blamed


def test_a_low_bid_that_wins_the_match_is_no_mistake():
    cards = "3D 7D AD 4C 8C KC 2H 6H KH 3S 5S 8S AS"
    advice = Advice(view(cards, "3 3 2", dealer="S", score=(460, 310)))
    assert "the score calls for less. You go out by making 4." in advice.hint.reason
    assert advice.cost("1") == 0 < advice.cost("4") < advice.cost("6")
    assert Advice(view(cards, "3 3 2", dealer="S")).cost("1") >= 20


@pytest.mark.parametrize("preset", ["standard", "nil_pass", "solo"])
def test_a_bid_of_13_on_an_ordinary_hand_costs_about_what_it_loses(preset):
    for seed in range(40):
        hand = Hand.start(seed.to_bytes(32), PRESETS[preset], Seat.E).seen_by(YOU)
        advice = Advice(hand.mover)
        assert 60 < advice.cost("13") < 300
        chances = [advice.stakes(bid)["make"].forecast for bid in NUMBERS]
        assert chances == sorted(chances, reverse=True)


@pytest.mark.parametrize(
    ("chance", "words"), [(0.999, "99%"), (1, "100%"), (0.001, "1%"), (0.83, "85%")]
)
def test_only_a_certainty_is_called_certain(chance, words):
    assert percent(chance) == words


def test_a_player_on_nil_is_never_told_how_to_win_tricks():
    position = view("3D 8D 5C 7C 9C TC 4H 6H TH 2S 3S 5S 6S", "nil 4 4 3")
    choice = Choice(Reading(position), Voice(YOU, Names(), STANDARD), "3D", "5C", YOU)
    assert telling_fact(choice, facts_for(choice.reading, Aim.MAKE)) == ""
    bid_one = Reading(view("3D 8D 5C 7C 9C TC 4H 6H TH 2S 3S 5S 6S", "1 4 4 3"))
    assert "trump" in telling_fact(choice._replace(reading=bid_one), facts_for(bid_one, Aim.MAKE))


def test_a_safe_nils_low_cards_are_not_said_to_sway_the_contract():
    position = view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H 2S 3S", "3 nil 3 4 KC", dealer="N")
    options = json.loads(report(position))["options"].values()
    chances = [option["forecast"]["make"] for option in options]
    assert max(chances) - min(chances) < LEAST_CHANCE
    assert {option.get("stake", "nil_S") for option in options} == {"nil_S"}


def test_a_pass_is_explained_by_the_nil_that_it_saves():
    position = view("2D 4D 5D 6D 2C 4C 6C 2H 3H 5H 6H KS AS", "nil 3 4 3", pass_="two")
    move, reason = hint(position)
    assert move == "AS"
    assert reason.startswith("Your Nil comes first. The top spade always wins a trick")


def test_a_promoted_deuce_is_called_high():
    cards = "3D 4D 5D 3C 4C 5C 3H 4H 5H 2D 2S AS KS"
    assert "high 2♦" in hint(view(cards, deck="deuces")).reason


NINE = "1,7,3,nil,4C,KC,8C,9C,JD,AD,QD,2D,5H,3H,KH,4H,TH,7H,2H,9H,6C,3S,QC,5C,QS,AS,TS,8S,6H,JH,7C,8H,3C,TC,4S,JS,AH,QH,2C,5S,7S,2S,6S"


@pytest.mark.parametrize(
    ("seed", "moves", "move", "says", "never"),
    [
        (0x01, "3,nil,3,7", "8C", "if someone else leads hearts", "hardly"),
        (0x17, "nil,6,5,nil,2H,AH,3H,7H,KH,8H,6H,5H,AD,4D,QD,KD,4H,QH,AC,QC,TH,KC,JC,9H,JH,TC", "2C", "[Yy]our Nil", "win a (later )?trick"),
        (0x09, NINE, "JC", "play for the set", "low|duck"),
        (0x09, f"{NINE},JC,9S,4D,7D,3D,KS,5D,8D", "AC", "keeps the K♦", "no clubs|trump"),
        (0x2B, "3,3,1,5,4C,AC,6C,3C,AD,7D,4D,5D,3D,8D,KD,2D,9D,6D,3S,JD,TC,7C,4S,5C,3H,4H,JH,KH,2C,7S,9C,JC,TH,AH,2H,5H", "KC", "^You need 2 of the last 5", "top club|higher club"),
        (0x09, "", "1", "and no more", "could make"),
        (0x03, "", "nil", "Q♥ and A♥", "5♠"),
    ],
)  # fmt: skip
def test_positions_that_invite_a_misleading_reason(seed, moves, move, says, never):
    hand = Hand.start(seed.to_bytes(32), STANDARD, Seat.E).seen_by(YOU)
    reason = Advice(hand.replay(filter(None, moves.split(","))).mover).reason_for(move)
    assert re.search(says, reason), reason
    assert not re.search(never, reason), reason
