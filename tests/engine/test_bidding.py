import pytest

from game.engine.rules import Rules
from game.engine.seats import Seat
from tests.tables import table, view

THREE_SPADES, NO_SPADES = "2C 3S 4S 5S", "2C"


def upward(low):
    return [str(bid) for bid in range(low, 14)]


@pytest.mark.parametrize(
    ("rules", "cards", "earlier", "offered"),
    [
        ({}, THREE_SPADES, "13 13 13", ["nil", *upward(1)]),
        ({"nil": "off"}, THREE_SPADES, "", upward(1)),
        ({"bidding": "board"}, THREE_SPADES, "", ["nil", *upward(1)]),
        ({"bidding": "board"}, THREE_SPADES, "1 5", upward(3)),
        ({"bidding": "board"}, THREE_SPADES, "3 5", upward(1)),
        ({"bidding": "board"}, THREE_SPADES, "nil 5", upward(4)),
        ({"bidding": "board"}, THREE_SPADES, "4 5", ["nil", *upward(1)]),
        ({"bidding": "whiz"}, THREE_SPADES, "", ["nil", "3"]),
        ({"bidding": "whiz", "nil": "off"}, NO_SPADES, "", ["nil"]),
        ({"bidding": "mirror"}, THREE_SPADES, "", ["3"]),
        ({"bidding": "mirror", "nil": "off"}, NO_SPADES, "nil 4", ["nil"]),
        ({"bidding": "suicide"}, THREE_SPADES, "", ["nil", *upward(4)]),
        ({"bidding": "suicide"}, THREE_SPADES, "nil 4", upward(4)),
        ({"bidding": "suicide", "nil": "off"}, THREE_SPADES, "4 4", ["nil"]),
    ],
)
def test_the_bids_on_offer_and_a_reason_when_they_are_narrowed(rules, cards, earlier, offered):
    offer = view(cards, earlier, **rules).offer
    assert list(offer.bids) == offered
    assert bool(offer.why) == (len(offered) < 14)


@pytest.mark.parametrize(
    ("setup", "earlier", "is_open"),
    [
        ({}, "", True),
        ({}, "3", False),
        ({"nil": "behind", "score": (0, 99)}, "", False),
        ({"nil": "behind", "score": (0, 100)}, "", True),
        ({"nil": "plain"}, "", False),
        ({"nil": "off"}, "", False),
        ({"bidding": "whiz"}, "", False),
        ({"bidding": "board", "dealer": "W"}, "3 3", False),
        ({"bidding": "board", "dealer": "W"}, "4 3", True),
    ],
)
def test_when_south_may_bid_blind(setup, earlier, is_open):
    assert table(earlier, **setup).may_bid_blind(Seat.S) is is_open


def test_an_unknown_rule_or_value_is_named():
    with pytest.raises(ValueError, match="deck must be one of standard, jokers"):
        Rules.parse({"deck": "tarot"})
    with pytest.raises(ValueError, match="no rule called 'kitty'"):
        Rules.parse({"kitty": "on"})
