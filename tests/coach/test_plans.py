import re

import pytest

from game.bots import normal
from game.bots.forecast import forecasts
from game.bots.levels import weakness_of
from game.coach.advice import Advice, hint
from game.coach.card_reasons import facts_for, telling_fact
from game.coach.comparison import Choice
from game.coach.grading import CLEAR_MISTAKE
from game.coach.inferences import CloseReading
from game.coach.names import YOU, Names, Voice
from game.coach.plan_words import in_words
from game.coach.plans import Plan, plans
from game.coach.race import goes_out_ahead
from game.coach.stakes import Aim, harms
from game.coach.winning_facts import is_harder_to_beat
from game.display.options import options
from game.engine.cards import SPADES
from game.engine.reading import Reading
from game.engine.rules import Rules
from game.engine.seats import Seat, Side
from game.engine.table import Phase
from tests.playouts import turns
from tests.tables import view

from .test_hints import players_turns

CARDS = "3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS KS"


def said(position, plan=None):
    reading = Reading(position)
    return in_words(reading, Names(), plan or next(plans(reading)))


@pytest.mark.parametrize(
    ("bids", "standing", "plan", "words"),
    [
        ("3 3 2 3", {}, None, "you need 5 tricks"),
        ("3 3 2 3", {"score": (460, 300)}, None, "you need 5 tricks to go out"),
        ("3 3 nil 3", {}, None, "Sam’s Nil comes first"),
        ("3 nil 2 3", {}, None, "the aim is to sink Riley’s Nil"),
        ("3 4 2 4", {}, Plan(Aim.SET, Seat.W), "you need 5 tricks and they need 8, so every trick counts"),
        ("3 3 2 3", {"score": (300, 460)}, Plan(Aim.SET, Seat.W), "they need 6 tricks to go out, so play for the set"),
    ],
)  # fmt: skip
def test_the_plan_follows_from_the_bids_and_the_score(bids, standing, plan, words):
    assert said(view(CARDS, bids, **standing), plan) == words


@pytest.mark.parametrize(
    ("bags", "subject", "words"),
    [
        ((9, 8), Seat.S, ": you have 9 bags and 10 cost 100"),
        ((8, 8), Seat.W, ": they have 8 bags and 10 cost 100"),
        ((9, 8), Seat.W, ": you have 9 bags and 10 cost 100"),
        ((9, 0), Seat.W, ": you have 9 bags and 10 cost 100"),
        ((0, 0), Seat.S, ""),
    ],
)
def test_the_plan_counts_the_bags_that_are_at_stake(bags, subject, words):
    position = view(CARDS, "2 2 2 2", bags_held=bags)
    assert said(position, Plan(Aim.DODGE_BAGS, subject)) == (
        f"you need 4 tricks, but the bids leave 5 tricks over, so there are bags to dodge{words}"
    )


def test_a_bag_penalty_that_this_hand_cannot_bring_is_not_named():
    position = view(CARDS, "1 1 1 11", bags_held=(0, 8))
    assert "8 bags" not in said(position, Plan(Aim.DODGE_BAGS, Seat.W))


def card_turns():
    return [hand for hand in players_turns() if hand.table.phase is Phase.PLAYING]


def test_the_tricks_that_a_hint_says_are_needed_are_those_on_the_table():
    checked = 0
    for hand in card_turns()[::2]:
        table = hand.table
        if found := re.match(r"You need (\d+) of the last (\d+)", hint(hand.mover).reason):
            side = table.rules.side_of(YOU)
            assert tuple(map(int, found.groups())) == (table.needs(side), 13 - len(table.tricks))
            checked += 1
    assert checked > 200


def test_nearly_every_card_hint_has_a_fact_between_its_plan_and_its_odds():
    choices = [
        hand.mover for hand in card_turns() if not Reading(hand.mover).are_equals(hand.mover.legal)
    ]
    second_sentences = [hint(each).reason.split(". ")[1] for each in choices]
    empty = [
        each
        for each in second_sentences
        if re.search("little between|of the time|on average|one time in", each)
    ]
    assert len(empty) < 0.06 * len(choices)


