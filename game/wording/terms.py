"""The game's terms, each explained briefly by what has just happened at the table."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.moves import NIL, NILS, NUMBERS, Bid
from game.engine.rules import Rules
from game.engine.scoring import BAG_COST, forfeit
from game.engine.seats import SEATS, YOU
from game.engine.table import Phase, Table

from .moves import move_name
from .names import Names
from .text import capitalised, counted, sentence

WHAT_A_TRICK_IS = "A trick, or book, is one round of four cards."
WHO_WINS_A_TRICK = (
    "Each player adds a card, in the first card’s suit if they can. The highest of that suit wins "
    "the trick, unless someone plays a spade."
)
BROKEN = (
    "Spades are broken: nobody could start a trick with a spade until one was played, "
    "and now anyone may."
)


class Topic(StrEnum):
    """A cookie keeps these values, so they never change."""

    NIL = auto()
    SET = auto()
    BAG = auto()
    BROKEN = auto()
    TRICK = auto()
    TEAM = auto()
    COUNT = auto()


class Term(NamedTuple):
    topic: Topic
    explanation: str
    is_basic: bool = False  # whether only someone who has never played needs it


def what_nil_means(rules: Rules, bid: Bid = NIL) -> str:
    name, points = capitalised(move_name(bid)), rules.nil_bonus(bid)
    return f"{name} means winning no tricks at all. You gain or lose {points} points."


def terms(table: Table, names: Names) -> Iterator[Term]:
    """Yield those that have come up in this hand, the most pressing first."""
    is_playing = table.phase is Phase.PLAYING
    yield from _nils(table, names)
    if is_playing:
        yield Term(Topic.TRICK, WHO_WINS_A_TRICK, is_basic=True)
    if is_playing and table.broken and not table.rules.spades_lead_freely:
        yield Term(Topic.BROKEN, BROKEN)
    if table.plays:
        yield from _sets(table, names)
        yield from _bags(table, names)
    if is_playing and not table.rules.bids_as_teams:
        yield from _own_bid(table)


def _nils(table: Table, names: Names) -> Iterator[Term]:
    for seat in SEATS:
        if (bid := table.bids[seat]) in NILS:
            words = (
                f"{names.name(seat)} bid {move_name(bid)}, a promise to win no tricks at all, "
                f"which wins or loses {table.rules.nil_bonus(bid)} points"
            )
            yield Term(Topic.NIL, sentence(words))


def _sets(table: Table, names: Names) -> Iterator[Term]:
    for side in filter(table.is_set, table.rules.sides):
        bid = table.contract(side)
        words = (
            f"{names.side_does(side, 'are')} set, which means falling short of "
            f"{names.their(side) if len(side.seats) > 1 else 'a'} bid of {bid} "
            f"and losing {forfeit(bid)} points"
        )
        yield Term(Topic.SET, sentence(words))


def _bags(table: Table, names: Names) -> Iterator[Term]:
    limit = table.rules.bag_limit
    for side in table.rules.sides:
        if table.result(side).new_bags:
            words = (
                f"{names.side(side)} took a bag, which is an extra trick beyond the bid: "
                f"it scores 1 point, but every {limit} bags cost {BAG_COST * limit}"
            )
            yield Term(Topic.BAG, sentence(words))


def _own_bid(table: Table) -> Iterator[Term]:
    bid, partners, won = table.bids[YOU], table.partner_bid(YOU), table.won[YOU]
    side = table.rules.side_of(YOU)
    if bid in NUMBERS and partners in NUMBERS and table.is_open(side):
        words = (
            f"Your {bid} and Sam’s {partners} make a team bid of {table.contract(side)}: "
            f"win that many tricks between you to score {table.prize(side)} points."
        )
        yield Term(Topic.TEAM, words, is_basic=True)
    if bid in NUMBERS and table.tricks:
        words = f"By your name, {won}/{bid} means that you have won {counted(won, 'trick')}"
        yield Term(Topic.COUNT, f"{words} and bid {bid}.", is_basic=True)
