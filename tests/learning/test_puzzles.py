import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from django.core.management import call_command

from game.bots import easy, normal
from game.bots.playbook.goals import Aim
from game.bots.protocol import read_position
from game.coach.advice import Advice
from game.coach.clues import clue
from game.engine.seats import YOU
from game.learning.puzzles import after, last_number, puzzles, shuffled, theme_of
from tests import scenes
from tests.slow import slow
from tests.tables import south
from tests.web.test_security import cards_named
from tests.web.visitor import Visitor

FIXTURES = Path(__file__).parent.parent / "fixtures"


def share_right(bot, entries):
    return sum(bot(entry.hand.mover) in entry.answers for entry in entries) / len(entries)


def test_the_book_is_large_varied_and_worth_solving():
    book = shuffled()
    tables = [entry.hand.table for entry in book]
    cards = [table for table in tables if not table.is_bidding]
    with_a_nil = [
        "nil" in (*table.bids, *entry.answers) for entry, table in zip(book, tables, strict=True)
    ]
    assert max(puzzles()) <= last_number() >= 1444
    assert len(book) >= 600
    assert sum(set(entry.answers) <= set("234567") for entry in book) >= 150
    assert sum(len(table.tricks) < 8 for table in cards) >= 0.3 * len(cards)
    assert sum(with_a_nil) <= 0.35 * len(book)
    assert sum(entry.is_near_the_end for entry in book) >= 60
    assert min(Counter(entry.theme for entry in book)[aim] for aim in Aim) >= 5
    assert min(entry.lead for entry in book) >= 6
    assert share_right(easy.choose, book) < 0.5
    assert share_right(normal.choose, [entry for entry in book if entry.difficulty == 3]) < 0.5


def test_next_passes_every_puzzle_once_and_one_answer_says_little_of_the_next():
    order = [shuffled()[0].number]
    while (following := after(order[-1])) != order[0]:
        order.append(following)
    assert sorted(order) == list(puzzles())
    answers = [puzzles()[number].answers[0] for number in order]
    assert sum(one == other for one, other in pairwise(answers)) < 0.06 * len(order)


@pytest.mark.parametrize("number", [1, 565])
def test_a_puzzle_that_has_gone_says_so_and_offers_another(number):
    visitor = Visitor(path=f"/puzzles/{number}/")
    assert visitor.response.status_code == 410
    assert "has been removed" in visitor.page.text
    assert visitor.open(visitor.page.link(f"/puzzles/{after(number)}/")).moves


def test_a_number_that_was_never_given_is_not_found():
    for number in (0, last_number() + 1):
        assert Visitor(path=f"/puzzles/{number}/").response.status_code == 404


def test_a_released_number_is_gone_or_keeps_its_position_and_answers():
    rows = json.loads((FIXTURES / "v1.2" / "puzzles-of-1.1.json").read_text())
    kept = [(row, puzzles()[row["number"]]) for row in rows if row["number"] in puzzles()]
    assert len(kept) > 50
    for row, entry in kept:
        assert (entry.deal, entry.log) == (row["deal"], row["log"])
        assert set(row["answers"]) <= set(entry.answers)


def test_every_card_is_explained_by_a_play_for_its_theme():
    for entry in shuffled():
        assert theme_of(entry.hand.mover, entry.answers) is entry.theme, entry.number


def test_the_clue_and_the_answer_come_from_one_play():
    visitor, entry = Visitor(path="/puzzles/2/"), puzzles()[2]
    wrong = next(move for move in entry.hand.mover.legal if move not in entry.answers)
    assert (
        "Here is a clue: play low, to leave the trick to the Nil. Try once more."
        in visitor.post(move=wrong).text
    )
    assert "Play low, so that Riley’s Nil may" in visitor.post(move=wrong).text