def test_a_failed_nil_is_not_told_to_win_tricks_that_do_not_count():
    lost = [
        hand.mover
        for hand in card_turns()
        if Reading(hand.mover).wins_only_bags and hand.table.won[YOU]
    ]
    assert len(lost) > 10
    for position in lost:
        assert (
            not hint(position).reason.startswith("You need")
            or not position.table.rules.has_partners
        )
        reading, (low, *_, high) = Reading(position), (*position.legal, position.legal[-1])
        choice = Choice(reading, Voice(YOU, Names(), position.table.rules), high, low, YOU)
        assert "harder to beat" not in telling_fact(choice, facts_for(reading, Aim.MAKE))
        assert is_harder_to_beat not in facts_for(reading, Aim.MAKE)


def test_a_sunk_nil_costs_little_if_the_match_is_won_anyway():
    cards, moves = "3D 8D KD 5C 7C QC 4H TH 5S JS QS KS AS", "3 nil 3 4 2H 9H 5H"
    won = Advice(view(cards, moves, dealer="S", score=(599, -100), bags="free"))
    level = Advice(view(cards, moves, dealer="S", bags="free"))
    assert won.cost("4H") < CLEAR_MISTAKE
    assert level.cost("4H") > 80


def test_a_move_that_looks_as_good_in_every_column_gets_a_footnote():
    noted = 0
    for hand in card_turns()[::4]:
        advice = Advice(hand.mover)
        for move in advice.alternatives_to(advice.move):
            found = harms(advice.stakes(advice.move), advice.stakes(move))
            if all(harm.points <= 0 for harm in found if harm.better.name != "their_bags"):
                assert "looks as good here, but" in options(advice).footnote
                noted += 1
    assert noted > 20


def test_the_odds_depend_on_the_opponents_level():
    blind = [
        hand.restart().mover
        for hand in players_turns()
        if hand.table.moves == () and hand.restart().mover.face_down
    ]
    chances = {
        level: forecasts(blind[0], weakness=weakness_of(level))["blind"].nils[YOU]
        for level in ("expert", "normal")
    }
    assert 0.1 < chances["expert"] < chances["normal"] - 0.03 < 0.35


@pytest.mark.parametrize("score", [(200, 470), (100, 480), (480, 100)])
def test_a_bid_of_13_is_a_blunder_even_when_the_match_is_all_but_decided(score):
    assert Advice(view(CARDS, score=score)).cost("13") >= 20


def test_a_nil_is_not_given_up_while_a_spade_on_the_table_can_cover_it():
    cards = "7D 8D 9D TD 8C JC 3H 4H 6H KH 4S JS QS"
    assert said(view(cards, "7 3 nil 3 KS TS", dealer="W", lead="any")) == "your Nil comes first"


def test_a_trick_that_sinks_a_nil_is_not_said_to_matter_little_to_it():
    position = view("4D 5D 8D 9D QD 9C 9H 3S 5S 7S QS KS AS", "4 nil 3 6 TD AD JD", dealer="S")
    assert "matters little" not in hint(position).reason
    assert hint(position).reason.startswith("No card can cover Sam’s A♦;")


def test_a_bid_that_wins_the_race_is_explained_by_where_both_sides_finish():
    position = view("3D 7D AD 4C 8C KC 2H 6H 9H 3S 5S KS AS", "2 3 2", dealer="S", score=(450, 465))
    reason = Advice(position).reason_for("3", "2")
    assert reason.endswith("Making it reaches 510, against their 505, and a bid of 2 only 500.")


