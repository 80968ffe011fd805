"""Sam's card of conventions: what a human partner expects, wherever the cards are close."""

from game.engine.cards import SPADES, SUITS, Card, Cards, Suit
from game.engine.reading import Reading
from game.engine.seats import SEATS, Seat
from game.engine.table import Phase

HIGHEST_SPOT = 8  # the ten's height in a full suit; anything higher is too good to signal with


def conventional(reading: Reading) -> Cards:
    """The cards that a convention calls for, if one does."""
    if reading.table.phase is not Phase.PLAYING or not _is_a_plain_hunt(reading):
        return ()
    if reading.trick.cards:
        return starts_a_high_low(reading) or follows_low(reading)
    wanted = suits_being_trumped(reading) or suits_signalled(reading)
    return tuple(card for card in reading.legal if reading.suit(card) in wanted)


def _is_a_plain_hunt(reading: Reading) -> bool:
    table = reading.table
    has_a_nil = any(map(table.bid_nil, SEATS))
    wants_tricks = table.is_open(reading.side) or table.bids_itself
    return reading.partner is not None and wants_tricks and not has_a_nil


def _played_by(reading: Reading, seat: Seat | None, suit: Suit) -> list[Card]:
    """The seat's cards on the tricks that another has led in the suit."""
    tricks = (each for each in reading.table.tricks if reading.suit(each.cards[0]) is suit)
    return [card for each in tricks for who, card in each.plays[1:] if who is seat]


def _can_be_trumped_by_the_partner(reading: Reading) -> list[Suit]:
    """The side suits held, in which no opponent is known to be able to trump too."""
    if reading.is_void(reading.partner, SPADES):
        return []
    return [
        suit
        for suit in SUITS
        if suit is not SPADES and reading.held[suit]
        if not any(reading.may_trump(seat, suit) for seat in reading.opponents)
    ]


def suits_being_trumped(reading: Reading) -> list[Suit]:
    """By the partner, the last time that each was led."""
    return [
        suit
        for suit in _can_be_trumped_by_the_partner(reading)
        if any(map(reading.is_trump, _played_by(reading, reading.partner, suit)[-1:]))
    ]


def suits_signalled(reading: Reading) -> list[Suit]:
    """Where the partner has played a spot card and then a lower one, which shows just two."""

    def is_high_low(suit: Suit) -> bool:
        cards = _played_by(reading, reading.partner, suit)
        heights = [reading.pack.height[card] for card in cards if reading.suit(card) is suit]
        return len(cards) == len(heights) == 2 and HIGHEST_SPOT >= heights[0] > heights[1]

    return list(filter(is_high_low, _can_be_trumped_by_the_partner(reading)))


def starts_a_high_low(reading: Reading) -> Cards:
    """The higher of two spot cards, under the partner's winner in the suit's first round."""
    led, trick = reading.table.led, reading.trick
    cards = reading.held[led] if led and led is not SPADES else ()
    if len(cards) != 2 or reading.winners or not reading.held[SPADES]:
        return ()
    if not _is_a_plain_hunt(reading):
        return ()
    is_first_round = not any(reading.suit(each.cards[0]) is led for each in reading.table.tricks)
    is_spot = reading.pack.height[cards[-1]] <= HIGHEST_SPOT
    return cards[-1:] if is_first_round and is_spot and trick.winner is reading.partner else ()


def follows_low(reading: Reading) -> Cards:
    """With nothing that can win, the lowest, so that a high card always means something."""
    led = reading.table.led
    return reading.held[led][:1] if led and not reading.winners else ()
