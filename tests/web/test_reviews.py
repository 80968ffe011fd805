import re

import pytest

from game.bots import expert
from game.coach.grading import STANDARDS, points_lost, review
from game.engine.rules import PRESETS, Rules
from game.engine.seats import YOU
from tests import scenes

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
    "rules", [PRESETS["standard"], PRESETS["solo"], Rules(bidding="suicide", pass_="two")]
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


def test_no_mistakes_needs_a_small_total():
    hands = [scenes.finished(scenes.practice(seed=bytes([n]) * 32), always_high) for n in range(12)]
    clean = [each for each in hands if "No mistakes" in reviewed(each).text]
    assert all(points_lost(each.in_play.outcome.decisions) < 5 for each in clean)
    assert len(clean) <= 2
    assert "No mistakes" in reviewed(scenes.finished(scenes.practice(), expert.choose)).text


def test_the_margin_counts_a_bag_against_you():
    for n in range(12):
        ended = scenes.finished(scenes.practice(seed=bytes([n]) * 32))
        us, them = map(ended.table.result, ended.table.rules.sides)
        earned = [each.points - each.penalty - 10 * each.new_bags for each in (us, them)]
        assert ended.in_play.outcome.margin == earned[0] - earned[1]


@pytest.mark.parametrize(
    ("seed", "moves"),
    [
        (0x15, "4,4,3,1,AD,5D,4D,3D,KC,8C,9C,2C,TC,2S,JC,4C,JH,AH,4H,6H,QD,KD,2D,7D,KH,8H,QH,2H,5C,7C,6S,AC,8D,3S,JD,6D,4S,8S,AS,7S,QS,KS,TS,9S,JS,3H,5H,5S,9D,7H,9H,3C,TD,TH,QC,6C"),
        (0x08, "4,2,3,2,KC,AC,5C,4C,2C,JC,7C,3C,AD,5D,3D,2D,JD,KD,8D,4D,AH,3H,6H,8H,6D,9D,TD,2S,5S,3S,4S,9S,9C,QC,TC,8C,6S,TS,AS,KS,KH,TH,QH,5H,QS,7D,7S,JS,8S,JH,6C,9H,4H,QD,2H,7H"),
    ],
    ids=["far short of par", "a bag more than par"],
)  # fmt: skip
def test_a_review_has_one_figure_for_luck_and_names_no_standard(seed, moves):
    text = Visitor(path=f"/deal/{seed:064x}/review/?moves={moves}").page.text
    assert text.lower().count("luck") == 1
    assert not any(word in text for word in (*STANDARDS.values(), "No mistakes"))


def test_try_from_here_starts_there_each_time_and_says_what_it_graded():
    link = reviewed(scenes.finished(scenes.practice()), 5).link("&again")
    visitor = Visitor(path=link)
    start, cards = visitor.position, (visitor.page.moves, visitor.page.dimmed)
    assert visitor.post(move=visitor.page.moves[0]).hidden["position"] != start
    assert "half played" in visitor.open(link).text
    assert (visitor.page.moves, visitor.page.dimmed) == cards
    summary = visitor.play_out_hand().text
    assert "Your play from trick 5" in summary
    assert "Review the whole hand" in summary
    visitor.open(link)
    assert "Your play from trick 5" in visitor.open(link.replace("&again", "&retry")).text
