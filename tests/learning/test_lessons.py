import pytest

from game.bots.playbook.goals import Aim
from game.coach.advice import Advice
from game.coach.evaluation import CLOSE_CALL
from game.coach.trick_count import PROBABLE, possible_tricks
from game.learning.lessons import FIRST_COURSE, lessons
from game.learning.themes import THEMES
from game.modes.lesson import LessonMode
from tests.slow import slow
from tests.web.visitor import Visitor


def test_there_are_two_courses_and_every_theme_has_a_lesson():
    assert len(lessons()) >= FIRST_COURSE + 10
    assert lessons()["second-and-third"].number < lessons()["nil"].number
    assert {lesson.theme for lesson in lessons().values()} == set(THEMES) == set(Aim)


@pytest.mark.parametrize("name", lessons())
def test_every_right_move_leads_on_and_every_wrong_one_is_explained(name):
    def play(lesson):
        if lesson.is_paused:
            return [lesson]
        step, ends = lesson.step, []
        for move in lesson.view.legal:
            after = lesson.move(move)
            if move in step.right:
                ends += play(after)
            else:
                assert (after.in_play.hand, after.note.tone) == (lesson.in_play.hand, "wrong")
                assert after.note.in_full == f"{step.objection(move)} Try again. {step.say}"
        assert ends
        return ends

    lesson = LessonMode.begin(lessons()[name])
    while not (lesson := play(lesson)[-1]).is_finished:
        lesson = lesson.move("next")
    assert lesson.scene.steps[0].say.startswith("Now on your own")


def steps_of(script):
    for scene in script.scenes:
        hand = scene.hand
        for step in scene.steps:
            right = [move for move in step.right if move in hand.mover.legal]
            yield Advice(hand.mover), right
            hand = hand.play(right[0]).replay(step.then)


@pytest.mark.parametrize("script", lessons().values(), ids=lessons())
def test_no_lesson_accepts_a_move_that_the_coach_calls_a_mistake(script):
    for advice, right in steps_of(script):
        assert max(map(advice.cost, right)) < CLOSE_CALL, (advice.view, right)
        # A beginner is sometimes told to try one particular card.
        assert advice.move in right or script.number <= FIRST_COURSE, (advice.view, advice.move)


def test_the_counting_lesson_counts_as_the_coach_does():
    for advice, right in steps_of(lessons()["counting"]):
        probable = [each for each in possible_tricks(advice.reading) if each.chance >= PROBABLE]
        assert {advice.move, str(len(probable))} == set(right)


@pytest.mark.parametrize("name", lessons())
@pytest.mark.parametrize("htmx", [True, slow(False)])
def test_a_lesson_is_played_at_the_table_wrongly_and_then_rightly(name, htmx):
    visitor, script = Visitor(path=f"/learn/{name}/", htmx=htmx), lessons()[name]
    for scene in script.scenes:
        for step in scene.steps:
            assert not visitor.page.progress
            for wrong in [move for move in visitor.page.moves if move not in step.right][:1]:
                assert "Try again" in visitor.post(move=wrong).text
            visitor.post(move=next(move for move in step.right if move in visitor.page.moves))
        if scene is not script.scenes[-1]:
            assert visitor.page.moves == ["next"]
            visitor.post(move="next")
    assert visitor.page.progress == [{"kind": "lesson", "id": name}] * htmx
    assert not visitor.open(visitor.page.action).progress
    assert not visitor.post(move="next").progress
    offers = [words in visitor.page.text for words in ("Play a match", "Next lesson")]
    assert offers == [script.number in (5, 12, 23), script.number < 23]
    assert script.number in (5, 12) or f"/puzzles/#{script.theme}" in visitor.page.links
    assert visitor.cookies.keys() == {"spades-csrf"}


def test_an_illegal_card_says_why_and_the_lesson_keeps_its_line():
    text = Visitor(path="/learn/tricks/").post(move="2S").text
    assert "You must follow suit, so play one of your hearts" in text
    assert "Each player adds a card" in text


def test_an_unknown_lesson_says_so():
    visitor = Visitor(path="/learn/bridge/")
    assert visitor.response.status_code == 404
    assert "no lesson of that name" in visitor.page.text


def test_an_address_falls_back_to_its_last_legal_try_and_says_so():
    page = Visitor(path="/learn/counting/?tries=2,next,AS,5").page
    assert page.action == "/learn/counting/?tries=2,next"
    assert "no longer fit" in page.text
