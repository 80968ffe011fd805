"""Moves that a strong player would wince at."""

import pytest

from game.bots import endgame, expert, normal
from game.bots.manners import sensible_moves
from game.engine.reading import Reading
from game.engine.rules import PRESETS, STANDARD
from tests.playouts import turns
from tests.tables import view

sound_players = pytest.mark.parametrize(
    "bot", [normal.choose, expert.choose], ids=["normal", "expert"]
)


@sound_players
@pytest.mark.parametrize("top", [8, 9, 11, 13])
def test_a_bid_is_never_under_the_sure_trump_tricks(bot, top):
    cards = [*STANDARD.pack.cards[-top:], *["2D", "3D", "2C", "3C", "2H"][: 13 - top]]
    assert int(bot(view(" ".join(cards)))) >= top


@sound_players
@pytest.mark.parametrize("bids", ["2 6 nil 6", "2 nil nil 4"], ids=["big contract", "two Nils"])
def test_the_last_seat_leaves_an_opponents_nil_winning(bot, bids):
    cards = "3D 7D 9D KD 5C 8C 4H JH AH 5S 9S QS KS"
    assert bot(view(cards, f"{bids} 3H 2H 9H", dealer="S")) == "4H"


@sound_players
def test_a_nil_never_trumps_with_a_discard_in_hand(bot):
    assert bot(view("2D 3D 4D 5D 6D 7D 2C 3C 4C 5C 6C 7C 9S", "3 nil 3 3 4H"))[1] != "S"


def test_a_nil_that_is_lost_anyway_takes_the_trick_that_sets_the_opponents():
    plays = (
        "3C 6C 8C KC 4H 2H JH 6H 7H 9H 5H 3H 9C JD 4C AC QH 3S KH TH TC 9S JC 7C "
        "6S 2S KS 5S 2C JS AS 5C KD 9D 5D 4D AD 3D TD 2D 8H QC 8S 6D QD 7D TS"
    )
    south = view("7S QS", f"nil 4 1 6 {plays}")
    assert (south.cards, sensible_moves(Reading(south))) == (("7S", "QS"), ("7S",))
    assert expert.choose(south) == "QS"


@sound_players
def test_with_free_bags_the_last_seat_takes_a_trick(bot):
    moves = "1 1 1 1 AC 2C 3C 4C AD 2D 3D 4D 2H 3H 5H 9H 6D 7D 8D"
    assert bot(view("5D TD 7C 9C TC 4S 5S 6S 7S 8S", moves, bags="free")) == "TD"


def test_normal_bidding_last_stretches_to_save_the_match():
    cards = "3D 7D AD 4C 8C QC 2H 6H 9H 3S 5S KS AS"
    assert int(normal.choose(view(cards, "2 1 2", dealer="S"))) < 5
    assert int(normal.choose(view(cards, "2 1 2", dealer="S", score=(450, 462)))) >= 5


WORTH_FOUR = "3D 7D AD 4C 8C KC 2H 6H KH 3S 5S 8S AS"


@pytest.mark.parametrize(("score", "bid"), [((460, 310), "1"), ((450, 465), "3")])
def test_the_expert_bids_no_more_than_it_needs_to_win_the_match(score, bid):
    assert expert.choose(view(WORTH_FOUR, "2 3 2", dealer="S", score=score)) == bid


def test_the_expert_plays_no_card_that_a_mannerly_one_always_beats_in_the_ending():
    solved = 0
    for seed in range(40):
        for hand in turns(PRESETS["solo" if seed % 4 else "standard"], seed, normal.choose)[-12:-4]:
            ending = endgame.solve(hand.mover)
            played = ending.worth[:, [ending.cards.index(expert.choose(hand.mover))]]
            sensible = sensible_moves(Reading(hand.mover))
            others = ending.worth[:, [ending.cards.index(card) for card in sensible]]
            assert not ((others >= played).all(0) & (others > played).any(0)).any()
            solved += (ending.worth != played).any()
    assert solved > 30


def test_a_crowded_ending_drops_whole_layouts_and_solves_the_rest_alike(monkeypatch):
    def solved(hand):
        return endgame.solve(hand.mover)

    hands = [turns(STANDARD, seed, normal.choose)[-12] for seed in range(8)]
    roomy = list(map(solved, hands))
    monkeypatch.setattr(endgame, "MOST_LINES", 1500)
    endgame._solve.cache_clear()
    crowded = list(map(solved, hands))
    endgame._solve.cache_clear()
    for few, many in zip(crowded, roomy, strict=True):
        assert few.reached.tolist() == many.reached[: len(few.reached)].tolist()
    assert sum(len(each.reached) for each in crowded) < sum(len(each.reached) for each in roomy)


def test_the_expert_seldom_bids_nil_with_no_partner_to_cover_it():
    cards = "3D 4D 6D 8D JD KD 3C QC 3H 4H 9H TH 7S"
    assert expert.choose(view(cards)) == "nil"
    assert expert.choose(view(cards, teams="solo")) != "nil"


@sound_players
def test_a_nil_passes_its_top_spades_and_gets_low_cards_back(bot):
    low = "2D 3D 5D 7D 2C 4C 6C 2H 3H 6H 8H"
    assert bot(view(f"{low} KS AS", "nil 3 4 3", pass_="two")) in ("KS", "AS")
    strong = "2D 9D KD 3C TC AC 2H JH QH 7S 9S JS KS AS"
    assert bot(view(strong, "nil 3 4 3 ?", pass_="one")) in ("2D", "3C", "2H")


def test_normal_bids_nil_more_freely_when_it_can_pass():
    cards = "2D 3D 5D 7D 2C 4C 6C 2H 3H 6H 8H 3S AS"
    assert normal.choose(view(cards, "4 3")) != "nil"
    assert normal.choose(view(cards, "4 3", pass_="two")) == "nil"
