import pytest

from game.engine.events import events
from game.engine.moves import IllegalMoveError, UnreadableMoveError
from game.engine.reading import Reading
from game.engine.rules import Rules
from game.engine.seats import Seat
from tests.tables import table, view

BIDS = "3 3 3 3 "


def legal(*args, **kwargs):
    return " ".join(view(*args, **kwargs).legal)


def test_a_hand_sorts_diamonds_clubs_hearts_spades_ascending():
    assert view("AS 2S KH TC 9C 3D").cards == ("3D", "9C", "TC", "KH", "2S", "AS")


def test_a_player_follows_suit_if_able():
    assert legal("2C 4H 9H AS", BIDS + "KH") == "4H 9H"


def test_a_player_who_cannot_follow_plays_anything_even_on_the_first_trick():
    assert legal("2C AS", BIDS + "KH") == "2C AS"


def test_spades_are_not_led_until_broken():
    assert legal("2C AS", BIDS) == "2C"
    assert legal("2C AS", BIDS + "KH 2S 3H 4H") == "2C AS"
    assert legal("2C AS", BIDS, lead="any") == "2C AS"


def test_a_forced_spade_lead_breaks_spades():
    assert legal("2S AS", BIDS) == "2S AS"
    assert table(BIDS + "2S").broken


@pytest.mark.parametrize(
    ("deck", "trick", "winner"),
    [
        ("standard", "9H KH AD 2H", "W"),
        ("standard", "AH 2S 3S KH", "N"),
        ("jokers", "AS LJ BJ 2S", "N"),
        ("jokers", "2S AS 3S 4S", "W"),
        ("jokers", "AH AS KH LJ", "E"),
        ("deuce_high", "AS 2S KS 3S", "W"),
        ("deuce_high", "2S LJ AS 3S", "W"),
        ("deuces", "AD 2D KD 2S", "W"),
        ("deuces", "2D AS LJ 2S", "N"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(deck, trick, winner):
    state = table(BIDS + trick, deck=deck)
    assert state.tricks[0].winner is state.turn is Seat[winner]


@pytest.mark.parametrize(
    ("deck", "out"), [("jokers", "2C 2D"), ("deuce_high", "2C 2D"), ("deuces", "2C 2H")]
)
def test_two_deuces_make_room_for_the_jokers(deck, out):
    assert set(Rules().pack.cards) ^ set(Rules(deck=deck).pack.cards) == {"BJ", "LJ", *out.split()}


@pytest.mark.parametrize("trump", ["BJ", "LJ", "2D", "2S"])
def test_a_promoted_card_is_a_spade_for_all_purposes(trump):
    assert table(BIDS + f"KH {trump}", deck="deuces").broken
    assert legal(f"3C {trump}", BIDS, deck="deuces") == "3C"
    assert legal(f"3C {trump}", BIDS + "5S", deck="deuces") == trump
    assert legal("3D 3S", BIDS + trump, deck="deuces") == "3S"
    assert legal(f"3C 3S {trump}", deck="deuces", bidding="whiz") == "nil 2"
    assert view(f"{trump} AS 3D", deck="deuces").cards[-1] == trump


def test_the_promoted_two_of_diamonds_is_no_diamond():
    assert legal("2D 5D 3C", BIDS + "KD", deck="deuces") == "5D"
    assert legal("2D 3C", BIDS + "KD", deck="deuces") == "3C 2D"


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        (BIDS + "KH", "2C", "You must follow suit, so play one of your hearts"),
        (BIDS, "AS", "Spades are not broken yet"),
        (BIDS, "KD", "not in your hand"),
        (BIDS, "4", "The bidding is over"),
        ("", "2C", "Bid first"),
        ("", "blind", "once you have seen your cards"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        view("2C 4H AS", moves).check(move)


@pytest.mark.parametrize("move", ["", "14", "0", "1S", "as"])
def test_an_unreadable_move_is_a_different_error(move):
    with pytest.raises(UnreadableMoveError):
        view("2C").check(move)


def test_events_come_in_order():
    happened = events(table("1 nil 1 12"), ["KH", "2S", "3H", "4H", "2C", "AC", "3C", "4C"])
    assert [f"{event.kind} {event.seat.name}" for event in happened if event.kind != "card"] == [
        "broken W",
        "trick W",
        "sunk W",
        "trick N",
        "set W",
    ]


ALL_TRUMPS_GONE = BIDS + "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2D 3D 4D"


@pytest.mark.parametrize(
    ("cards", "moves", "settled"),
    [
        ("8H 9H", BIDS, False),  # equals, but the others may answer each differently
        ("8H TH", BIDS, False),
        ("KS AS", BIDS, True),
        ("KS AS", BIDS + "9H", True),
        ("QS AS", BIDS, False),
        ("AC AH", BIDS, False),
        ("AC AH", ALL_TRUMPS_GONE, True),
        ("AC KH", ALL_TRUMPS_GONE, False),
        ("AC AH", ALL_TRUMPS_GONE + " 5D", False),
    ],
)
def test_a_seat_takes_the_rest_only_with_sure_winners_in_any_order(cards, moves, settled):
    assert Reading(view(cards, moves)).takes_the_rest is settled
