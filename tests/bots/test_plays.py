"""Each play, where it applies and where it does not."""

import pytest

from game.bots import expert, normal
from game.bots.playbook import NILS, THE_PASS, TRICKS, proposals
from game.bots.playbook.situation import Situation
from game.engine.cards import SPADES
from game.engine.reading import Reading
from game.engine.rules import Rules
from tests.playouts import turns
from tests.tables import south, view

PLAYS = {play.__name__: play for chapter in (*THE_PASS, *NILS, *TRICKS) for play in chapter.plays}

HAND = "3D 8D KD 5C 7C QC 4H TH AH 5S 9S JS QS"
NO_HEARTS = "3D 8D KD 2C 5C 7C 9C QC 3S 5S 9S JS QS"
TWO_SMALL_HEARTS = "3D 8D KD 5C 7C 9C QC 4H 8H 5S 9S JS QS"
LOW_HAND = "2D 4D 6D 9D 2C 5C 8C 2H 4H 6H 9H 2S 4S"
AFTER_A_HEART = "3D 8D KD 5C 7C QC 4H TH 5S 9S JS QS"
ALL_FOLLOW, RILEY_IS_OUT, SAM_IS_OUT = "AH 2H 3H 5H", "AH 2C 3H 5H", "AH 2H 2C 5H"
SAMS_NIL, RILEYS_NIL, JORDANS_NIL = "3 3 nil 3", "3 nil 3 3", "3 3 3 nil"

