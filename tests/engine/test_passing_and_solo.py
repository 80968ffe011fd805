import json

import pytest

from game.bots import normal
from game.bots.turns import play_on
from game.engine.deals import MatchDeals
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.moves import IllegalMoveError
from game.engine.record import match_record
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.table import Phase
from game.engine.verify import verify
from tests.tables import table


def bid(bids, dealer=Seat.E, **rules):
    return Hand.start(bytes(32), Rules(**rules), dealer).replay(bids.split())


@pytest.mark.parametrize(
    ("rule", "bids", "givers"),
    [
        ("off", "nil 3 3 3", ""),
        ("one", "nil 3 3 3", "SN"),
        ("two", "3 3 nil 3", "NNSS"),
        ("one", "blind 3 3 3", "SN"),
        ("blind", "nil 3 3 3", ""),
        ("blind", "3 blind 3 3", "WWEE"),
        ("two", "nil 3 nil 3", ""),
        ("one", "3 nil nil 3", "WENS"),
        ("one", "nil 3 3 nil", "SNEW"),
    ],
)
def test_who_passes_and_in_what_order(rule, bids, givers):
    state = table(bids, pass_=rule)
    assert "".join(each.giver.name for each in state.exchange) == givers
    assert state.phase is (Phase.PASSING if givers else Phase.PLAYING)


def test_a_blind_bidder_sees_its_hand_and_the_partner_may_give_the_same_card_back():
    hand = bid("blind 3 3 3", pass_="one")
    card = hand.mover.cards[-1]
    assert len(hand.play(card).mover.legal) == 14
    after = hand.replay([card, card])
    assert (after.held, after.table.phase) == (hand.held, Phase.PLAYING)


def test_only_the_partners_see_a_pass():
    hand = bid("3 nil 3 3", pass_="one")
    card = hand.mover.cards[0]
    hand = hand.play(card)
    assert [hand.view(seat).passes for seat in SEATS] == [(None,), (card,), (None,), (card,)]
    assert card not in repr(hand.table)


@pytest.mark.parametrize(("deck", "club"), [("standard", "2C"), ("jokers", "3C")])
def test_whoever_holds_the_lowest_club_after_the_pass_must_lead_it(deck, club):
    holder = next(seat for seat in SEATS if club in bid("", deck=deck).held[seat])
    hand = bid("nil 3 3 3", holder.clockwise[3], deck=deck, first_lead="club", pass_="one")
    hand = hand.play(club)
    hand = hand.play(hand.mover.cards[-1])
    assert (hand.table.turn, hand.mover.legal) == (holder.clockwise[2], (club,))
    with pytest.raises(IllegalMoveError, match="of clubs leads the first trick"):
        hand.play(hand.mover.cards[0])


def test_solo_drops_the_rules_that_need_a_partner():
    wanted = {"failed_nil": "helps", "ten_for_200": "on", "pass_": "two", "teams": "solo"}
    for style in ("board", "suicide"):
        assert Rules(bidding=style, **wanted) == Rules(teams="solo")


@pytest.mark.parametrize(
    ("score", "is_open"), [((0, 20, 100, 0), True), ((1, 100, 100, 100), False)]
)
def test_in_solo_behind_means_behind_the_leader(score, is_open):
    assert table(teams="solo", nil="behind", score=score).may_bid_blind(Seat.S) is is_open


def record_of(rules):
    match, bots = Match.start(MatchDeals(bytes(32)), rules), dict.fromkeys(SEATS, normal.choose)
    while not (match := match._replace(hand=play_on(match.hand, bots))).is_over:
        match = match.next_hand()
    return match_record(match)


def test_a_solo_record_has_a_key_for_each_seat_and_verifies():
    record = verify(json.dumps(record_of(Rules(teams="solo", target="200"))).encode())
    assert list(record["hands"][0]["score"]) == list("SWNE")
    assert record["winner"] in Seat.__members__


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (lambda hand: hand["passes"].pop(), "hand 1: there must be 8 passes"),
        (lambda hand: hand.update(passes="AS"), "passes must be a list"),
        (lambda hand: hand["passes"].reverse(), "pass 1, .* not in your hand"),
        (lambda hand: hand.update(leader="X"), "hand 1: leader should be"),
    ],
)
def test_a_records_bad_passes_or_leader_are_named(tamper, complaint):
    record = record_of(Rules(target="200", bidding="suicide", pass_="two", first_lead="club"))
    verify(json.dumps(record).encode())
    tamper(record["hands"][0])
    with pytest.raises(ValueError, match=complaint):
        verify(json.dumps(record).encode())
