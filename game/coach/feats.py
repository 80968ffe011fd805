"""Things that a Spades player would boast of. Each is judged from a finished hand or match."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.bots.rivals import PAIRS
from game.engine.cards import Cards
from game.engine.match import Match
from game.engine.moves import BLIND, TRICKS_BID
from game.engine.scoring import Result
from game.engine.seats import SEATS, YOU, Seat
from game.engine.table import TRICKS_IN_A_HAND, Table

from .outcome import Outcome

FULL_MATCH = 500  # points; some feats would be too easy in a short one


@dataclass(frozen=True)
class FinishedHand:
    """The hand that has just ended, in its match."""

    outcome: Outcome
    match: Match
    assisted: bool

    @property
    def table(self) -> Table:
        return self.outcome.table

    @cached_property
    def ours(self) -> Result:
        return self.table.result(self.outcome.side)

    @property
    def made(self) -> bool:
        return self.ours.made and self.ours.contract > 0

    @property
    def covered(self) -> bool:
        partner = self.table.rules.partner_of(YOU)
        return partner is not None and self.table.on_nil(partner) and self.made

    @property
    def sunk(self) -> list[Seat]:
        """The opponents whose Nils failed."""
        rivals = [seat for seat in SEATS if seat not in self.outcome.side.seats]
        return [seat for seat in rivals if self.table.bid_nil(seat) and self.table.won[seat]]

    @property
    def set_by(self) -> int:
        """How many tricks short an opponent fell, in a hand where the player's side did not."""
        rivals = self.table.rules.rivals_of(self.outcome.side)
        has_held = self.made or (self.ours.made and self.ours.nil_points > 0)
        return max(0, *map(self.table.needs, rivals)) if has_held else 0

    @property
    def nil_cards(self) -> Cards:
        """The cards with which the player made a Nil, or none."""
        played = (card for trick in self.table.tricks for seat, card in trick.plays if seat is YOU)
        return tuple(played) if self.table.on_nil(YOU) else ()

    def bid_by(self, seat: Seat) -> int:
        return TRICKS_BID.get(self.table.bids[seat] or "", 0)

    @cached_property
    def tables(self) -> list[Table]:
        return [hand.table for _, hand in self.match.finished_hands()]

    def throughout(self, holds: Callable[[Result], bool]) -> bool:
        """Whether it held in every hand of a full match."""
        is_full = self.table.rules.winning_score >= FULL_MATCH and not self.match.hands_folded
        return is_full and all(holds(table.result(self.outcome.side)) for table in self.tables)

    @property
    def lead(self) -> int:
        return -self.table.standing_after.behind(self.outcome.side)

    def beat(self, level: str) -> bool:
        is_at_that_level = self.outcome.level == level
        return is_at_that_level and not self.assisted and self.table.rules.has_partners


class Feat(NamedTuple):
    title: str
    task: str
    is_earned: Callable[[FinishedHand], object]


def _on_the_nose(hand: FinishedHand) -> bool:
    seats = hand.outcome.side.seats
    return len(seats) == 2 and all(0 < hand.bid_by(seat) == hand.table.won[seat] for seat in seats)


def _last_gasp(hand: FinishedHand) -> bool:
    return (
        hand.made
        and hand.table.needs(hand.outcome.side) == 0
        and hand.table.tricks[-1].winner is YOU
    )


def _ruffed_three(hand: FinishedHand) -> bool:
    suit = hand.table.rules.pack.suit
    won = [trick for trick in hand.table.tricks if trick.winner is YOU]
    return hand.made and sum(suit[trick.best] is not suit[trick.cards[0]] for trick in won) >= 3


def _bagged_them(hand: FinishedHand) -> bool:
    rivals = hand.table.rules.rivals_of(hand.outcome.side)
    return hand.made and any(hand.table.result(side).penalty for side in rivals)


def _is_flawless(hand: FinishedHand) -> bool:
    return hand.made and not hand.assisted and hand.outcome.points_lost == 0


