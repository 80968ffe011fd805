"""The normal player's card play: pick an aim for the trick, then the card that serves it."""

from game.engine.cards import SPADES, Card, Cards
from game.engine.projection import bags_are_beside_the_point
from game.engine.reading import Reading
from game.engine.seats import Seat


def play(reading: Reading) -> Card:
    table = reading.table
    if table.on_nil(reading.seat):
        return _duck(reading)
    if _sets_a_rival(reading):
        return reading.winners[0]
    if reading.partner_on_nil:
        return _cover(reading)
    for opponent in reading.opponents:
        if table.on_nil(opponent) and (card := _attack(reading, opponent)):
            return card
    return _win(reading) if wants_tricks(reading) else _duck(reading)


def _sets_a_rival(reading: Reading) -> bool:
    """Whether the last card of the trick can take one that a rival cannot do without."""
    if reading.still_to_play or not reading.winners:
        return False
    table, ahead = reading.table, reading.trick.winner
    rival = table.rules.side_of(ahead)
    is_vital = table.needs(rival) == table.tricks_left and not _is_wasted_on(reading, ahead)
    return rival in reading.rivals and is_vital and not table.on_nil(ahead)


def wants_tricks(reading: Reading) -> bool:
    table, rules = reading.table, reading.table.rules
    if table.is_open(reading.side) or not table.bags_count:
        return True
    if bags_are_beside_the_point(table, reading.seat):
        return True
    if not reading.they_need:
        return False
    # A set is worth some bags, but only when the rivals have few tricks to spare.
    top_trumps = sum(map(reading.is_boss, reading.held[SPADES]))
    spare = table.tricks_left - reading.they_need - top_trumps
    near_penalty = table.standing.bags[reading.side] - reading.needs >= rules.bag_limit - 2
    if near_penalty or not table.is_open(reading.chief_rival):
        return spare <= 0
    return spare <= (2 if rules.has_partners else 1)


def _lowest(reading: Reading, cards: Cards) -> Card:
    """The card least worth keeping by a seat that wants tricks."""
    return min(
        cards,
        key=lambda c: (reading.is_trump(c), reading.is_boss(c), reading.pack.height[c]),
    )


def _most_dangerous(reading: Reading, cards: Cards) -> Card:
    """The card likeliest to win an unwanted trick later: high, with few low ones beside it."""

    def danger(card: Card) -> tuple[float, int]:
        suit = reading.suit(card)
        share_beaten = reading.below(card) / max(len(reading.out[suit]), 1)
        guards = sum(reading.below(other) <= 2 for other in reading.held[suit])
        return share_beaten - 0.2 * guards + reading.is_trump(card), reading.pack.height[card]

    return max(cards, key=danger)


def _safest_lead(reading: Reading) -> Card:
    """The lead least likely to win."""
    return min(
        reading.legal,
        key=lambda c: (reading.is_boss(c), reading.below(c), -reading.above(c)),
    )


def _duck(reading: Reading) -> Card:
    if not reading.trick.cards:
        return _safest_lead(reading)
    if reading.losers:
        return _most_dangerous(reading, reading.losers)
    # With no way under, go low while someone can still overtake, or else shed the highest.
    return reading.winners[0] if reading.still_to_play else reading.winners[-1]


def _cover(reading: Reading) -> Card:
    partner, trick = reading.partner, reading.trick
    is_open = reading.table.is_open(reading.side)
    if not trick.cards:
        return max(
            reading.legal,
            key=lambda c: (
                reading.is_void(partner, reading.suit(c)) and not reading.is_trump(c),
                -reading.above(c),
                reading.length(c),
            ),
        )
    if not reading.winners:
        return _lowest(reading, reading.legal)
    if partner not in reading.still_to_play:
        pressed = is_open and (not reading.still_to_play or reading.needs > 1)
        if trick.winner is partner or pressed:
            return reading.winners[0]
        return _lowest(reading, reading.legal)
    if reading.above(trick.best) <= 1 and not is_open:
        return _lowest(reading, reading.legal)
    following = reading.suit(reading.winners[0]) is reading.table.led
    return reading.winners[-1] if following else reading.winners[0]


