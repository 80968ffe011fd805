"""A deal sent to a friend, and links as they arrive."""

import re
from urllib.parse import quote

import pytest

from game.engine.rules import PRESETS
from game.modes.practice import PracticeMode
from tests import scenes

from .test_security import cards_named
from .visitor import Visitor


def sent_from(ended):
    review = Visitor(path=ended.link.url("deal-review")).page
    return review.labelled("Share")["data-share"]


@pytest.mark.parametrize("preset", ["standard", "solo", "nil_pass"])
def test_a_friend_plays_the_same_cards_unspoilt_and_sends_a_result_back(preset):
    start = scenes.practice(PRESETS[preset])
    ended = scenes.finished(start.move("2"))
    friend = Visitor(path=sent_from(ended))
    assert "A friend sent you this deal" in friend.page.text
    assert cards_named(friend.page.html) == set(start.view.cards)
    friend.post(move="3")
    friend.open(friend.page.for_scripts("bookmark")["address"])
    theirs = friend.play_out_hand()
    assert "You Your friend Bid 3 2" in theirs.text
    assert "South bid 2" in Visitor(path=theirs.labelled("Your friend’s play")["href"]).page.text
    assert "you bid 3, and your friend bid 2." in theirs.text
    reply = theirs.labelled("Send my result")["data-share"]
    assert "You Your friend Bid 3 2" in friend.open(reply).text
    back = Visitor(path=reply).page
    assert "Send my result" not in back.text
    assert "You Your friend Bid 2 3" in back.text
    differences = [re.search(r"Ahead by (\S+) (\S+)", page.text) for page in (theirs, back)]
    assert differences[0].groups() == differences[1].groups()[::-1]
    assert back.progress == []


def test_the_first_card_where_two_plays_part_is_named():
    moments = list(scenes.moments(scenes.practice()))
    fork = next(each for each in moments[3:] if len(each.view.legal) > 1)
    other = next(card for card in fork.view.legal if card != scenes.next_move(fork))
    mine = scenes.finished(fork.move(other))
    page = Visitor(mine, path=sent_from(moments[-1])).page
    assert (
        f"Your first difference was at trick {len(fork.table.tricks) + 1}: you played the"
        in page.text
    )


def test_the_senders_own_link_is_no_contest_but_a_friend_can_make_the_same_moves():
    ended = scenes.finished(scenes.practice())
    link = sent_from(ended)
    assert "Your friend" not in Visitor(ended, path=link).page.text
    retry = scenes.finished(ended.move("new").move("13"))
    assert "Your friend" not in Visitor(ended, retry, path=sent_from(retry)).page.text
    friend = Visitor(path=link)
    for moment in list(scenes.moments(scenes.practice()))[:-1]:
        friend.post(move=scenes.next_move(moment))
    assert "very same moves" in friend.open(link).text


def test_a_friend_is_offered_the_blind_nil_that_the_sender_bid():
    ended = scenes.finished(
        PracticeMode.begin(scenes.practice().link, face_down=True).move("blind")
    )
    friend = Visitor(path=sent_from(ended))
    assert (friend.page.moves, friend.page.dimmed) == (["look", "blind"], [])
    assert len(friend.open(friend.post(move="look").action).dimmed) == 13
    assert "You Your friend Bid 3 blind Nil" in friend.play_out_hand().text


@pytest.mark.parametrize("log", ["3333ab", "<b>x</b>", "3333" + "a" * 52, "cut-short", "a-b"])
def test_a_damaged_result_tells_nothing_of_the_cards_and_is_explained_at_the_end(log):
    visitor = Visitor(path=f"/daily/2020-01-01/?sent={quote(log)}")
    assert "A friend sent you this deal" in visitor.page.text
    assert "nothing to compare" in visitor.play_out_hand().text


def test_a_friends_play_is_offered_only_if_it_is_whole_and_leads_back_to_the_deal():
    invitation = scenes.finished(scenes.practice()).link.invitation()
    visitor = Visitor(path=invitation)
    table = visitor.page.action
    assert visitor.open(visitor.page.labelled("Peek at theirs")["href"]).links[0] == table
    assert "Peek at theirs" not in Visitor(path=invitation[:-5]).page.text


def test_a_shared_review_is_about_someone_else():
    ended = scenes.finished(scenes.practice(), lambda view: view.legal[-1])
    own = Visitor(path=ended.link.url("deal-review")).page
    shared = Visitor(path=own.labelled("Share")["data-share"]).page.labelled("Peek at theirs")[
        "href"
    ]
    assert "You bid 13" in own.text
    assert not re.search("[2-9TJQKA][DCHS],", shared)
    for step in range(14):
        text = Visitor(path=f"{shared}&trick={step}").page.text
        assert "South bid 13" in text
        about_the_hand = text.partition("That did not get")[0].replace("Your friend is South", "")
        assert not re.search(r"\b[Yy]our?\b", about_the_hand), step


MANGLINGS = {
    "escaped": lambda link: link.replace("&", "&amp;"),
    "escaped twice": lambda link: link.replace("&", "&amp;amp;"),
    "escaped and encoded": lambda link: link.replace("&", "&amp%3B"),
    "encoded whole": lambda link: "?".join(quote(part) for part in link.split("?")),
    "commas encoded twice": lambda link: link.replace(",", "%252C"),
    "wrapped": lambda link: link.replace("so", "s%0D%0Ao"),
    "full stop": lambda link: f"{link}.",
    "brackets": lambda link: f"{link}),",
    "quotes": lambda link: f"{link}%E2%80%9D",
    "tracked": lambda link: f"{link}&utm_source=chat&fbclid=a-b_c",
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_a_mangled_link_opens_the_same_game(mangle):
    ended = scenes.finished(scenes.practice(PRESETS["solo"]))
    link = f"{ended.link.url(moves=0)}&score=1,2,3,4"
    assert Visitor(path=mangle(link)).page.action == Visitor(path=link).page.action
    review = Visitor(path=mangle(f"{ended.link.url('deal-review')}&trick=3")).page
    assert "aria-current" in review.find("a", id="to-3")[0]


def test_punctuation_after_a_plain_address_is_dropped():
    assert Visitor(path="/puzzles/11/).").page.action == "/puzzles/11/"


@pytest.mark.parametrize("path", ["/stats.", "/daily.", "/daily/2026-12-01)."])
def test_a_link_that_lost_its_slash_and_gained_a_full_stop_opens(path):
    assert Visitor(path=path).response.status_code == 200