# The names are stored in browsers, so they never change.
OF_A_HAND = {
    "nil": Feat("Clean hands", "Make a Nil.", lambda hand: hand.nil_cards),
    "blind": Feat(
        "Sight unseen",
        "Make a blind Nil.",
        lambda hand: hand.nil_cards and hand.table.bids[YOU] == BLIND,
    ),
    "tightrope": Feat(
        "Tightrope",
        "Make a Nil while holding an ace.",
        lambda hand: any(card[0] == "A" for card in hand.nil_cards),
    ),
    "ruffs": Feat("Ruff and ready", "Trump three tricks, and make the contract.", _ruffed_three),
    "cover": Feat("Bodyguard", "Cover Sam’s Nil and make your own bid.", lambda hand: hand.covered),
    "sink": Feat("Torpedo", "Sink an opponent’s Nil.", lambda hand: hand.sunk),
    "sink_blind": Feat(
        "Lights on",
        "Sink an opponent’s blind Nil.",
        lambda hand: any(hand.table.bids[seat] == BLIND for seat in hand.sunk),
    ),
    "cover_and_sink": Feat(
        "Sword and shield",
        "Cover Sam’s Nil and sink theirs in the same hand.",
        lambda hand: hand.covered and hand.sunk,
    ),
    "set": Feat("Not so fast", "Set them, and make your own contract.", lambda hand: hand.set_by),
    "rout": Feat("Demolition", "Set them by three tricks or more.", lambda hand: hand.set_by >= 3),
    "double": Feat(
        "Double trouble",
        "Sink their Nil and set their contract in the same hand.",
        lambda hand: hand.sunk and hand.set_by,
    ),
    "bagged": Feat(
        "Excess baggage", "Make your contract as they pay for their bags.", _bagged_them
    ),
    "nose": Feat("On the nose", "You and Sam each take exactly what you bid.", _on_the_nose),
    "last_gasp": Feat("Last gasp", "Make the contract by winning the last trick.", _last_gasp),
    "seven": Feat(
        "Heavy lifting",
        "Bid seven or more, and take them yourself.",
        lambda hand: hand.made and 7 <= hand.bid_by(YOU) <= hand.table.won[YOU],
    ),
    "ten": Feat(
        "Big ten",
        "Make a contract of ten or more.",
        lambda hand: hand.made and hand.ours.contract >= 10,
    ),
    "boston": Feat(
        "Boston",
        "Take all 13 tricks.",
        lambda hand: hand.table.taken(hand.outcome.side) == TRICKS_IN_A_HAND,
    ),
    "flawless": Feat("Flawless", "Make a contract with no help and no point lost.", _is_flawless),
}
OF_A_WIN = {
    "comeback": Feat(
        "The long way back",
        "Win a match from 200 behind.",
        lambda hand: any(table.behind(YOU) >= 200 for table in hand.tables),
    ),
    "photo": Feat(
        "Photo finish", "Win a match by 10 points or fewer.", lambda hand: 0 < hand.lead <= 10
    ),
    "never_set": Feat(
        "Word of honour",
        "Win a match to 500 without being set.",
        lambda hand: hand.throughout(lambda result: result.made),
    ),
    "no_bags": Feat(
        "Travelling light",
        "Win a match without taking a bag.",
        lambda hand: (
            hand.table.rules.bags_count
            and not hand.match.hands_folded
            and not any(table.result(hand.outcome.side).new_bags for table in hand.tables)
        ),
    ),
    "experts": Feat(
        "Giant killer", "Beat the experts with no help.", lambda hand: hand.beat("expert")
    ),
    "top_rung": Feat(
        "Top of the ladder",
        "Beat the last pair of rivals with no help.",
        lambda hand: hand.beat(list(PAIRS)[-1]),
    ),
}
FEATS = OF_A_HAND | OF_A_WIN


def earned(hand: FinishedHand) -> Iterator[str]:
    is_won = hand.match.winner is hand.outcome.side
    for name, feat in (FEATS if is_won else OF_A_HAND).items():
        if feat.is_earned(hand):
            yield name