def test_a_contract_that_top_spades_will_make_is_all_but_certain_in_the_last_three_tricks():
    late = [Advice(hand.mover) for hand in card_turns() if hand.table.tricks_left == 3]
    sure = [each for each in late if 0 < each.reading.needs <= each.reading.spades_in_hand]
    chances = [
        each.stakes(each.move)["make"].forecast for each in sure if not each.reading.wins_only_bags
    ]
    assert len(chances) > 3
    assert min(chances) >= 0.98


@pytest.mark.parametrize("bidding", ["whiz", "mirror"])
def test_a_bid_that_counts_spades_shows_when_they_are_gone(bidding):
    worked_out = 0
    variants = [{}, {"first_hand": "itself"}, {"pass_": "two"}, {"deck": "deuces"}]
    for seed, variant in enumerate(variants * 8):
        for hand in turns(Rules(bidding=bidding, **variant), seed, normal.choose):
            shown, close = Reading(hand.mover), CloseReading(hand.mover)
            for seat in hand.table.turn.clockwise[1:]:
                if close.is_void(seat, SPADES):
                    assert not close.pack.of_suit(hand.held[seat], SPADES)
                    worked_out += not shown.is_void(seat, SPADES)
    assert worked_out > 20


def test_a_failed_nils_tricks_are_among_the_bags_that_a_plan_counts():
    position = view(
        "3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS", "2 nil 2 2 3H AH 4H 5H", bags_held=(0, 7)
    )
    assert "they have 8 bags" in said(position, Plan(Aim.DODGE_BAGS, Seat.W))


@pytest.mark.parametrize(
    ("bids", "bags", "threat"),
    [
        ("3 3 2 3", 0, "set"),
        ("3 3 2 3", 9, "set or given 1 bag"),
        ("3 nil 2 1", 0, "Riley’s Nil fails"),
    ],
)
def test_the_plan_names_each_way_to_stop_them_going_out(bids, bags, threat):
    position = view(CARDS, bids, score=(300, 460), bags_held=(0, bags))
    words = said(position, Plan(Aim.MAKE, YOU))
    assert words == f"you need 5 tricks, and they go out unless {threat}"


def test_no_hint_says_the_same_thing_twice():
    for hand in card_turns()[::2]:
        openings = [each[:25].lower() for each in hint(hand.mover).reason.split(". ")]
        assert len(set(openings)) == len(openings)


def test_a_bag_that_would_leave_them_past_the_target_is_not_said_to_stop_them():
    position = view(CARDS, "5 nil 5 3", score=(420, 480), bags_held=(0, 9))
    assert said(position, Plan(Aim.MAKE, YOU)).endswith("they go out unless Riley’s Nil fails")


def test_a_side_that_is_going_out_hears_of_the_bags_that_would_stop_it():
    position = view(
        "3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS",
        "1 3 nil 3 AH 3H 4H 5H",
        score=(475, 0),
        bags_held=(8, 0),
    )
    words = said(position, Plan(Aim.SET, Seat.W))
    assert words == "you are home and going out, and 2 more bags would cost 100 and the win"


def test_a_nil_that_a_top_spade_must_sink_does_not_take_a_side_out():
    position = view("3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS AS", "nil 3 2 3", score=(400, 100))
    assert not goes_out_ahead(Reading(position), Side.NS)
    safe = view("3D 5D 8D JD KD 4C 6C QC 2H TH 2S 3S 4S", "nil 3 2 3", score=(400, 100))
    assert goes_out_ahead(Reading(safe), Side.NS)


@pytest.mark.parametrize(("score", "is_lost"), [((300, 0), False), ((0, 300), True)])
def test_with_a_second_set_each_the_score_decides(score, is_lost):
    moves = "2 7 2 6 AH 3H 4H 5H"  # they have bid 13, and lost a trick
    position = view(
        "3D 5D 8D JD KD 4C 6C QC 2H TH 2S QS", moves, score=score, sets="two", sets_held=(1, 1)
    )
    assert ("the match is lost" in said(position, Plan(Aim.MAKE, YOU))) == is_lost
