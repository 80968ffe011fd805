import re

import pytest

from game.bots import expert
from game.engine.cards import SPADES, SUIT_NAMES
from game.engine.moves import NUMBERS
from game.engine.seats import YOU
from game.modes.bid_drill import HANDS, BidDrill
from tests import scenes
from tests.slow import slow, slow_but_for
from tests.web.test_security import cards_named
from tests.web.visitor import Visitor

SEED = "ab" * 32
LEANS = {
    -2: "You tend to bid low",
    0: "No habit of bidding high or low. Your bids: 10 good.",
    2: "You tend to bid high",
}


@pytest.mark.parametrize("name", ["bids", "counting"])
def test_each_visit_is_a_new_drill(name):
    addresses = {Visitor(path=f"/drills/{name}/").page.action for _ in range(3)}
    assert len(addresses) == 3


@pytest.mark.parametrize("shift", slow_but_for(LEANS, 2))
@pytest.mark.parametrize("htmx", [True, slow(False)])
def test_ten_bids_show_the_players_lean(shift, htmx):
    visitor = Visitor(path=f"/drills/bids/{SEED}/", htmx=htmx)
    drill, seats = BidDrill.begin(bytes.fromhex(SEED)), set()
    for number in range(1, HANDS + 1):
        assert f"Hand {number} of 10" in visitor.page.text
        assert cards_named(visitor.page.html) <= set(drill.view.cards)
        seats.add(len(drill.table.moves))
        bid = expert.choose(drill.view)
        bid = str(max(int(bid) + shift, 1)) if bid in NUMBERS else bid
        assert visitor.post(move=bid).moves == ["next"]
        visitor.post(move="next")
        drill = drill.move(bid).move("next")
    assert LEANS[shift] in visitor.page.text
    assert seats == {0, 1, 2, 3}
    assert "This drill is over" in visitor.post(move="next").text


@pytest.mark.parametrize("seed", slow_but_for(range(12), 0, 1))
@pytest.mark.parametrize("answers", range(6))
def test_each_questions_answer_is_true_of_the_deal(seed, answers):
    drill = scenes.count_drill(answers, bytes([seed]) * 32)
    question, pack = drill.question, drill.table.rules.pack
    others = {
        drill.in_play.names.name(seat): drill.in_play.hand.held[seat] for seat in YOU.clockwise[1:]
    }
    assert question.answer in question.choices
    (suit,) = (suit for suit, name in SUIT_NAMES.items() if name in question.words)
    if "How many" in question.words:
        assert int(question.answer) == sum(len(pack.of_suit(c, suit)) for c in others.values())
        assert answers or suit is SPADES
    elif question.answer == "Nobody":
        tricks = [t for t in (*drill.table.tricks, drill.table.trick) if t.cards]
        plays = [play for t in tricks if pack.suit[t.cards[0]] is suit for play in t.plays]
        assert {seat for seat, card in plays if pack.suit[card] is not suit} <= {YOU}
    else:
        assert not pack.of_suit(others[question.answer], suit)


@pytest.mark.slow
def test_the_counting_drill_seldom_repeats_what_it_has_told():
    drills = [
        [scenes.count_drill(n, bytes([seed]) * 32).question for n in range(6)] for seed in range(12)
    ]
    repeats = [6 - len({(each.words, each.answer) for each in asked}) for asked in drills]
    assert sum(repeats) <= 5


@pytest.mark.parametrize("htmx", [True, False])
def test_the_counting_drill_stops_for_six_answers_and_marks_them(htmx):
    visitor, said = Visitor(path=f"/drills/counting/{SEED}/", htmx=htmx), []
    while "You got" not in visitor.page.text:
        move = "3" if "3" in visitor.page.moves else visitor.page.moves[0]
        if move.startswith("answer"):
            assert "Answer the question first" in visitor.post(move="AS").text
            said += re.findall(r"\b(Right|No)\. ", visitor.post(move=move).text)[:1]
        else:
            visitor.post(move=move)
    assert len(said) == 6
    assert f"You got {said.count('Right')} of 6 right." in visitor.page.text
    assert "You got" in visitor.open(visitor.page.action).text
