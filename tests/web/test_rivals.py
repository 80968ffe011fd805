"""The ladder's pairs at the table, the feats, and what a match leaves in the browser."""

from html import unescape

import pytest

from game.bots.rivals import PAIRS
from game.coach.feats import FinishedHand, earned
from game.coach.outcome import Outcome
from game.engine.rules import PRESETS
from game.engine.seats import YOU, Side
from game.engine.standing import Standing
from game.wording.names import Names
from tests import scenes
from tests.tables import table

from .visitor import Visitor


def kinds(page, kind):
    return [entry for entry in page.progress if entry["kind"] == kind]


@pytest.mark.parametrize("level", ["grabbers", "aces"])
def test_everything_calls_the_rivals_by_their_own_names(level):
    visitor = Visitor(scenes.fresh(level=level))
    assert PAIRS[level].habit in visitor.page.text
    shown = visitor.page.html + visitor.post(command="hint").html + visitor.play_out_hand().html
    link = kinds(visitor.page, "history")[0]["hands"][0]["link"]
    shown += "".join(visitor.get(path).text for path in ("/", "/scores/", "/review/1/", link))
    assert all(name in shown for name in PAIRS[level].names)
    others = [name for pair in PAIRS.values() if pair.level != level for name in pair.names]
    assert [name for name in ("Riley", "Jordan", *others) if name in shown] == []


def test_the_ladder_deals_any_pair():
    visitor = Visitor(path="/rivals/")
    assert all(pair.habit in visitor.page.text for pair in PAIRS.values())
    visitor.open(visitor.page.link("level=hunters"))
    assert "Hawk and Imani" in visitor.post(level="hunters").text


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


def feats(bids, won, score=(0, 0), level="normal", assisted=True, **rules):
    """Of a hand with its bids and tricks from South. The cards are a real hand's."""
    match = scenes.PHASES["summary"]().match
    end = table(bids, **rules)._replace(
        standing=Standing(score, (0, 0)), tricks=match.hand.table.tricks
    )
    hand = match.hand._replace(table=end.finished_with(won))
    finished = FinishedHand(
        Outcome(hand, Names(), level=level), match._replace(hand=hand), assisted
    )
    return set(earned(finished)) - {"tightrope", "ruffs", "last_gasp"}


@pytest.mark.parametrize(
    ("bids", "won", "expected"),
    [
        ("3 3 3 3", (4, 3, 3, 3), set()),
        ("3 3 3 3", (3, 4, 3, 3), {"nose"}),
        ("blind 3 4 3", (0, 4, 5, 4), {"nil", "blind"}),
        ("nil 3 4 3", (1, 4, 4, 4), set()),
        ("4 nil nil 4", (6, 1, 0, 6), {"cover", "sink", "cover_and_sink"}),
        ("4 blind 2 6", (5, 1, 4, 3), {"sink", "sink_blind", "set", "rout", "double"}),
        ("7 1 3 1", (9, 0, 4, 0), {"seven", "ten", "boston", "set"}),
        ("nil 6 nil 6", (1, 5, 2, 5), set()),
        ("5 5 5 5", (3, 4, 3, 3), set()),
    ],
)
def test_the_feats_of_a_hand(bids, won, expected):
    assert feats(bids, won, floor="off") == expected


def test_the_feats_of_a_win():
    close = {"bids": "3 3 3 3", "won": (4, 3, 3, 3), "score": (450, 445)}
    assert "photo" in feats(**close)
    assert "top_rung" not in feats(**close, level="aces")
    assert "top_rung" in feats(**close, level="aces", assisted=False)
    assert "comeback" in feats("blind 3 4 3", (0, 2, 9, 2), score=(270, 480))


def cards_played(table):
    return [card for trick in table.tricks for seat, card in trick.plays if seat is YOU]


def ruffs(table):
    won = [trick for trick in table.tricks if trick.winner is YOU]
    return [trick for trick in won if trick.best[1] == "S" != trick.cards[0][1]]


@pytest.mark.parametrize(
    ("name", "is_shown"),
    [
        ("tightrope", lambda t: t.on_nil(YOU) and any(card[0] == "A" for card in cards_played(t))),
        ("ruffs", lambda t: len(ruffs(t)) >= 3 and t.needs(Side.NS) <= 0),
        ("last_gasp", lambda t: t.tricks[-1].winner is YOU and t.needs(Side.NS) == 0),
    ],
)
def test_a_feat_of_the_cards_is_earned_by_the_hands_that_show_it(name, is_shown):
    earning = scenes.find(lambda s: s.table.is_over and is_shown(s.table))
    plain = scenes.find(lambda s: s.table.is_over and not is_shown(s.table))
    assert name in earning.feats
    assert name not in plain.feats


def test_a_feat_links_to_the_hand_that_earned_it():
    mode = scenes.find(lambda s: s.table.is_over and "cover" in s.feats)
    visitor = Visitor(mode)
    feat = next(entry for entry in kinds(visitor.page, "feat") if entry["id"] == "cover")
    assert mode.in_play.hand.seed.hex() in feat["link"]
    assert visitor.get(feat["link"]).status_code == 200
