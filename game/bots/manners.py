"""Moves that cost a partner's trust, whatever they do to the score."""

from game.engine.cards import Cards
from game.engine.moves import NIL, NILS, NUMBERS, Moves
from game.engine.reading import Reading
from game.engine.seats import SEATS

SLACK_ABOVE = 10  # a side that has bid this much may keep sure tricks in hand, for safety


def presentable(reading: Reading) -> Moves:
    """The legal moves less the plain blunders. There is always one."""
    blunders = _blunders(reading)
    return tuple([move for move in reading.legal if move not in blunders]) or reading.legal


def _blunders(reading: Reading) -> Moves:
    table = reading.table
    if table.is_bidding:
        return () if table.is_team_bidding else _bidding_blunders(reading)
    if not reading.winners:
        return ()
    if table.on_nil(reading.seat):
        is_ruffing = reading.suit(reading.winners[0]) is not table.led
        return reading.winners if is_ruffing or not reading.still_to_play else ()
    if not reading.still_to_play:
        return _last_seat_blunders(reading)
    return reading.winners if _partner_has_the_top_card(reading) else ()


def _bidding_blunders(reading: Reading) -> Moves:
    table, sure = reading.table, reading.sure_trumps
    least = min(sure, max(SLACK_ABOVE, sure) - table.contract(reading.side))
    hopeless = reading.partner_bid_nil or sure > table.rules.cards_passed(NIL)
    return NUMBERS[: max(least - 1, 0)] + (NILS if hopeless else ())


def _partner_has_the_top_card(reading: Reading) -> bool:
    """In a side suit that the last seat may still follow, with the contract still to make."""
    best = reading.trick.best
    suit = reading.suit(best)
    return (
        reading.trick.winner is reading.partner
        and reading.suit(reading.winners[0]) is not suit
        and reading.is_boss(best)
        and not reading.is_void(reading.seat.left, suit)
        and _is_a_plain_fight(reading)
    )


def _last_seat_blunders(reading: Reading) -> Cards:
    """The last seat knows for certain what its card will do."""
    table, winners, ahead = reading.table, reading.winners, reading.trick.winner
    if table.on_nil(ahead):
        if ahead is reading.partner:
            return reading.losers
        return () if _is_dearer_than_the_nil(reading) else winners
    if not table.bags_count and ahead is not reading.partner and _has_no_nil(reading):
        return reading.losers
    if not _is_a_plain_fight(reading):
        return ()
    if ahead is reading.partner:
        return winners if reading.suit(winners[0]) is not reading.suit(reading.trick.best) else ()
    if 2 * reading.needs < table.tricks_left:
        return ()
    dearer = tuple(card for card in winners if not reading.touching(winners[0], card))
    return dearer + (reading.losers if reading.needs == table.tricks_left else ())


def _is_dearer_than_the_nil(reading: Reading) -> bool:
    """Whether ducking would lose a contract that is worth more than the Nil now winning."""
    table = reading.table
    nil = table.rules.stake(table.bids[reading.trick.winner])
    return reading.needs == table.tricks_left and table.swing(reading.side) >= 2 * nil


def _has_no_nil(reading: Reading) -> bool:
    return not any(map(reading.table.bid_nil, SEATS))


def _is_a_plain_fight(reading: Reading) -> bool:
    table = reading.table
    return _has_no_nil(reading) and (table.is_open(reading.side) or table.bids_itself)
