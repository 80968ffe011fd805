import json
from collections import Counter

import pytest
from django.core.management import call_command

from game.bots import easy, normal
from game.bots.protocol import read_position
from game.coach.advice import Advice
from game.coach.names import YOU
from game.coach.stakes import Aim
from game.school.puzzle_book import puzzles
from tests import scenes
from tests.web.test_security import cards_named
from tests.web.visitor import Visitor


def share_right(bot, entries):
    return sum(bot(entry.hand.mover) in entry.answers for entry in entries) / len(entries)


def test_the_book_is_large_varied_and_worth_solving():
    book = list(puzzles().values())
    assert [entry.number for entry in book] == list(range(1, len(book) + 1))
    assert len(book) >= 600
    assert min(Counter(entry.theme for entry in book)[aim] for aim in Aim) >= 20
    assert min(entry.lead for entry in book) >= 10
    assert share_right(easy.choose, book) < 0.5
    assert share_right(normal.choose, [entry for entry in book if entry.difficulty == 3]) < 0.5


def test_no_one_answer_solves_most_of_a_theme():
    for aim in Aim:
        answers = Counter(entry.answers for entry in puzzles().values() if entry.theme is aim)
        assert max(answers.values()) < 0.6 * answers.total(), aim


def test_the_command_prints_each_as_a_position_with_every_equal_card_an_answer(capsys):
    call_command("puzzles")
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert {line["difficulty"] for line in lines} == {1, 2, 3}
    for line, entry in zip(lines, puzzles().values(), strict=True):
        view = read_position(line["position"])
        assert (view, view.seat, line["number"]) == (entry.hand.mover, YOU, entry.number)
        equals = [move for move in view.legal if Advice(view).are_equals(line["answers"][0], move)]
        assert line["answers"] == equals != list(view.legal)


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("theme", Aim)
def test_a_puzzle_is_solved_only_at_the_first_try_and_can_be_played_out(theme, htmx):
    entry = next(each for each in puzzles().values() if each.theme is theme)
    visitor, view = Visitor(path=f"/puzzles/{entry.number}/", htmx=htmx), entry.hand.mover
    assert cards_named(visitor.page.html) <= {*view.cards, *view.table.plays}
    assert "Try a move" in visitor.post(command="hint").text
    page = visitor.post(move=next(move for move in view.legal if move not in entry.answers))
    assert "No. " in page.text
    assert page.find("button", **{"data-mark": "hinted"})[0]["value"] == entry.answers[0]
    assert [each["solved"] for each in page.progress] == [False]
    assert not visitor.post(move=entry.answers[0]).progress
    visitor.open(f"/puzzles/{entry.number}/")
    page = visitor.post(move=entry.answers[-1])
    assert "Right. " in page.text
    assert [each["solved"] for each in page.progress] == [True]
    assert page.moves == ["next"]
    assert len(page.find("div", role="img")) == (0 if theme is Aim.BID else 4)
    assert "Next puzzle" in visitor.play_out_hand().text


def test_a_clear_mistake_comes_back_as_a_puzzle_that_accepts_any_close_call():
    ended = scenes.finished(scenes.practice(), lambda view: view.legal[-1])
    kept = Visitor(ended, path=ended.address).page.progress
    assert len(kept) == 2
    assert min(each["cost"] for each in kept) >= 10
    decision = max(ended.outcome.decisions, key=lambda each: each.cost)
    for move in decision.advice.view.legal:
        solved = decision.advice.cost(move) < 5
        verdict = Visitor(path=kept[0]["link"]).post(move=move).progress
        assert verdict == [{"kind": "mistake", "id": kept[0]["id"], "solved": solved}]


def test_a_slip_under_ten_points_is_not_kept():
    hands = (scenes.finished(scenes.practice(seed=bytes([n]) * 32)) for n in range(256))
    ended = next(each for each in hands if 5 <= max(d.cost for d in each.outcome.decisions) < 10)
    assert ended.progress == []


def test_what_every_layout_settles_is_forecast_as_certain():
    entry = puzzles()[1]  # the last two spades, with two tricks needed
    assert Advice(entry.hand.mover).stakes("AS")["make"].forecast == 1