# The play, what the position shows, the position, and the cards that the play proposes.
CASES = [
    ("signal_two", "two small cards under Sam's ace", south(TWO_SMALL_HEARTS, "AH 2H"), "8H"),
    ("signal_two", "under an opponent's ace", south(TWO_SMALL_HEARTS, "2H AH"), ""),
    ("signal_two", "with a Nil at the table", south(TWO_SMALL_HEARTS, "AH 2H", RILEYS_NIL), ""),
    ("partner_has_it", "Sam's king", south(HAND, "KH 2H"), "4H"),
    ("partner_has_it", "Sam's six, with Riley to play", south(HAND, "6H 2H"), ""),
    ("partner_has_it", "a Nil's tricks do not count", south(HAND, "2H KH 3H", SAMS_NIL), ""),
    ("trump_low", "out of the suit", south(NO_HEARTS, "KH"), "3S 5S"),
    ("trump_low", "over their trump", south(NO_HEARTS, "KH 2H 8S"), "9S"),
    ("trump_low", "Sam's ace", south(NO_HEARTS, "AH 2H"), ""),
    ("win_cheaply", "last to play", south(HAND, "9H 2H 3H"), "TH"),
    ("win_cheaply", "Riley still to play", south(HAND, "2H 9H"), ""),
    ("trump_high", "Riley is out too", south("3D 8D 5C 3S 9S KS", "2H 2C 3H AH 5H"), "9S KS"),
    ("trump_high", "Riley has followed", south("3D 8D 5C 3S 9S KS", "2H 4H 3H AH 5H"), ""),
    ("trump_high", "three clubs are left", south("3D 2S 9S", "AC 2C 4C 3C KC 5C 7C 6C 8C QC"), "9S"),
    ("win_cheaply", "Riley has no spade", south("3D 4S KS", "2S 2C 5S AS 3S"), "4S"),
    ("expect_a_trump", "Riley is out", south("3D 8D 4H KH 3S", "2H 2C 3H AH 5H"), "4H"),
    ("expect_a_trump", "Riley has followed", south("3D 8D 4H KH 3S", "2H 6H 3H AH 5H"), ""),
    ("take_with_the_top_card", "the ace", south(HAND, "9H"), "AH"),
    ("take_with_the_top_card", "a king, with the ace out", south(HAND, "9D"), ""),
    ("take_with_the_top_card", "the ace under a joker", south("3D 4S AS", "9S", deck="jokers"), ""),
    ("third_hand_high", "a queen", south(HAND, "2C 3C"), "QC"),
    ("third_hand_high", "second seat", south(HAND, "2C"), ""),
    ("second_hand_low", "a king, with the ace out", south(HAND, "6D"), "3D"),
    ("second_hand_low", "holding the ace", south(HAND, "6H"), ""),
    ("beat_it_cheaply", "their queen", south(HAND, "QD"), "KD"),
    ("beat_it_cheaply", "Sam's queen", south(HAND, "QD 2D"), ""),
    ("cannot_win", "their ace", south(HAND, "AD"), "3D"),
    ("cannot_win", "their queen", south(HAND, "QD"), ""),
    ("throw_a_loser", "no spade", south("3D KD 2C 4C AC", "KH"), "2C 4C"),
    ("throw_a_loser", "a spade would win", south(NO_HEARTS, "KH"), ""),
    ("lead_for_partner_to_trump", "Sam is out", south(AFTER_A_HEART, SAM_IS_OUT), "4H TH"),
    ("lead_for_partner_to_trump", "so is Riley", south(AFTER_A_HEART, "AH 2D 2C 5H"), ""),
    ("lead_for_partner_to_trump", "Solo", south(AFTER_A_HEART, SAM_IS_OUT, teams="solo"), ""),
    ("answer_the_signal", "high, then low", south("3D 4H TH 5S", "AH 2H 9H 5H KH 6H 3H 7H"), "4H TH"),
    ("answer_the_signal", "low, then high", south("3D 4H TH 5S", "AH 2H 3H 5H KH 6H 9H 7H"), ""),
    ("run_your_winners", "they have no spades", south("3D AD 4H 5S", "AS 2C 3S 3C"), "AD"),
    ("run_your_winners", "Jordan may have one", south("3D AD 4H 5S", "AS 2C 3S 4S"), ""),
    ("cash_a_winner", "an ace", south(HAND), "AH"),
    ("cash_a_winner", "Riley is out", south("3D 4H KH 5S", RILEY_IS_OUT), ""),
    ("lead_a_short_suit", "two small hearts", south(TWO_SMALL_HEARTS), "8H"),
    ("lead_a_short_suit", "no spade to trump with", south("3D 5D 8D 9D 2C 4C 5C 7C 4H"), ""),
    ("lead_from_a_sequence", "king and queen", south("3D QD KD 5C 7C 9C 5S"), "KD"),
    ("lead_from_a_sequence", "king and jack", south("3D JD KD 5C 7C 9C 5S"), ""),
    ("draw_trumps", "the ace", south("3D 5S AS", lead="any"), "AS"),
    ("draw_trumps", "the big joker", south("3D AS BJ", lead="any", deck="jokers"), "BJ"),
    ("draw_trumps", "spades are not broken", south("3D 5S AS"), ""),
    ("make_them_trump", "Riley is out", south(AFTER_A_HEART, RILEY_IS_OUT), "4H TH"),
    ("make_them_trump", "everyone has followed", south(AFTER_A_HEART, ALL_FOLLOW), ""),
    ("win_or_draw_a_spade", "Riley is out", south("3D 4H KH 5S", RILEY_IS_OUT), "KH"),
    ("win_or_draw_a_spade", "they have no spades", south("3D AD 4H 5S", "AS 2C 3S 3C"), ""),
    ("lead_a_safe_card", "only small hearts", south("3D KD 5C AC 4H 8H"), "4H 8H"),
    ("lead_a_safe_card", "an ace or king in every suit", south("3D KD 5C AC 4H KH"), ""),
    ("duck_high", "under a king", south(HAND, "KH"), "TH"),
    ("duck_high", "no way under", south(HAND, "2H"), ""),
    ("throw_high", "a bare jack before a long king", south("7D JD 2H 7H 8H TH KH", "9C"), "JD"),
    ("throw_high", "able to follow", south(HAND, "KH"), ""),
    ("do_not_trump", "a spade would win", south("3D 8D 5S", "KH"), "8D"),
    ("do_not_trump", "no spade", south("3D 8D", "KH"), ""),
    ("go_low", "on lead", south("3D KD 9C AH"), "3D"),
    ("go_low", "no way under", south(HAND, "2H"), "4H"),
    ("go_low", "no way under, and last", south(HAND, "2D 3C 2H"), ""),
    ("win_high", "no way under, and last", south(HAND, "2D 3C 2H"), "KD"),
    ("win_high", "over Sam", south(HAND, "2H 9H 3H"), "AH"),
    ("win_high", "their trick can be left", south(HAND, "9H 2H 3H"), ""),
    ("feed_them_bags", "their jack", south(HAND, "2H 3H JH"), "TH"),
    ("feed_them_bags", "Sam's jack", south(HAND, "2H JH 3H"), ""),
    ("overtake_the_nil", "Sam is winning", south(HAND, "9H 5H", SAMS_NIL), "TH AH"),
    ("overtake_the_nil", "Jordan is winning", south(HAND, "5H 9H", SAMS_NIL), ""),
    ("go_high_first", "a low lead", south(HAND, "5H", SAMS_NIL), "AH"),
    ("go_high_first", "a trump will do", south(NO_HEARTS, "5H", SAMS_NIL), "3S"),
    ("go_high_first", "a king is led", south(HAND, "KH", SAMS_NIL), ""),
    ("lead_the_nils_void", "Sam is out", south(AFTER_A_HEART, SAM_IS_OUT, SAMS_NIL), "4H TH"),
    ("lead_the_nils_void", "Sam has followed", south(AFTER_A_HEART, ALL_FOLLOW, SAMS_NIL), ""),
    ("lead_high", "high cards", south(HAND, "", SAMS_NIL), "KD QC AH"),
    ("lead_high", "none", south("2D 4D 2C 5C", "", SAMS_NIL), ""),
    ("save_your_cover", "Sam has ducked", south(HAND, "5H 9H", SAMS_NIL), "4H"),
    ("save_your_cover", "Sam has yet to", south(HAND, "5H", SAMS_NIL), ""),
    ("let_the_nil_win", "Jordan is winning", south(HAND, "JH", JORDANS_NIL), "4H TH"),
    ("let_the_nil_win", "Jordan has ducked", south(HAND, "JH 2H", JORDANS_NIL), ""),
    ("keep_the_trick_low", "Riley plays next", south(HAND, "5H", RILEYS_NIL), "4H"),
    ("keep_the_trick_low", "a king is led", south(HAND, "KH", RILEYS_NIL), ""),
    ("lead_low_at_the_nil", "small cards", south("3D KD 4H AH", "", RILEYS_NIL), "3D 4H"),
    ("lead_low_at_the_nil", "Riley is out", south("KD 4H", RILEY_IS_OUT, RILEYS_NIL), ""),
    ("keep_your_low_cards", "under an ace", south(HAND, "AD 2D", JORDANS_NIL), "8D KD"),
    ("keep_your_low_cards", "Jordan is winning", south(HAND, "2D AD", JORDANS_NIL), ""),
    ("pass_a_high_card", "the top of each suit", view(HAND, "nil 3 3 3", pass_="one"), "KD QC AH QS"),
    ("pass_a_high_card", "only small cards", view("2D 3D 2C 4C", "nil 3 3 3", pass_="one"), ""),
    ("pass_a_low_card", "small cards", view("3D KD QC 4H", "3 3 nil 3 ?", pass_="one"), "3D 4H"),
    ("pass_a_low_card", "only high cards", view("KD QC AH", "3 3 nil 3 ?", pass_="one"), ""),
]  # fmt: skip


