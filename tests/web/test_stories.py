"""What is said of a hand and of a match is true, and table talk keeps its manners."""

import re
from itertools import product

import pytest

from game.bots import easy
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.seats import Side
from game.engine.standing import Standing
from game.web.table.hand import first_row
from game.wording import talk
from game.wording.characters import REGULARS
from game.wording.names import Names
from game.wording.stories import hand_story, match_story
from tests import scenes
from tests.playouts import positions
from tests.tables import table

from .visitor import Visitor


def ended(bids, won, score=(0, 0), bags=(0, 0)):
    """The bids and tricks run from South."""
    return table(bids)._replace(standing=Standing(score, bags)).finished_with(won)


@pytest.mark.parametrize(
    ("hand", "line", "celebration"),
    [
        (ended("3 3 3 3", (3, 4, 3, 3)), "Your team makes its bid of 6, right on the nose.", ""),
        (
            ended("3 2 3 2", (4, 2, 4, 3), score=(0, 9)),
            "Your team makes its bid of 6 to pull ahead.",
            "",
        ),
        (ended("3 2 3 2", (4, 2, 4, 3)), "Your team makes its bid of 6 with 2 to spare.", ""),
        (ended("3 3 2 3", (4, 3, 3, 3)), "Your team makes its bid of 5 with 2 to spare.", ""),
        (
            ended("4 3 nil 3", (5, 4, 0, 4)),
            "Sam’s Nil is made, and your team makes its bid of 4.",
            "nil",
        ),
        (ended("3 4 3 4", (4, 3, 3, 3)), "They are set, and your team makes its bid of 6.", "set"),
        (ended("4 3 4 3", (3, 4, 3, 3)), "Your team is set, 2 tricks short.", ""),
        (ended("nil 5 3 5", (1, 4, 4, 4)), "Your Nil is sunk, but they are set.", ""),
        (
            ended("3 nil 3 4", (3, 1, 4, 5)),
            "Riley’s Nil is sunk, and your team makes its bid of 6.",
            "set",
        ),
        (
            ended("2 3 2 3", (4, 3, 3, 3), bags=(8, 0)),
            "10 bags cost you 100, but your team makes its bid of 4.",
            "",
        ),
        (
            ended("nil 6 5 nil", (0, 7, 6, 0)),
            "Jordan’s Nil is made, but your Nil is made too.",
            "nil",
        ),
        (ended("5 1 5 1", (7, 0, 6, 0)), "You and Sam take all 13 tricks.", "nil"),
        (
            ended("2 nil nil 3", (1, 0, 0, 12)),
            "Your team is set, 1 trick short, but Sam’s Nil is made.",
            "nil",
        ),
    ],
)
def test_a_hand_is_told_in_one_line(hand, line, celebration):
    assert hand_story(hand, Names()) == (line, celebration)


@pytest.mark.parametrize(
    ("hand", "line"),
    [
        (ended("4 3 nil 3", (5, 4, 0, 4), (406, 475)), "Sam’s Nil wins it from 69 behind."),
        (ended("4 3 nil 3", (5, 4, 0, 4), (480, 100)), "Your bid of 4 wins it by 459."),
        (ended("3 4 3 4", (4, 3, 3, 3), (450, 460)), "Setting them wins it from 10 behind."),
        (
            ended("3 3 3 3", (3, 4, 3, 3), (450, 460)),
            "So close: their bid of 6 wins it by just 11.",
        ),
        (ended("4 nil 3 4", (4, 0, 4, 5), (100, 400)), "Riley’s Nil wins it this time."),
        (
            ended("3 2 3 2", (3, 4, 3, 3), (450, 480), (0, 8)),
            "Handing them a bag penalty wins it from 30 behind.",
        ),
        (ended("nil 3 3 3", (1, 4, 4, 4), (450, 450)), "Sinking your Nil wins it this time."),
        (ended("3 3 nil 3", (4, 4, 1, 4), (450, 450)), "Sinking Sam’s Nil wins it this time."),
        (ended("4 3 4 2", (3, 4, 3, 3), (480, 460)), "Setting you and Sam wins it this time."),
        (
            ended("4 3 4 2", (3, 4, 3, 3), (100, 460)),
            "Their bid of 5 wins it this time. You were set on the last hand.",
        ),
    ],
)
def test_a_match_is_told_by_what_decided_it(hand, line):
    start = scenes.fresh().match
    match = Match(start.deals, start.hand._replace(table=hand), hand.standing)
    assert match_story(match, Names()).line == line


