"""Moves that cost a partner's trust, whatever they do to the score."""

from game.engine.cards import SPADES, Cards
from game.engine.moves import NIL, NILS, NUMBERS, TRICKS_BID, Move, Moves
from game.engine.projection import Projection, may_end_now, wins_by_making
from game.engine.reading import Reading
from game.engine.seats import SEATS
from game.engine.table import Phase

from .counting import plain_count

SLACK_ABOVE = 10  # a side that has bid this much may keep sure tricks in hand, for safety


def sensible_moves(reading: Reading) -> Moves:
    """The legal moves less the plain blunders. There is always one."""
    blunders = _blunders(reading)
    return tuple([move for move in reading.legal if move not in blunders]) or reading.legal


def _blunders(reading: Reading) -> Moves:
    table = reading.table
    if table.is_bidding:
        return _bidding_blunders(reading)
    if table.phase is Phase.PASSING:
        return _passing_blunders(reading)
    return _trick_blunders(reading) + _aces_thrown_away(reading) + _honors_dropped(reading)


def _passing_blunders(reading: Reading) -> Cards:
    """A Nil never keeps the top spade."""
    *others, highest = reading.legal
    is_doomed = reading.table.bid_nil(reading.seat) and highest == reading.pack.suits[SPADES][-1]
    return tuple(others) if is_doomed else ()


def _aces_thrown_away(reading: Reading) -> Cards:
    """As discards, while the contract still needs tricks and a plain card could go instead."""
    table = reading.table
    discards = [card for card in reading.losers if reading.suit(card) not in (table.led, SPADES)]
    is_short = table.is_open(reading.side) and not table.bid_nil(reading.seat)
    aces = tuple(card for card in discards if card[0] == "A")
    return aces if table.led and is_short and len(aces) < len(discards) else ()


def _honors_dropped(reading: Reading) -> Cards:
    """Keep a king or queen off a lost trick, while the bid needs a good share of what is left."""
    table = reading.table
    is_pressed = table.is_open(reading.side) and 3 * reading.needs >= table.tricks_left
    has_other_plans = reading.wins_only_bags or any(map(table.on_nil, SEATS))
    if not table.led or not is_pressed or has_other_plans:
        return ()
    under = reading.pack.of_suit(reading.losers, table.led)
    return tuple(c for c in under if c[0] in "KQ" and not reading.touching(c, under[0]))


def _trick_blunders(reading: Reading) -> Cards:
    table = reading.table
    if not reading.winners:
        return ()
    if table.on_nil(reading.seat):
        is_ruffing = reading.suit(reading.winners[0]) is not table.led
        return reading.winners if is_ruffing or not reading.still_to_play else ()
    if not reading.still_to_play:
        return _last_seat_blunders(reading)
    return reading.winners if _partner_has_the_top_card(reading) else ()


def _bidding_blunders(reading: Reading) -> Moves:
    too_low = () if reading.table.is_team_bidding else _underbids(reading)
    is_hopeless = reading.sure_trumps > reading.table.rules.cards_passed(NIL)
    nils = NILS if is_hopeless or reading.partner_bid_nil else ()
    numbers = [bid for bid in reading.legal if bid in NUMBERS and bid not in too_low]
    return too_low + nils + _needless_risks(reading, numbers)


def _underbids(reading: Reading) -> Moves:
    """A bid covers the sure spades, and the aces too until the match is near its end."""
    table, sure = reading.table, reading.sure_trumps
    aces = 0 if may_end_now(table) else sum(card[0] == "A" for card in reading.view.cards)
    room = max(SLACK_ABOVE, sure) - table.contract(reading.side)
    highest = max(TRICKS_BID.get(bid, 0) for bid in reading.legal)  # or Whiz would leave only Nil
    least = min(max(sure, aces), room, highest)
    return tuple(bid for bid in NUMBERS if int(bid) < least)


def _needless_risks(reading: Reading, numbers: list[Move]) -> Moves:
    """Once a bid within the hand's count wins the match, a higher one can only lose it.

    A Nil may be the surer way to win, so it is a needless risk only for a side that is far ahead.
    """
    table, side = reading.table, reading.side
    if not numbers or not may_end_now(table):
        return ()
    most = max(plain_count(reading), int(numbers[0]))
    for bid in (bid for bid in numbers if int(bid) <= most):
        if wins_by_making(table.after(bid), reading.seat):
            if_set = Projection.on_course(table.after(bid)).if_set(side)
            return NUMBERS[int(bid) :] + (NILS if if_set.standing.behind(side) < 0 else ())
    return ()


def _partner_has_the_top_card(reading: Reading) -> bool:
    """In a side suit that the last seat may still follow, with the contract still to make."""
    best = reading.trick.best
    suit = reading.suit(best)
    return (
        reading.trick.winner is reading.partner
        and reading.suit(reading.winners[0]) is not suit
        and reading.is_boss(best)
        and not reading.is_void(reading.seat.left, suit)
        and _is_our_fight(reading)
    )


def _last_seat_blunders(reading: Reading) -> Cards:
    """The last seat knows for certain what its card will do."""
    table, winners, ahead = reading.table, reading.winners, reading.trick.winner
    if table.on_nil(ahead):
        if ahead is reading.partner:
            return reading.losers
        return () if _is_dearer_than_the_nil(reading) else winners
    if not table.bags_count and ahead is not reading.partner and not reading.has_a_nil:
        return reading.losers
    if ahead is reading.partner:
        is_trumping = reading.suit(winners[0]) is not reading.suit(reading.trick.best)
        return winners if is_trumping and _is_our_fight(reading) else ()
    if reading.has_a_nil or not _is_our_fight(reading):
        return ()
    if 2 * reading.needs < table.tricks_left or _bags_could_stop_them(reading):
        return ()
    dearer = tuple(card for card in winners if not reading.touching(winners[0], card))
    return dearer + (reading.losers if reading.needs == table.tricks_left else ())


def _is_dearer_than_the_nil(reading: Reading) -> bool:
    """Whether ducking would lose a contract that is worth more than the Nil now winning."""
    table = reading.table
    nil = table.rules.nil_bonus(table.bids[reading.trick.winner])
    return reading.needs == table.tricks_left and table.swing(reading.side) >= 2 * nil


def _bags_could_stop_them(reading: Reading) -> bool:
    """Whether a rival goes out ahead unless it is given a penalty. A contract may be the price."""
    table, rival = reading.table, reading.chief_rival
    most_bags = table.standing.bags[rival] + table.tricks_left - table.needs(rival)
    is_in_reach = table.bags_count and most_bags >= table.rules.bag_limit
    return is_in_reach and Projection.on_course(table).winner is rival


def _is_our_fight(reading: Reading) -> bool:
    """Say whether the side needs tricks, and either partner's will do."""
    table = reading.table
    has_a_nil = any(map(table.bid_nil, reading.side.seats))
    return not has_a_nil and (table.is_open(reading.side) or table.bids_itself)
