import pytest

from game.bots import expert
from game.coach.grading import points_lost, review
from game.engine.rules import PRESETS, Rules
from game.engine.seats import YOU
from tests import scenes
from tests.slow import slow

from .visitor import Visitor


def always_high(view):
    if view.table.is_bidding:
        return expert.choose(view)
    return max(view.legal, key=view.table.rules.pack.height.get)


def reviewed(mode, step=0):
    return Visitor(path=f"{mode.link.url('deal-review')}&trick={step}").page


@pytest.mark.parametrize(("trick", "held"), [(0, 52), (1, 52), (13, 4)])
def test_a_review_shows_all_four_hands_as_each_trick_began(trick, held):
    page = Visitor(scenes.find(lambda s: s.table.is_over), path=f"/review/1/?trick={trick}").page
    chips = [svg for svg in page.find("svg") if svg.get("class", "").startswith("chip")]
    assert len({chip["aria-label"] for chip in chips}) == held
    assert len(page.find("details")) == 3


def test_a_review_opens_on_the_costliest_decision_with_the_better_card_marked():
    ended = scenes.finished(scenes.practice(), always_high)
    decisions = review(ended.in_play.hand, YOU, level=ended.in_play.level)
    step = max(range(14), key=lambda step: decisions[step].cost)
    page = Visitor(path=ended.link.url("deal-review")).page
    assert step > 0
    assert "aria-current" in page.find("a", id=f"to-{step}")[0]
    assert f"istake: {decisions[step].cost} points lost" in page.text
    assert "This was the costliest decision" in page.text
    assert "costliest" not in reviewed(ended, step - 1).text
    assert f"The whole hand: {points_lost(decisions)} points lost" in page.text
    better = page.html.partition('<span class="better">')[2].partition("</svg>")[0]
    assert f'href="#r{decisions[step].advice.move[0]}"' in better


def test_a_hand_without_a_mistake_opens_at_the_bidding():
    ended = scenes.finished(scenes.practice(), expert.choose)
    page = Visitor(path=ended.link.url("deal-review")).page
    assert "aria-current" in page.find("a", id="to-0")[0]
    assert "no mistakes" in page.text


@pytest.mark.parametrize(("number", "title"), [("3", "Hand 3 review"), ("<b>", "Hand review")])
def test_a_review_from_the_history_has_its_own_title(number, title):
    link = scenes.finished(scenes.practice()).link.url("deal-review")
    page = Visitor(path=f"{link}&number={number}&table=/stats/%23match-a").page
    assert page.text.startswith(f"{title} · Against Riley and Jordan · Spades")
    assert (page.links[0], " Stats " + title in page.text) == ("/stats/#match-a", True)


@pytest.mark.parametrize(
    "rules",
    [slow(PRESETS["standard"]), slow(PRESETS["solo"]), Rules(bidding="suicide", pass_="two")],
)
def test_every_step_opens_from_a_link_alone_and_leads_to_its_decision(rules):
    turns = list(scenes.moments(scenes.practice(rules), always_high))
    cards_held = [sorted(each.view.cards) for each in turns[-14:-1]]
    for step in range(14):
        page = reviewed(turns[-1], step)
        table = Visitor(path=page.labelled("Play from here")["href"]).page
        if step:
            assert sorted(table.moves + table.dimmed) == cards_held[step - 1]
        else:
            assert page.text.count(" gave the ") >= len(turns[-1].in_play.hand.passes)


def test_try_from_here_starts_there_each_time_and_says_what_it_graded():
    link = reviewed(scenes.finished(scenes.practice()), 5).link("&again")
    visitor = Visitor(path=link)
    start, cards = visitor.position, (visitor.page.moves, visitor.page.dimmed)
    assert visitor.post(move=visitor.page.moves[0]).hidden["position"] != start
    assert "partway through" in visitor.open(link).text
    assert (visitor.page.moves, visitor.page.dimmed) == cards
    summary = visitor.play_out_hand().text
    assert "Compared with an expert from trick 5" in summary
    assert "Review the whole hand" in summary
    visitor.open(link)
    assert (
        "Compared with an expert from trick 5"
        in visitor.open(link.replace("&again", "&retry")).text
    )
