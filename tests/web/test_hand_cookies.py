"""Each single hand has a cookie of its own, and nothing crowds another out."""

from datetime import date

import pytest
from django.utils.timezone import localdate

from game.modes.daily import DailyMode
from tests import scenes

from .visitor import Visitor

DAY = 24 * 60 * 60


def link(number):
    return f"/deal/{number:064}/?dealer=E&level=normal"


def begin(visitor, address):
    visitor.post(move=visitor.open(address).moves[1])
    return visitor.position


def written(visitor):
    """The path and the days of the one hand's cookie that the reply set."""
    (cookie,) = (each for each in visitor.response.cookies.values() if each["path"] != "/")
    return cookie["path"], cookie["max-age"] // DAY


@pytest.mark.parametrize("path", [f"/deal/{1:064}/", "/daily/2020-01-01/"])
def test_a_cookie_goes_only_to_its_hand_and_expires_soon_after_the_end(path):
    visitor = Visitor(path=path)
    visitor.post(move="3")
    assert written(visitor) == (path, 90)
    visitor.play_out_hand()
    assert written(visitor) == (path, 7)


def test_any_number_of_hands_can_be_half_played_and_each_has_its_own_label():
    visitor, positions, bookmarks = Visitor(), {}, []
    for number in range(1, 13):
        for address in (link(number), f"/daily/2020-01-{number:02}/"):
            positions[address] = begin(visitor, address)
            bookmarks.append(visitor.page.for_scripts("bookmark"))
    assert {
        each["address"]: visitor.open(each["address"]).hidden["position"] for each in bookmarks
    } == positions
    assert (
        len({each["label"] for each in bookmarks}) == len({each["id"] for each in bookmarks}) == 24
    )
    assert visitor.play_out_hand().for_scripts("bookmark") == {
        "id": bookmarks[-1]["id"],
        "day": "2020-01-12",
    }


def test_every_friends_deal_keeps_its_comparison():
    visitor = Visitor()
    sent = [scenes.finished(DailyMode.begin(date(2020, 1, day))) for day in range(1, 6)]
    for each in sent:
        begin(visitor, each.link.invitation())
    for each in sent:
        visitor.open(each.address)
        assert "You Your friend" in visitor.play_out_hand().text


def test_the_first_result_against_a_friend_stands_through_any_retries():
    invitation = scenes.finished(scenes.practice()).link.invitation()
    visitor = Visitor(path=invitation)
    review = visitor.play_out_hand().link("/review/")
    position, result = visitor.position, visitor.page.labelled("Send my result")["data-share"]
    assert written(visitor)[1] == 90
    begin(visitor, visitor.open(review).labelled("Play this deal from the start")["href"])
    visitor.play_out_hand()
    for trick in range(1, 11):
        retry = visitor.open(f"{review}&trick={trick}").labelled("Play from here")["href"]
        visitor.post(move=visitor.open(retry).moves[0])
    assert len(visitor.client.scoped) == 2
    assert visitor.open(invitation).hidden["position"] == position
    assert visitor.page.labelled("Send my result")["data-share"] == result


@pytest.mark.parametrize("start", [scenes.practice, lambda: DailyMode.begin(localdate())])
def test_a_retry_replaces_the_last_one_only_with_a_move_and_says_so_first(start):
    ended = scenes.finished(start())
    visitor = Visitor(ended, path=ended.address)
    position = begin(visitor, ended.link.again())
    for page in (visitor.open(ended.link.again(4)), visitor.post(command="dismiss")):
        assert page.for_scripts("bookmark") is None
    visitor.open(ended.address)
    last_retry = visitor.post(move="new").labelled("Continue it")["href"]
    assert visitor.open(last_retry).hidden["position"] == position
    visitor.open(ended.link.again())
    assert "partway through" not in visitor.post(move="5").text
    assert visitor.open(last_retry).hidden["position"] != position


def test_a_retry_that_has_lost_its_cookie_leaves_the_list():
    visitor = Visitor()
    begin(visitor, f"{link(1)}&again")
    listed = visitor.page.for_scripts("bookmark")
    assert Visitor(path=listed["address"]).page.for_scripts("bookmark") == {"id": listed["id"]}


def test_a_hint_before_a_retrys_first_move_still_counts_as_help():
    visitor = Visitor(path=f"{link(1)}&again")
    assert "used a hint" not in visitor.page.text
    assert "used a hint" in visitor.open(visitor.post(command="hint").action).text


@pytest.mark.parametrize("address", [link(1), f"{link(1)}&retry", "/daily/2020-01-01/"])
def test_play_under_a_wrong_key_loses_neither_a_hand_nor_its_place_in_the_list(settings, address):
    visitor, key = Visitor(), settings.SECRET_KEY
    position, listed = begin(visitor, address), visitor.page.for_scripts("bookmark")
    settings.SECRET_KEY = "another key"
    visitor.open(address)
    assert visitor.play_out_hand().for_scripts("bookmark")["id"] != listed["id"]
    settings.SECRET_KEY = key
    assert visitor.open(address).hidden["position"] == position


def test_a_damaged_cookie_deals_afresh():
    visitor = Visitor()
    fresh = visitor.open(link(1)).hidden["position"]
    begin(visitor, link(1))
    visitor.client.scoped = {name: value[:-2] for name, value in visitor.client.scoped.items()}
    assert visitor.open(link(1)).hidden["position"] == fresh


@pytest.mark.parametrize("name", ["daily-a b", "daily-2020-01-01", "practice-", "spades-reset"])
@pytest.mark.parametrize("path", ["/", "/daily/2020-01-01/", "/daily/calendar/", link(1)])
def test_a_stray_cookie_is_ignored(client, name, path):
    assert client.get(path, headers={"Cookie": f"{name}=junk"}).status_code == 200