@pytest.mark.parametrize(
    ("play", "position", "cards"),
    [pytest.param(play, at, cards, id=f"{play}: {name}") for play, name, at, cards in CASES],
)
def test_a_play_proposes_its_cards(play, position, cards):
    assert set(PLAYS[play](Situation(position))) == set(cards.split())


def test_there_are_40_plays_at_most_and_each_is_tried_both_ways():
    assert len(PLAYS) <= 40
    tried = {(play, bool(cards)) for play, _, _, cards in CASES}
    assert tried == {(play, applies) for play in PLAYS for applies in (True, False)}


TWO_TRICKS_TO_US, TWO_TO_THEM = "AH 2H 3H 5H KH 6H 7H 8H", "2H 3H 5H AH KH 6H 7H 8H"
LATER = "3D 8D KD 5C 7C QC 4H 5S 9S JS QS"

# What the position shows, the position, and the goal of the first play that applies.
GOALS = [
    ("an ordinary hand", south(HAND), "own_bid"),
    ("your Nil", south(LOW_HAND, "", "nil 3 3 3"), "own_nil"),
    ("a Nil that the top spade must sink", south("3D 8D AS", "KH", "nil 3 3 3", bags="free"), "free_tricks"),
    ("Sam's Nil before theirs", south(HAND, "", "3 nil nil 3"), "partners_nil"),
    ("their Nil first, if it wins the match", south(HAND, "", "3 nil nil 3", score=(0, 400)), "their_nil_before_ours"),
    ("their Nil", south(HAND, "", RILEYS_NIL), "their_nil"),
    ("few tricks bid", south(HAND, "", "2 2 2 2"), "roomy_table"),
    ("few tricks bid, which win the match", south(HAND, "", "2 2 2 2", score=(470, 0)), "own_bid"),
    ("few tricks bid, and free bags", south(HAND, "", "2 2 2 2", bags="free"), "own_bid"),
    ("top spades cover the bid", south("3D 4H KS AS", "", "1 4 1 4"), "spades_suffice"),
    ("the bid is made", south(LATER, TWO_TRICKS_TO_US, "1 3 1 3"), "bid_made"),
    ("made, and bags are free", south(LATER, TWO_TRICKS_TO_US, "1 3 1 3", bags="free"), "free_tricks"),
    ("made, and they need nearly all", south(LATER, TWO_TRICKS_TO_US, "1 5 1 5"), "a_set"),
    ("a set would bring the penalty", south("3D 8D 4H", TWO_TRICKS_TO_US, "1 5 1 5", bags_held=(9, 0)), "own_penalty"),
    ("only a set stops them", south(LATER, TWO_TRICKS_TO_US, "1 3 1 3", score=(0, 470)), "a_set_to_survive"),
    ("only bags stop them", south(LATER, f"{TWO_TO_THEM} AD", "3 1 3 1", score=(0, 490), bags_held=(0, 9)), "their_penalty"),
    ("their bags can wait for your bid", south(LATER, f"{TWO_TO_THEM} AD", "5 1 5 1", bags_held=(0, 9)), "own_bid"),
    ("a bag would lose the match that top spades win", south("3D 4H KS AS", "", "1 4 1 4", score=(490, 0), bags_held=(9, 0)), "own_penalty"),
    ("a failed Nil", south(LATER, TWO_TRICKS_TO_US, "nil 3 3 3"), "failed_nil"),
    ("a hand that bids itself", south(HAND, bids="", first_hand="itself"), "free_tricks"),
    ("Solo", south(HAND, teams="solo"), "own_bid"),
    ("Solo, with a set to save the match", south(HAND, "9H 2H 3H", teams="solo", score=(0, 480, 0, 0)), "a_set_to_survive"),
    ("Solo, and that seat has lost the trick", south(HAND, "2H 9H 3H", teams="solo", score=(0, 480, 0, 0)), "own_bid"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("position", "goal"), [pytest.param(at, goal, id=name) for name, at, goal in GOALS]
)
def test_the_goal_follows_from_the_bids_and_the_score(position, goal):
    assert next(proposals(Situation(position))).motive == goal


def test_nothing_is_named_that_cannot_stop_a_side_from_winning_the_match():
    position = south(LATER, f"{TWO_TO_THEM} AD", "1 1 1 1", score=(0, 490), bags="free")
    assert list(proposals(Situation(position))) == []


def test_the_expert_takes_the_first_play_that_is_close_to_its_best(monkeypatch):
    position = south(TWO_SMALL_HEARTS)

    def pick(**liking):
        move_scores = dict.fromkeys(position.legal, -20) | {
            card[::-1]: n for card, n in liking.items()
        }
        monkeypatch.setattr(expert, "move_scores", lambda view: move_scores)
        move = expert.choose(position)
        proposal = expert.play_behind(Situation(position), move)
        return move, proposal and proposal.play

    assert pick(DK=0, H8=-2, H4=-1) == ("8H", "lead_a_short_suit")
    assert pick(DK=0, H8=-4, H4=-1) == ("4H", "lead_a_safe_card")
    assert pick(DK=0, H8=-4, H4=-4) == ("KD", None)


def test_a_hopeless_set_is_no_reason_for_a_card():
    position = south(
        "3D 4D 2C 3C 4C 5C 4H 9H 2S 3S 4S", TWO_TRICKS_TO_US, "1 1 1 1", score=(0, 490)
    )
    assert next(proposals(Situation(position))).motive == "a_set_to_survive"
    assert expert.play_behind(Situation(position), expert.choose(position)) is None


def test_sam_signals_even_with_two_equal_cards():
    assert expert.choose(south("3D 8D KD 5C 7C 9C QC 7H 8H 5S 9S JS QS", "AH 2H")) == "8H"
    assert expert.choose(south("3D 8D KD 5C 7C 9C QC 7H 8H 5S 9S JS QS", "2H AH")) == "7H"


@pytest.mark.parametrize("bidding", ["whiz", "mirror"])
def test_a_bid_that_counts_spades_shows_when_they_are_gone(bidding):
    worked_out = 0
    variants = [{}, {"first_hand": "itself"}, {"pass_": "two"}, {"deck": "deuces"}]
    for seed, variant in enumerate(variants * 8):
        for hand in turns(Rules(bidding=bidding, **variant), seed, normal.choose):
            shown, close = Reading(hand.mover), Situation(hand.mover)
            for seat in hand.table.turn.clockwise[1:]:
                if close.is_void(seat, SPADES):
                    assert not close.pack.of_suit(hand.held[seat], SPADES)
                    worked_out += not shown.is_void(seat, SPADES)
    assert worked_out > 20
