"""Things that a Spades player would boast of. Each is judged as a hand of a match ends."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.bots.rivals import PAIRS
from game.engine.cards import Cards
from game.engine.match import Match
from game.engine.moves import BLIND, TRICKS_BID
from game.engine.scoring import Result
from game.engine.seats import SEATS, YOU, Seat, Side
from game.engine.standing import Way
from game.engine.table import TRICKS_IN_A_HAND, Table

from .evaluation import CLOSE_CALL

FULL_MATCH = 500  # points


class ScoredHand(NamedTuple):
    """A finished hand, from the player's seat."""

    table: Table

    @property
    def side(self) -> Side:
        return self.table.rules.side_of(YOU)

    @property
    def result(self) -> Result:
        return self.table.result(self.side)

    @property
    def made(self) -> bool:
        """Say whether the player made a bid. With a Nil, that takes the partner's bid too."""
        table = self.table
        is_nil_sunk = table.bid_nil(YOU) and not table.on_nil(YOU)
        return self.result.made and not table.bids_itself and not is_nil_sunk

    @property
    def nil_cards(self) -> Cards:
        """Give the cards with which the player made a Nil, or none."""
        played = (card for trick in self.table.tricks for seat, card in trick.plays if seat is YOU)
        return tuple(played) if self.table.on_nil(YOU) else ()

    @property
    def covered(self) -> bool:
        partner = self.table.rules.partner_of(YOU)
        return partner is not None and self.table.on_nil(partner) and self.made

    @property
    def sunk(self) -> list[Seat]:
        """List the opponents whose Nils were sunk."""
        rivals = [seat for seat in SEATS if seat not in self.side.seats]
        return [seat for seat in rivals if self.table.bid_nil(seat) and self.table.won[seat]]

    @property
    def set_by(self) -> int:
        """Count the tricks by which an opponent fell short, if the player's bid was made."""
        rivals = self.table.rules.rivals_of(self.side)
        return max(0, *map(self.table.needs, rivals)) if self.made else 0

    @property
    def is_exact(self) -> bool:
        """Say whether the player and Sam each won just the tricks that they bid."""
        seats = self.side.seats
        return len(seats) == 2 and all(0 < self.bid_by(at) == self.table.won[at] for at in seats)

    def bid_by(self, seat: Seat) -> int:
        return TRICKS_BID.get(self.table.bids[seat] or "", 0)


@dataclass(frozen=True)
class MatchSoFar:
    """A match whose latest hand has just ended."""

    match: Match
    level: str
    assisted: bool
    points_lost_a_hand: float | None  # unless some hands were not graded

    @property
    def hand(self) -> ScoredHand:
        return ScoredHand(self.match.hand.table)

    @cached_property
    def hands(self) -> list[ScoredHand]:
        return [ScoredHand(hand.table) for _, hand in self.match.finished_hands()]

    def always(self, holds: Callable[[ScoredHand], bool]) -> bool:
        return not self.match.hands_folded and all(map(holds, self.hands))

    @property
    def is_full(self) -> bool:
        return self.hand.table.standing_after.score[self.hand.side] >= FULL_MATCH

    def beat(self, level: str) -> bool:
        return self.level == level and not self.assisted and self.match.rules.has_partners


Condition: TypeAlias = Callable[[MatchSoFar], object]


class Achievement(NamedTuple):
    title: str
    task: str
    is_earned: Condition
    easier_task: str = ""  # what earned it up to version 1.2, and is shown to those who did


def _once(holds: Callable[[ScoredHand], object]) -> Condition:
    return lambda match: holds(match.hand)


def _times(least: int, count: Callable[[ScoredHand], int]) -> Condition:
    """Make a condition that is met by the hand that brings the match's count up to `least`."""
    return lambda match: count(match.hand) and sum(map(count, match.hands)) >= least


def _trumped_four(hand: ScoredHand) -> bool:
    suit = hand.table.rules.pack.suit
    won = [trick for trick in hand.table.tricks if trick.winner is YOU]
    return hand.made and sum(suit[trick.best] is not suit[trick.cards[0]] for trick in won) >= 4


def _won_the_last_four(hand: ScoredHand) -> bool:
    were_needed = hand.made and hand.table.needs(hand.side) == 0
    return were_needed and all(trick.winner is YOU for trick in hand.table.tricks[-4:])


def _bagged_them(hand: ScoredHand) -> bool:
    rivals = hand.table.rules.rivals_of(hand.side)
    return hand.made and any(hand.table.result(side).penalty for side in rivals)


def _is_a_photo_finish(match: MatchSoFar) -> bool:
    verdict = match.match.verdict
    assert verdict is not None
    lead = -match.hand.table.standing_after.behind(match.hand.side)
    return verdict.way not in (Way.BOSTON, Way.TWO_SETS) and lead <= 10


def _made_every_bid(hand: ScoredHand) -> bool:
    return hand.table.made_every_bid(hand.side)


def _took_no_bag(match: MatchSoFar) -> bool:
    is_a_test = match.match.rules.bags_count and match.match.number >= 4
    return is_a_test and match.always(lambda hand: not hand.result.new_bags)


def _is_flawless(match: MatchSoFar) -> bool:
    lost = match.points_lost_a_hand
    return match.is_full and not match.assisted and lost is not None and lost < CLOSE_CALL


