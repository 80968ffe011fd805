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
from game.engine.seats import SEATS, Seat
from game.engine.table import TRICKS_IN_A_HAND, Table

from .names import YOU
from .outcome import Outcome

FULL_MATCH = 500  # points; some feats would be too easy in a short one


@dataclass(frozen=True)
class Showing:
    """The hand that has just ended, in its match."""

    outcome: Outcome
    match: Match
    level: str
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
        return self.level == level and not self.assisted and self.table.rules.has_partners


class Feat(NamedTuple):
    title: str
    task: str
    is_earned: Callable[[Showing], object]


def _on_the_nose(s: Showing) -> bool:
    seats = s.outcome.side.seats
    return len(seats) == 2 and all(0 < s.bid_by(seat) == s.table.won[seat] for seat in seats)


def _last_gasp(s: Showing) -> bool:
    return s.made and s.table.needs(s.outcome.side) == 0 and s.table.tricks[-1].winner is YOU


def _ruffed_three(s: Showing) -> bool:
    suit = s.table.rules.pack.suit
    won = [trick for trick in s.table.tricks if trick.winner is YOU]
    return s.made and sum(suit[trick.best] is not suit[trick.cards[0]] for trick in won) >= 3


def _bagged_them(s: Showing) -> bool:
    rivals = s.table.rules.rivals_of(s.outcome.side)
    return s.made and any(s.table.result(side).penalty for side in rivals)


def _is_flawless(s: Showing) -> bool:
    return s.made and not s.assisted and s.outcome.points_lost == 0


# The names are stored in browsers, so they never change.
OF_A_HAND = {
    "nil": Feat("Clean hands", "Make a Nil.", lambda s: s.nil_cards),
    "blind": Feat(
        "Sight unseen", "Make a blind Nil.", lambda s: s.nil_cards and s.table.bids[YOU] == BLIND
    ),
    "tightrope": Feat(
        "Tightrope",
        "Make a Nil while holding an ace.",
        lambda s: any(card[0] == "A" for card in s.nil_cards),
    ),
    "ruffs": Feat("Ruff and ready", "Trump three tricks, and make the contract.", _ruffed_three),
    "cover": Feat("Bodyguard", "Cover Sam’s Nil and make your own bid.", lambda s: s.covered),
    "sink": Feat("Torpedo", "Sink an opponent’s Nil.", lambda s: s.sunk),
    "sink_blind": Feat(
        "Lights on",
        "Sink an opponent’s blind Nil.",
        lambda s: any(s.table.bids[seat] == BLIND for seat in s.sunk),
    ),
    "cover_and_sink": Feat(
        "Sword and shield",
        "Cover Sam’s Nil and sink theirs in the same hand.",
        lambda s: s.covered and s.sunk,
    ),
    "set": Feat("Not so fast", "Set them, and make your own contract.", lambda s: s.set_by),
    "rout": Feat("Demolition", "Set them by three tricks or more.", lambda s: s.set_by >= 3),
    "double": Feat(
        "Double trouble",
        "Sink their Nil and set their contract in the same hand.",
        lambda s: s.sunk and s.set_by,
    ),
    "bagged": Feat(
        "Excess baggage", "Make your contract as they pay for their bags.", _bagged_them
    ),
    "nose": Feat("On the nose", "You and Sam each take exactly what you bid.", _on_the_nose),
    "last_gasp": Feat("Last gasp", "Make the contract by winning the last trick.", _last_gasp),
    "seven": Feat(
        "Heavy lifting",
        "Bid seven or more, and take them yourself.",
        lambda s: s.made and 7 <= s.bid_by(YOU) <= s.table.won[YOU],
    ),
    "ten": Feat(
        "Big ten", "Make a contract of ten or more.", lambda s: s.made and s.ours.contract >= 10
    ),
    "boston": Feat(
        "Boston",
        "Take all 13 tricks.",
        lambda s: s.table.taken(s.outcome.side) == TRICKS_IN_A_HAND,
    ),
    "flawless": Feat("Flawless", "Make a contract with no help and no point lost.", _is_flawless),
}
OF_A_WIN = {
    "comeback": Feat(
        "The long way back",
        "Win a match from 200 behind.",
        lambda s: any(table.behind(YOU) >= 200 for table in s.tables),
    ),
    "photo": Feat("Photo finish", "Win a match by 10 points or fewer.", lambda s: 0 < s.lead <= 10),
    "never_set": Feat(
        "Word of honour",
        "Win a match to 500 without being set.",
        lambda s: s.throughout(lambda result: result.made),
    ),
    "no_bags": Feat(
        "Travelling light",
        "Win a match without taking a bag.",
        lambda s: (
            s.table.rules.bags_count
            and not s.match.hands_folded
            and not any(table.result(s.outcome.side).new_bags for table in s.tables)
        ),
    ),
    "experts": Feat("Giant killer", "Beat the experts with no help.", lambda s: s.beat("expert")),
    "top_rung": Feat(
        "Top of the ladder",
        "Beat the last pair of rivals with no help.",
        lambda s: s.beat(list(PAIRS)[-1]),
    ),
}
FEATS = OF_A_HAND | OF_A_WIN


def earned(showing: Showing) -> Iterator[str]:
    is_won = showing.match.winner is showing.outcome.side
    for name, feat in (FEATS if is_won else OF_A_HAND).items():
        if feat.is_earned(showing):
            yield name
