"""What the table explains to someone new, and that it stops."""

import re

import pytest

from game.engine.rules import Rules
from game.engine.seats import YOU
from game.modes.storage import explained
from tests import scenes
from tests.server import ROOT
from tests.slow import slow

from .visitor import Visitor

TERMS = {
    "nil": "a promise to win no tricks",
    "bag": "a bag, which is",
    "set": "set, which means",
    "broken": "Spades are broken: nobody",
    "trick": "Each player adds a card",
    "team": "make a team bid of",
    "count": "By your name",
}


def newcomer(*modes, **options):
    return Visitor(*modes, is_new=True, **options)


def suggested(page):
    return [each["value"] for each in page.find("button") if "data-suggested" in each]


@pytest.mark.parametrize("htmx", [True, slow(False)])
def test_a_first_match_explains_each_term_once_and_suggests_three_bids(htmx):
    moments = scenes.whole_match(4)
    visitor, read, suggestions = newcomer(moments[0], htmx=htmx), [], []
    for moment in moments[:-1]:
        read.append(visitor.page.text)
        if moment.table.is_bidding:
            suggestions.append(suggested(visitor.page) == [moment.in_play.advice.move])
        visitor.post(move=scenes.next_move(moment))
    counts = {term: sum(words in page for page in read) for term, words in TERMS.items()}
    assert counts == dict.fromkeys(TERMS, 1)
    assert suggestions == [True] * 3 + [False] * (len(suggestions) - 3)
    assert visitor.session["match"]["assisted"] is False
    assert {*visitor.cookies[explained.NAME].split(".")} == explained.NAMES
    visitor.client.cookies["spades-session"] = scenes.cookie(scenes.fresh(2))
    assert suggested(visitor.open("/")) == []


def test_a_term_is_explained_with_the_figures_of_the_rules_in_force():
    mode = scenes.find(
        lambda s: s.table.plays and s.table.result(s.table.rules.side_of(YOU)).new_bags,
        Rules(bags="five", nil="off", lead="any"),
    )
    visitor = newcomer(mode)
    read = " ".join(visitor.open("/").text for _ in range(4)) + newcomer(mode).page.text
    assert "it scores 1 point, but every 5 bags cost 50." in read
    assert TERMS["broken"] not in read


def test_a_summary_explains_what_its_last_trick_brought():
    def wanted(s):
        return s.table.is_over and any(map(s.table.is_set, s.table.rules.sides))

    summary = newcomer(scenes.find(wanted)).page.text.partition(" Score ")[2]
    assert TERMS["set"] in summary
    assert TERMS["bag"] in summary


@pytest.mark.parametrize(
    ("modes", "path"),
    [
        ((), "/daily/"),
        ((), f"/deal/{'ab' * 32}/"),
        ((scenes.fresh(level="hammers"),), "/"),
        ((), "/learn/counting/"),
        ((), f"/drills/bids/{'0' * 64}/"),
    ],
    ids=["daily", "a friend's deal", "ladder", "lesson", "drill"],
)
def test_no_bid_is_suggested_where_results_are_compared(modes, path):
    page = newcomer(*modes, path=path).page
    assert "How many tricks will you win?" in page.text
    assert suggested(page) == []
    assert "A good bid" not in page.text


def test_someone_who_finished_a_match_before_the_cookie_existed_is_not_new():
    assert suggested(newcomer(scenes.PHASES["won"](), scenes.fresh(99)).page) == []


def test_the_stored_cookie_still_says_that_everything_has_been_explained():
    visitor = newcomer(scenes.fresh())
    stored = ROOT / "tests" / "fixtures" / "v1.3" / "explained.txt"
    visitor.client.cookies["spades-explained"] = stored.read_text(encoding="utf-8").strip()
    assert suggested(visitor.open("/")) == []
    assert TERMS["trick"] not in visitor.post(move="3").text


@pytest.mark.parametrize("headers", [{"HX-Request": "true"}, {"Sec-Purpose": "prefetch"}])
def test_a_fetch_that_nobody_reads_uses_up_no_explanation(headers):
    visitor = newcomer(scenes.PHASES["late"]())
    assert explained.NAME not in visitor.client.get("/", headers=headers).cookies
    assert explained.NAME in visitor.client.get("/").cookies


def test_no_seat_is_left_to_bid_in_a_hand_that_bids_itself():
    assert "To bid" not in Visitor(scenes.fresh(5, scenes.KITCHEN)).page.text


def test_a_cookie_of_junk_is_no_harm():
    visitor = newcomer(scenes.fresh())
    visitor.client.cookies[explained.NAME] = "nil.<b>." + "x" * 3000
    visitor.post(move="3")
    assert visitor.cookies[explained.NAME] == "nil.trick"


def test_nil_is_explained_before_a_newcomer_bids_it():
    (nil,) = newcomer(scenes.fresh()).page.find("button", value="nil")
    assert nil["data-confirm"].startswith(
        "Nil means winning no tricks at all. You gain or lose 100"
    )
    (nil,) = Visitor(scenes.fresh()).page.find("button", value="nil")
    assert "data-confirm" not in nil


def test_the_high_bids_are_folded_away_unless_a_hint_wants_one():
    def folded(page):
        opening, rare = re.search(
            r"<details([^>]*)>\s*<summary>\d(.*?)</det", page.html, re.S
        ).groups()
        return "open" not in opening and re.findall(r'value="(\d+)"', rare)

    assert folded(Visitor(scenes.fresh()).page) == [str(bid) for bid in range(6, 14)]
    high = scenes.find(lambda s: s.table.is_bidding and s.in_play.advice.move in ("6", "7"))
    assert not folded(Visitor(high).post(command="hint"))


@pytest.mark.parametrize(
    ("lesson", "has_bids", "has_scores"),
    [
        ("tricks", False, False),
        ("trumps", False, False),
        ("counting", True, False),
        ("contract", True, True),
    ],
)
def test_a_lessons_table_shows_only_what_has_been_taught(lesson, has_bids, has_scores):
    page = Visitor(path=f"/learn/{lesson}/").page
    plates = " ".join(re.findall(r'class="count steps".*?</p>', page.html, re.DOTALL))
    assert ("bid" in plates.lower()) == has_bids
    assert bool(page.find("button", **{"class": "scoreboard"})) == has_scores


@pytest.mark.parametrize(
    ("wanted", "prompt"),
    [
        (lambda s: s.view.legal and s.table.plays and not s.table.led, "Your lead"),
        (
            lambda s: s.table.led == "H" and s.view.legal[0][1] == "H" != s.view.cards[0][1],
            "Play a heart",
        ),
        (
            lambda s: s.table.led == "C" and all(card[1] != "C" for card in s.view.cards),
            "Play any card",
        ),
    ],
)
def test_the_prompt_says_what_may_be_played(wanted, prompt):
    assert f"Your seat {prompt} You" in Visitor(scenes.find(wanted)).page.text