# The names are stored in browsers, so they never change.
DURING_A_MATCH = {
    "nil": Achievement(
        "Clean hands",
        "Make two Nils in one match.",
        _times(2, lambda hand: hand.table.on_nil(YOU)),
        easier_task="Make a Nil.",
    ),
    "blind": Achievement(
        "Sight unseen",
        "Make a blind Nil.",
        _once(lambda hand: hand.nil_cards and hand.table.bids[YOU] == BLIND),
    ),
    "tightrope": Achievement(
        "Tightrope",
        "Make a Nil while holding an ace and a king.",
        _once(lambda hand: {"A", "K"} <= {card[0] for card in hand.nil_cards}),
        easier_task="Make a Nil while holding an ace.",
    ),
    "ruffs": Achievement(
        "Trump card",
        "Win four tricks in one hand by trumping, and make your bid.",
        _once(_trumped_four),
        easier_task="Win three tricks in one hand by trumping, and make your bid.",
    ),
    "cover": Achievement(
        "Bodyguard",
        "Help Sam make three Nils in one match, and make your own bid each time.",
        _times(3, lambda hand: hand.covered),
        easier_task="Help Sam make a Nil, and make your own bid.",
    ),
    "sink": Achievement(
        "Torpedo",
        "Sink three of your opponents’ Nils in one match.",
        _times(3, lambda hand: len(hand.sunk)),
        easier_task="Sink an opponent’s Nil.",
    ),
    "sink_blind": Achievement(
        "Lights on",
        "Sink an opponent’s blind Nil.",
        _once(lambda hand: any(hand.table.bids[seat] == BLIND for seat in hand.sunk)),
    ),
    "cover_and_sink": Achievement(
        "Sword and shield",
        "In one hand, make your bid, help Sam make a Nil, and sink an opponent’s.",
        _once(lambda hand: hand.covered and hand.sunk),
    ),
    "set": Achievement(
        "Not so fast",
        "Set your opponents in three hands of one match, and make your own bid each time.",
        _times(3, lambda hand: hand.set_by > 0),
        easier_task="Set your opponents, and make your own bid.",
    ),
    "rout": Achievement(
        "Demolition",
        "Make your bid while your opponents fall three or more tricks short of theirs.",
        _once(lambda hand: hand.set_by >= 3),
    ),
    "double": Achievement(
        "Double trouble",
        "In one hand, make your bid, set your opponents, and sink an opponent’s Nil.",
        _once(lambda hand: hand.sunk and hand.set_by),
    ),
    "bagged": Achievement(
        "Excess baggage",
        "Twice in one match, make your bid in a hand where an opponent pays the bag penalty.",
        _times(2, _bagged_them),
        easier_task="Make your bid in a hand where an opponent pays the bag penalty.",
    ),
    "nose": Achievement(
        "On the nose",
        "In three hands of one match, you and Sam each win exactly the tricks that you bid.",
        _times(3, lambda hand: hand.is_exact),
        easier_task="You and Sam each win exactly the tricks that you bid.",
    ),
    "last_gasp": Achievement(
        "Last gasp",
        "Win the last four tricks yourself, when you need all four to make your bid.",
        _once(_won_the_last_four),
        easier_task="Make your bid by winning the last trick.",
    ),
    "seven": Achievement(
        "Heavy lifting",
        "Bid eight or more, win that many tricks yourself, and do not get set.",
        _once(lambda hand: hand.made and 8 <= hand.bid_by(YOU) <= hand.table.won[YOU]),
        easier_task="Bid seven or more, and win that many tricks yourself.",
    ),
    "ten": Achievement(
        "Big ten",
        "Make a bid of ten or more, alone or with Sam.",
        _once(lambda hand: hand.made and hand.result.contract >= 10),
    ),
    "boston": Achievement(
        "Clean sweep",
        "Win all 13 tricks, alone or with Sam.",
        _once(lambda hand: hand.table.taken(hand.side) == TRICKS_IN_A_HAND),
    ),
}
FOR_A_WIN = {
    "flawless": Achievement(
        "Flawless",
        "Win with 500 or more and without hints, averaging under 5 points lost per hand.",
        _is_flawless,
        easier_task="Make your bid without hints, and with no points lost.",
    ),
    "comeback": Achievement(
        "The long way back",
        "Win a match after being 200 or more behind.",
        lambda match: any(hand.table.behind(YOU) >= 200 for hand in match.hands),
    ),
    "photo": Achievement("Photo finish", "Win a match by 10 points or fewer.", _is_a_photo_finish),
    "never_set": Achievement(
        "Word of honor",
        "With Sam, reach 500 and beat Expert opponents without hints, making every bid and Nil.",
        lambda match: match.beat("expert") and match.is_full and match.always(_made_every_bid),
        easier_task="Win a match to 500 without being set.",
    ),
    "no_bags": Achievement(
        "Traveling light",
        "Where bags count, win a match of four or more hands without taking one.",
        _took_no_bag,
        easier_task="Win a match without taking a bag.",
    ),
    "experts": Achievement(
        "Giant killer",
        "With Sam, beat Expert opponents without hints.",
        lambda match: match.beat("expert"),
    ),
    "top_rung": Achievement(
        "Top of the ladder",
        "With Sam, beat the top pair of rivals without hints.",
        lambda match: match.beat(list(PAIRS)[-1]),
    ),
}
ACHIEVEMENTS = DURING_A_MATCH | FOR_A_WIN


def earned(match: MatchSoFar) -> Iterator[str]:
    is_won = match.match.winner is match.hand.side
    for name, achievement in (ACHIEVEMENTS if is_won else DURING_A_MATCH).items():
        if achievement.is_earned(match):
            yield name
