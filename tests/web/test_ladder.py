"""The ladder's pairs at the table, and what a match leaves in the browser."""

import re
from html import unescape

import pytest

from game.bots.rivals import PAIRS
from game.engine.rules import PRESETS, Rules
from tests import scenes

from .visitor import Visitor


def kinds(page, kind):
    return [entry for entry in page.progress if entry["kind"] == kind]


@pytest.mark.parametrize("level", ["grabbers", "aces"])
def test_everything_calls_the_rivals_by_their_own_names(level):
    visitor = Visitor(scenes.fresh(level=level))
    assert PAIRS[level].habit in visitor.page.text
    shown = visitor.page.html + visitor.post(command="hint").html + visitor.play_out_hand().html
    link = kinds(visitor.page, "history")[0]["hands"][0]["link"]
    shown += "".join(
        visitor.get(path).text for path in ("/", "/scores/", "/review/", "/review/1/", link)
    )
    shown += visitor.get("/rules/").text
    assert all(name in shown for name in PAIRS[level].names)
    shown = re.sub('<script id="pairs".*?</script>', "", shown)  # for the menu's next rivals
    others = [name for pair in PAIRS.values() if pair.level != level for name in pair.names]
    assert [name for name in ("Riley", "Jordan", *others) if re.search(rf"\b{name}\b", shown)] == []


@pytest.mark.parametrize(("last", "dealt"), [("quick", "quick"), ("solo", "standard")])
def test_the_ladder_deals_at_once_by_the_last_rules_unless_they_were_solo(last, dealt):
    visitor = Visitor(scenes.fresh(rules=PRESETS[last]), path="/rivals/", htmx=False)
    assert all(pair.habit in visitor.page.text for pair in PAIRS.values())
    assert f"rules: {dealt.title()}." in visitor.page.text
    assert "You and Sam against Hawk and Imani" in visitor.post(level="hunters").text
    assert visitor.session["match"]["rules"] == PRESETS[dealt].changes


def test_the_ladder_asks_before_it_ends_a_match():
    visitor = Visitor(scenes.fresh().move("3"), path="/rivals/", htmx=False)
    cookie = visitor.cookie
    assert "Dealing a new one ends it" in visitor.post(level="hunters").text
    assert visitor.cookie == cookie
    visitor.post(level="hunters")
    assert visitor.session["match"]["level"] == "hunters"


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(("tool", "going_ahead"), [("Hint", "Show the hint"), ("Undo", "Take it")])
def test_the_first_help_on_the_ladder_says_what_it_costs_before_it_is_given(
    tool, going_ahead, htmx
):
    visitor = Visitor(scenes.fresh(level="grabbers").move("3"), htmx=htmx)
    position, command = visitor.position, f"ask-{tool.lower()}"
    assert visitor.page.find("button", value=command)
    assert "will not count as beating" in visitor.post(command=command).text
    assert not visitor.page.find("button", **{"data-mark": "hinted"})
    assert (visitor.position, visitor.session["match"]["assisted"]) == (position, False)
    visitor.post(command=visitor.page.labelled(going_ahead)["value"])
    assert visitor.session["match"]["assisted"]
    assert "ask-" not in visitor.page.html


def test_the_tutor_asks_before_its_first_warning_on_the_ladder():
    visitor = Visitor(scenes.fresh(level="grabbers"))
    asked = visitor.post(move="13", tutor="1")
    assert "will not count as beating" in asked.text
    assert (asked.moves, "costs about" in asked.text) == ([], False)
    assert not visitor.session["match"]["assisted"]
    assert "costs about" in visitor.post(command=asked.labelled("Show me")["value"], tutor="1").text
    assert visitor.session["match"]["assisted"]

    visitor = Visitor(scenes.fresh(level="grabbers"))
    visitor.post(
        insist=visitor.post(move="13", tutor="1").labelled("No advice")["value"], tutor="1"
    )
    assert "d" in visitor.session["match"]["logs"][0][:4]  # a bid of 13
    assert not visitor.session["match"]["assisted"]


def test_a_tab_that_still_asks_gets_its_hint_once_help_has_been_used():
    visitor = Visitor(scenes.with_hand(scenes.fresh(level="grabbers"), assisted=True))
    assert visitor.post(command="ask-hint").find("button", **{"data-mark": "hinted"})


@pytest.mark.parametrize(("level", "preset"), [("expert", "standard"), ("grabbers", "solo")])
def test_help_off_the_ladder_is_given_at_once(level, preset):
    assert "ask-" not in Visitor(scenes.fresh(0, PRESETS[preset], level).move("3")).page.html


@pytest.mark.parametrize("path", ["/new/?level=bandits", f"/deal/{'0' * 64}/?level=bandits"])
def test_an_unknown_rival_is_named(path):
    assert "no level or pair of rivals called “bandits”" in unescape(Visitor().get(path).text)


def test_a_matchs_reviews_outlive_it():
    visitor = Visitor(scenes.fresh(rules=PRESETS["quick"]))
    (history,) = kinds(visitor.play_out_hand(), "history")
    visitor.open("/new/")
    visitor.post(preset="standard")
    assert visitor.get("/review/1/").status_code == 404
    assert visitor.get(history["hands"][0]["link"]).status_code == 200


def test_an_achievement_links_to_the_hand_that_earned_it():
    mode = scenes.find(lambda s: s.achievements)
    visitor = Visitor(mode)
    entry, *_ = kinds(visitor.page, "feat")
    assert mode.in_play.hand.seed.hex() in entry["link"]
    assert visitor.get(entry["link"]).status_code == 200


@pytest.mark.parametrize(
    ("rules", "bag_hands"),
    [({}, 2), ({"first_hand": "itself"}, 1), ({"bags": "none"}, 0), ({"bags": "free"}, 0)],
)
def test_only_hands_that_can_have_a_bag_count_toward_bags_a_hand(rules, bag_hands):
    moments = scenes.moments(scenes.fresh(rules=Rules(**rules)))
    mode = next(each for each in moments if each.match.number == 2 and each.table.is_over)
    (entry,) = kinds(Visitor(mode).page, "match")
    assert (entry["hands"], entry["bag_hands"]) == (2, bag_hands)