def test_a_lost_match_never_says_that_every_bid_was_made_if_a_nil_was_sunk():
    def always_nil(view):
        return "nil" if "nil" in view.legal else view.legal[-1]

    for number in range(6):
        match = scenes.finished(scenes.fresh(number), always_nil).match
        assert match.winner is Side.EW
        assert "every bid" not in match_story(match, Names()).line


def test_a_matchs_end_has_the_winners_faces_the_score_and_its_story():
    mode = scenes.PHASES["won"]()
    page, (ours, theirs) = Visitor(mode).page, mode.table.standing_after.score
    story = match_story(mode.match, Names()).line
    assert f"You and Sam win {ours} You & Sam {theirs} Riley & Jordan {story}" in page.text
    faces = re.search(r'class="winners".*?</div>', page.html, re.DOTALL)[0]
    assert re.findall(r'href="#(.*?)"', faces) == ["fS", "fN", "fN-glad"]


def test_there_are_80_short_lines_and_none_blames_the_player():
    lines = [line for voice in REGULARS.voices.values() for some in voice.values() for line in some]
    assert len(set(lines)) == len(lines) >= 80
    assert max(map(len, lines)) <= 40
    assert not [line for line in lines if re.search("you should|your fault|why did", line.lower())]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["standard", "solo"])
def test_talk_comes_twice_a_hand_at_most_and_solo_has_no_we(preset):
    visitor, said = Visitor(scenes.fresh(3, PRESETS[preset])), [[]]
    while "new" not in visitor.page.moves:
        moves = visitor.page.moves
        page = visitor.post(move="3" if "3" in moves else moves[0])
        if moves[0] == "next":
            said.append([])
        said[-1] += [cue["data-say"] for cue in page.find("i", **{"data-sound": "talk"})]
    assert 1 <= max(map(len, said)) <= 2
    assert sum(map(len, said)) > len(said) / 2
    assert preset != "solo" or not talk.OF_A_PARTNERSHIP.search(str(said))


def test_every_occasion_that_a_voice_has_lines_for_can_come(monkeypatch):
    met = set()
    monkeypatch.setattr(talk, "_remark", lambda table, occasion, voices: met.add(occasion.name))
    for rules, seed in product((PRESETS["standard"], PRESETS["solo"]), range(150)):
        *_, last = positions(rules, seed, easy.choose, whims=0.1 * (seed % 3))
        talk.during(last.table, {})
        talk.afterwards(last.table, {})
    written = {name for voice in REGULARS.voices.values() for name in voice}
    assert written == met


def test_good_news_and_bad_get_a_banner_each():
    """This trick sinks the player's Nil, and sets the opponents."""
    seed = "160bf6bed6aa8e892f087ecbdfc13a35ac20b326f490336ad33c3ce428e20d93"
    moves = (
        "nil,nil,7,6,7D,6D,9D,TD,KC,JC,TC,7C,AC,6C,9C,QC,5C,4C,3C,3S,JD,3D,8D,4D,QD,5D,AH,2D,"
        "KD,2S,QH,KH,AS,8S,7S,4S,8C,JH,2C,TS,AD,6S,5S,TH,9S,7H,9H,QS"
    )
    page = Visitor(path=f"/deal/{seed}/?dealer=W&moves={moves}").post(move="3H")
    assert all(page.find("span", **{"class": f"banner {tone}"}) for tone in ("good", "bad"))


def test_suits_stay_whole_whenever_two_rows_of_eight_hold_them():
    cards = tuple("abcdefghijklm")
    assert first_row([4, 4, 5, 0], (cards,), legal=cards) == 8
    assert first_row([2, 2, 9, 0], (cards,), legal=cards) == 6


@pytest.mark.parametrize(("least", "most", "is_shown"), [(1, 99, False), (100, 999, True)])
def test_face_down_is_on_show_only_when_100_behind(least, most, is_shown):
    def wanted(s):
        is_between_hands = s.table.is_over and not s.match.is_over
        return is_between_hands and least <= s.table.standing_after.behind(Side.NS) <= most

    button = Visitor(scenes.find(wanted)).page.labelled("Deal face down")
    assert ("on-request" not in button["class"]) == is_shown


def test_a_new_match_can_be_dealt_face_down_from_the_last_ones_end():
    assert Visitor(scenes.PHASES["won"]()).post(move="new-down").moves == ["look", "blind"]
