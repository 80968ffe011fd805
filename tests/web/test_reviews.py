import re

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
    assert page.text.count("Why?") == 3


def test_a_review_puts_the_costliest_decision_first():
    visitor = Visitor(scenes.fresh())
    visitor.post(move="13")
    visitor.play_out_hand()
    opening = visitor.open("/review/1/").text.partition("LITTLE ")[2].partition("More numbers")[0]
    assert re.fullmatch(
        r"\d+ points to find what the expert’s choices gain, on average One thing to take away. "
        r"You bid 13, and .* was better. See why, in the bidding ",
        opening,
    )


@pytest.mark.parametrize(
    "rules",
    [slow(PRESETS["standard"]), slow(PRESETS["solo"]), Rules(bidding="suicide", pass_="two")],
)
def test_every_step_opens_from_a_link_alone_and_leads_to_its_decision(rules):
    turns = list(scenes.moments(scenes.practice(rules), always_high))
    cards_held = [sorted(each.view.cards) for each in turns[-14:-1]]
    for step in range(14):
        page = reviewed(turns[-1], step)
        table = Visitor(path=page.link("&again")).page
        if step:
            assert sorted(table.moves + table.dimmed) == cards_held[step - 1]
        else:
            assert page.text.count(" gave the ") >= len(turns[-1].in_play.hand.passes)


def test_the_result_is_split_into_cards_choices_and_luck_and_the_better_card_is_marked():
    ended = scenes.finished(scenes.practice(), always_high)
    decisions = review(ended.in_play.hand, YOU, level=ended.in_play.level)
    step = max(range(14), key=lambda step: decisions[step].cost)
    page = reviewed(ended, step)
    parts = re.search(r"Your cards (\S+) Your choices (\S+) Luck (\S+) Margin (\S+)", page.text)
    cards, choices, luck, margin = (int(each.replace("−", "-")) for each in parts.groups())
    assert choices == -points_lost(decisions) < 0
    first = decisions[0].advice
    assert cards == round(first.forecasts[first.move].margin)
    assert cards + choices + luck == margin == ended.table.margin(ended.table.rules.sides[0])
    better = page.html.partition('<span class="better">')[2].partition("</svg>")[0]
    assert f'href="#r{decisions[step].advice.move[0]}"' in better


@pytest.mark.slow
def test_no_mistakes_needs_a_small_total():
    hands = [scenes.finished(scenes.practice(seed=bytes([n]) * 32), always_high) for n in range(12)]
    clean = [each for each in hands if "No mistakes" in reviewed(each).text]
    assert all(points_lost(each.in_play.outcome.decisions) < 5 for each in clean)
    assert len(clean) <= 2
    assert "No mistakes" in reviewed(scenes.finished(scenes.practice(), expert.choose)).text


def test_try_from_here_starts_there_each_time_and_says_what_it_graded():
    link = reviewed(scenes.finished(scenes.practice()), 5).link("&again")
    visitor = Visitor(path=link)
    start, cards = visitor.position, (visitor.page.moves, visitor.page.dimmed)
    assert visitor.post(move=visitor.page.moves[0]).hidden["position"] != start
    assert "partway through" in visitor.open(link).text
    assert (visitor.page.moves, visitor.page.dimmed) == cards
    summary = visitor.play_out_hand().text
    assert "Your play from trick 5" in summary
    assert "Review the whole hand" in summary
    visitor.open(link)
    assert "Your play from trick 5" in visitor.open(link.replace("&again", "&retry")).text