def _attack(reading: Reading, bidder: Seat) -> Card | None:
    """A card that keeps the pressure on an opponent's Nil, if the contract can afford one."""
    trick = reading.trick
    if reading.table.is_open(reading.side) and reading.needs >= reading.table.tricks_left - 1:
        return None
    if not trick.cards:
        followed = [c for c in reading.legal if reading.suit(c) not in reading.voids[bidder]]
        return min(followed, key=reading.below, default=None)
    if trick.winner is bidder:
        return _duck(reading)
    threatened = bidder in reading.still_to_play and reading.table.led not in reading.voids[bidder]
    is_low = reading.suit(trick.best) is reading.table.led and reading.above(trick.best) > 2
    return _duck(reading) if threatened and is_low else None


def _win(reading: Reading) -> Card:
    trick = reading.trick
    if not trick.cards:
        return max(reading.legal, key=lambda card: _lead_merit(reading, card))
    winners = reading.winners
    partner_has_it = trick.winner is reading.partner and not _is_wasted_on(reading, trick.winner)
    if not winners or (partner_has_it and _holds_up(reading, trick.best, allowing=1)):
        return _lowest(reading, reading.legal)
    if _is_better_left(reading):
        return _duck(reading)
    if not reading.still_to_play or reading.suit(winners[0]) is not reading.table.led:
        return winners[0]
    if sure := [card for card in winners if _holds_up(reading, card)]:
        return sure[0]
    if len(trick.cards) == 1:
        return _lowest(reading, reading.legal)  # second hand low
    high = next(card for card in winners if reading.touching(card, winners[-1]))
    return high if _holds_up(reading, high, allowing=3) else winners[0]  # third hand high


def _is_better_left(reading: Reading) -> bool:
    """With nothing to win for itself, a seat lets anyone take a trick away from the leader."""
    table = reading.table
    taker = table.rules.side_of(reading.trick.winner)
    is_idle = table.bags_count and not table.is_open(reading.side)
    is_third_party = taker not in (reading.side, reading.chief_rival)
    return is_idle and is_third_party and table.is_open(reading.chief_rival)


def _is_wasted_on(reading: Reading, seat: Seat) -> bool:
    """A failed Nil bidder's tricks usually do nothing for the contract."""
    return reading.table.bid_nil(seat) and not reading.table.rules.nil_tricks_help


def _holds_up(reading: Reading, card: Card, allowing: int = 0) -> bool:
    """Whether the card should survive the opponent still to play."""
    opponents = [seat for seat in reading.still_to_play if seat is not reading.partner]
    led = reading.table.led or reading.suit(card)
    if not opponents or reading.suit(card) is not led:
        return True
    if any(reading.may_trump(seat, led) for seat in opponents):
        return False
    return reading.above(card) <= allowing or all(led in reading.voids[s] for s in opponents)


def _lead_merit(reading: Reading, card: Card) -> float:
    suit, length = reading.suit(card), reading.length(card)
    trumps = len(reading.held[SPADES])
    low = -reading.pack.height[card] / 20
    if suit is SPADES:
        has_length = trumps >= len(reading.out[SPADES]) / 2
        return low + (4 if reading.is_boss(card) else -1) + 2 * has_length
    if any(reading.may_trump(seat, suit) for seat in reading.opponents):
        return low - 2
    if reading.is_boss(card):
        return low + (8 if len(reading.out[suit]) >= 5 or not reading.out[SPADES] else 3)
    if reading.may_trump(reading.partner, suit):
        return low + 6
    top = reading.held[suit][-1]
    if reading.above(card) == 1 and card != top:
        return low + 3.5  # from touching honours, to drive out the one card above them
    guards_an_honour = reading.above(top) == 1
    return low + (3 - length if trumps and length <= 2 else 0) + (0 if guards_an_honour else 1.5)
