"""The normal player's pass: a Nil's worst cards go over, and the partner's lowest come back."""

from game.bots.counting import nil_chance
from game.engine.cards import Card
from game.engine.reading import Reading


def give(reading: Reading) -> Card:
    if reading.table.bid_nil(reading.seat):
        return worst_for_nil(reading)
    return min(reading.legal, key=lambda card: _worth_keeping(reading, card))


def worst_for_nil(reading: Reading) -> Card:
    """The card whose loss helps a Nil most. A second pass may finish what the first began."""

    def relief(card: Card) -> tuple[float, bool, int]:
        chance = nil_chance(without(reading, card))
        return round(chance, 3), reading.is_trump(card), reading.pack.height[card]

    if reading.sure_trumps:
        return reading.view.cards[-1]
    return max(reading.view.cards, key=relief)


def without(reading: Reading, card: Card) -> Reading:
    cards = tuple(each for each in reading.view.cards if each != card)
    return Reading(reading.view._replace(cards=cards))


def _worth_keeping(reading: Reading, card: Card) -> float:
    """A low card is safest in a suit that the Nil bidder has not just tried to be rid of."""
    is_unwanted = any(reading.suit(each) is reading.suit(card) for each in reading.view.received)
    height = reading.pack.height[card]
    return height + 20 * reading.is_trump(card) + is_unwanted + 0.2 * reading.length(card)
