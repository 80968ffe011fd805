"""Moves that cost a partner's trust, whatever they do to the score."""

from game.engine.cards import SPADES
from game.engine.moves import NILS, Moves
from game.engine.reading import Reading
from game.engine.seats import SEATS


def presentable(reading: Reading) -> Moves:
    """The legal moves less the plain blunders. There is always one."""
    blunders = _bidding_blunders(reading) if reading.table.is_bidding else _blunders(reading)
    return tuple(move for move in reading.legal if move not in blunders) or reading.legal


def _bidding_blunders(reading: Reading) -> Moves:
    holds_top_trump = reading.pack.suits[SPADES][-1] in reading.view.cards
    return NILS if holds_top_trump or reading.table.bid_nil(reading.partner) else ()


def _blunders(reading: Reading) -> Moves:
    """Only the last seat knows for certain what its card will do."""
    table, winners = reading.table, reading.winners
    if reading.still_to_play or not winners:
        return ()
    ahead = reading.trick.winner
    if table.on_nil(reading.seat):
        return winners
    if table.on_nil(ahead):
        if ahead is reading.partner:
            return reading.losers
        return winners if reading.needs <= 0 else ()
    if any(map(table.bid_nil, SEATS)) or not 0 < reading.needs <= table.tricks_left:
        return ()
    if ahead is reading.partner:
        return winners if reading.suit(winners[0]) is not reading.suit(reading.trick.best) else ()
    if 2 * reading.needs < table.tricks_left:
        return ()
    dearer = tuple(card for card in winners if not reading.touching(winners[0], card))
    return dearer + (reading.losers if reading.needs == table.tricks_left else ())
