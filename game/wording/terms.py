"""The game's terms, each explained in one sentence by what has just happened at the table."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.moves import NIL
from game.engine.rules import Rules
from game.engine.scoring import BAG_COST, forfeit
from game.engine.seats import SEATS, YOU
from game.engine.table import Phase, Table

from .moves import move_name
from .names import Names
from .text import counted, sentence


class Term(NamedTuple):
    name: str  # which the browser's cookie keeps
    explanation: str


def what_nil_means(rules: Rules) -> str:
    return f"Nil means winning no tricks at all, for {rules.nil_bonus(NIL)} points won or lost."


def scoring_terms(table: Table, names: Names) -> Iterator[Term]:
    """Yield those that have come up in this hand, for the player's own side first."""
    rules = table.rules
    for seat in filter(table.bid_nil, SEATS):
        bid = table.bids[seat] or NIL
        words = (
            f"{names.name(seat)} bid {move_name(bid)}, a promise to win no tricks at all: "
            f"it scores {rules.nil_bonus(bid)} points if kept, and loses as many if not"
        )
        yield Term("nil", sentence(words))
    if not table.plays:
        return
    for side in filter(table.is_set, rules.sides):
        bid_of = table.contract(side)
        words = (
            f"{names.they_do(side, 'are')} set, which means falling short of "
            f"{names.their(side)} bid of {bid_of} and losing {forfeit(bid_of)} points"
        )
        yield Term("set", sentence(words))
    for side in rules.sides:
        if table.result(side).new_bags:
            words = (
                f"{names.they_do(side, 'have')} a bag, which is a trick more than was bid: it "
                f"scores 1 point, but every {rules.bag_limit} bags cost "
                f"{BAG_COST * rules.bag_limit}"
            )
            yield Term("bag", sentence(words))


def playing_terms(table: Table) -> Iterator[Term]:
    if table.broken and not table.rules.spades_lead_freely and not table.is_over:
        words = "Spades are broken: one has been played, so now anyone may start a trick with one."
        yield Term("broken", words)


def basics(table: Table) -> Iterator[Term]:
    """Yield what someone who has never played needs in their first tricks."""
    if table.phase is not Phase.PLAYING:
        return
    words = "Everyone plays one card: the highest of the first suit wins, but any spade beats it."
    yield Term("trick", words)
    bid, won = table.bids[YOU] or "", table.won[YOU]
    if table.tricks and bid.isdigit() and not table.rules.bids_as_teams:
        words = f"By your name, {won}/{bid} means that you have won {counted(won, 'trick')}"
        yield Term("count", f"{words} and bid {bid}.")