def test_a_clue_is_never_what_was_just_tried():
    advice = Advice(south("3D 8D KD 5C 7C QC 4H TH AH 5S 9S JS QS", "9H 5H", "4 3 nil 3"))
    (other,) = {"TH", "AH"} - {advice.move}
    assert clue(advice, advice.move, other).startswith("That is the right idea")
    assert clue(advice, advice.move, "4H") == "Here is a clue: beat your partner’s card."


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
        advice = Advice(view)
        equals = [move for move in view.legal if advice.are_equals(line["answers"][0], move)]
        assert set(equals) <= set(line["answers"]) < set(view.legal)


@pytest.mark.parametrize("htmx", [True, slow(False)])
@pytest.mark.parametrize("theme", Aim)
def test_a_puzzle_is_solved_only_at_the_first_try_and_can_be_played_out(theme, htmx):
    entry = next(each for each in shuffled() if each.theme is theme)
    visitor, view = Visitor(path=f"/puzzles/{entry.number}/", htmx=htmx), entry.hand.mover
    assert cards_named(visitor.page.html) <= {*view.cards, *view.table.plays}
    assert "Try a move" in visitor.post(command="hint").text
    wrong = next(move for move in view.legal if move not in entry.answers)
    page = visitor.post(move=wrong)
    assert "Try once more" in page.text
    assert " is best" not in page.text
    assert not page.find("button", **{"data-mark": "hinted"})
    assert not htmx or page.for_scripts("answer")["solved"] is False
    page = visitor.post(move=wrong)
    assert "No. " in page.text
    assert page.find("button", **{"data-mark": "hinted"})[0]["value"] == entry.answers[0]
    assert not page.for_scripts("answer")
    assert not visitor.post(move=entry.answers[0]).for_scripts("answer")
    visitor.open(f"/puzzles/{entry.number}/")
    page = visitor.post(move=entry.answers[0])
    assert "Right. " in page.text
    assert not htmx or page.for_scripts("answer")["solved"] is True
    assert page.moves == ["next"]
    assert len(page.find("div", role="img")) == (0 if theme is Aim.BID else 4)
    assert "Next puzzle" in visitor.play_out_hand().text


def test_only_the_reply_to_the_answer_reports_it():
    entry = next(each for each in shuffled() if each.theme is Aim.MAKE)
    visitor = Visitor(path=f"/puzzles/{entry.number}/")
    answered = visitor.post(move=entry.answers[0])
    assert answered.for_scripts("answer")["solved"]
    for again in ({"move": answered.dimmed[0]}, {"command": "dismiss"}, {"position": "stale"}):
        assert not visitor.post(**again).for_scripts("answer")
    assert not visitor.open(answered.action).for_scripts("answer")


def test_a_clear_mistake_comes_back_as_a_puzzle_that_accepts_any_close_call():
    ended = scenes.finished(scenes.practice(), lambda view: view.legal[-1])
    kept = Visitor(ended, path=ended.address).page.progress
    assert len(kept) == 2
    assert min(each["cost"] for each in kept) >= 10
    decision = max(ended.in_play.outcome.decisions, key=lambda each: each.cost)
    for move in decision.advice.view.legal:
        solved = decision.advice.cost(move) < 5
        verdict = Visitor(path=kept[0]["link"]).post(move=move).for_scripts("answer")
        assert verdict == {"kind": "mistake", "id": kept[0]["id"], "solved": solved}


def test_a_slip_under_ten_points_is_not_kept():
    hands = (scenes.finished(scenes.practice(seed=bytes([n]) * 32)) for n in range(256))
    ended = next(
        each for each in hands if 5 <= max(d.cost for d in each.in_play.outcome.decisions) < 10
    )
    assert ended.report["progress"] == []


def test_a_stored_mistake_that_the_coach_no_longer_minds_can_still_be_answered(monkeypatch):
    monkeypatch.setattr(Advice, "cost", lambda advice, move: 0)
    page = Visitor(path=f"/deal/{'0' * 64}/puzzle/").post(move="4")
    assert "Any move does about as well" in page.text
