"""While a date is today anywhere, nothing that is shared reveals its cards."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from game.engine.log import to_log
from game.modes.daily import DailyMode
from tests import scenes

from .test_security import cards_named
from .visitor import Visitor

LOCKED = "Play that deal in this browser first"


@pytest.fixture
def ended():
    return scenes.finished(DailyMode.begin(timezone.localdate()))


def shared_from(page):
    return [attrs["data-share"] for _, attrs in page.elements if "data-share" in attrs]


def everything_to_share(ended):
    """What the buttons share and the address bar shows: after the deal, a retry and a friend's."""
    friends = scenes.finished(DailyMode.begin(ended.day).move("1")).link.invitation()
    visitor, found = Visitor(ended, path=ended.address), []
    for address in (ended.address, friends, ended.link.again(4)):
        visitor.open(address)
        summary = visitor.play_out_hand()
        review = summary.link("/review/")
        found += [summary.action, *shared_from(summary), review]
        found += [*shared_from(visitor.open(review)), visitor.page.link("again")]
    with_the_seed = ended.link._replace(day=None).url("deal-review")
    return found + shared_from(visitor.open(with_the_seed))


def test_no_address_holds_a_card_or_shows_one_to_someone_who_has_not_played(ended):
    addresses = everything_to_share(ended)
    assert len(set(addresses)) > 10
    for address in addresses:
        assert address.startswith(ended.address)
        assert ended.in_play.hand.seed.hex() not in address
        assert to_log(ended.in_play.hand)[4:10] not in address
        assert not re.search("[2-9TJQKA][DCHS],", address)
        assert cards_named(Visitor(path=address).page.html) <= set(ended.start.hand.held[0])


def test_a_shared_review_opens_once_the_reader_has_played_or_the_day_is_over(ended, monkeypatch):
    shared = ended.start.review_of(ended.link.log)
    friend = Visitor(path=shared)
    assert LOCKED in friend.page.text
    friend.open(friend.page.labelled("Play the deal")["href"])
    friend.post(move="13")
    assert LOCKED in friend.get(shared).text
    friend.play_out_hand()
    assert f"South bid {ended.table.bids[0]}" in friend.open(shared).text
    assert "You bid 13" in friend.open(f"{ended.address}review/").text
    later = timezone.now() + timedelta(days=2)
    monkeypatch.setattr("django.utils.timezone.now", lambda: later)
    assert f"South bid {ended.table.bids[0]}" in Visitor(path=shared).page.text
    assert Visitor(path=shared.replace("moves=", "moves=x")).response.status_code == 404


@pytest.mark.parametrize("is_masked", [True, False], ids=["today's link", "a link from 1.2"])
def test_the_friends_result_counts_and_the_reply_reads_rightly_to_both(ended, is_masked):
    plain = f"{ended.address}?sent={to_log(ended.in_play.hand)}"
    friend = Visitor(path=ended.link.invitation() if is_masked else plain)
    friend.post(move="13")
    summary, bid = friend.play_out_hand(), ended.table.bids[0]
    assert summary.progress[0]["kind"] == "daily"
    reply = summary.labelled("Send my result")["data-share"]
    assert f"You Your friend Bid 13 {bid}" in friend.open(reply).text
    assert f"You Your friend Bid {bid} 13" in Visitor(ended, path=reply).page.text


def test_two_plays_that_begin_alike_are_masked_differently(ended):
    *_, fork, _, _ = (
        s for s in scenes.moments(DailyMode.begin(ended.day)) if len(s.view.legal) > 1
    )
    other = next(card for card in fork.view.legal if card != scenes.next_move(fork))
    link = scenes.finished(fork.move(other)).link
    assert to_log(link.hand)[:8] == to_log(ended.in_play.hand)[:8]
    assert link.log[:4] != ended.link.log[:4]
