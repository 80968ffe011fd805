"""The networks' inputs, as named blocks.

Each class gives its blocks' widths, and the constant after it holds their computed offsets. Weights
are saved with the inputs' names, so weights that lack some of them still load.
"""

from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from game.engine.rules import SEAT_BY_SEAT

Blocks = TypeVar("Blocks", bound=Any)


def lay_out(widths: Blocks) -> tuple[Blocks, int]:
    """Where each block starts, and the width of them all."""
    *starts, total = accumulate(widths, initial=0)
    return widths._make(starts), total


def input_names(widths: Any, **repeated: Any) -> list[str]:
    """A name for each input. The blocks in `repeated` are made of several of another layout."""
    names = []
    for block, width in widths._asdict().items():
        inner = input_names(repeated[block]) if block in repeated else [""]
        names += [
            f"{block}{n}.{each}".rstrip(".") for n in range(width // len(inner)) for each in inner
        ]
    return names


class SeatBlocks(NamedTuple):
    has_bid: int = 1
    nil: int = 2  # live, or sunk
    blind: int = 1
    bid: int = 6
    bid_size: int = 1
    short: int = 1
    won: int = 1
    out_of_trumps: int = 1
    ahead: int = 1
    out_of_led: int = 1
    nil_to_play: int = 1
    passed: int = 1


SEAT, SEAT_WIDTH = lay_out(SeatBlocks())


class SideBlocks(NamedTuple):
    needs: int = 7
    needs_size: int = 1
    spare: int = 5
    reward: int = 1
    bags: int = 1
    near_penalty: int = 5
    to_go: int = 1
    near_target: int = 1
    bags_from_target: int = 1
    in_the_red: int = 1
    chief_rival: int = 1


SIDE, SIDE_WIDTH = lay_out(SideBlocks())


class TableBlocks(NamedTuple):
    seats: int = 4 * SEAT_WIDTH
    sides: int = 4 * SIDE_WIDTH
    place: int = 4
    bidding: int = 2  # having looked, or face down
    left: int = 13
    left_size: int = 1
    spare: int = 6
    spare_size: int = 1
    lead: int = 1
    verdicts: int = 4  # with each of the two contracts made or set
    leads_after: int = 4
    photo_finish: int = 1
    style: int = len(SEAT_BY_SEAT)
    no_nil: int = 1
    nil_helps: int = 1
    free_bags: int = 1
    ten_for_200: int = 1
    may_lead_trumps: int = 1
    jokers: int = 1
    both_deuces: int = 1
    best_is_boss: int = 1
    above_best: int = 1
    trumped: int = 1
    five_bags: int = 1
    cheap_nil: int = 1
    club_opens: int = 1
    nil_passes: int = 1
    blind_passes: int = 1
    to_give: int = 2
    sure_trumps: int = 1
    opponents: int = 2  # how far they are normal, and easy; only the judge is told


TABLE, TABLE_WIDTH = lay_out(TableBlocks())


class ShownBlocks(NamedTuple):
    """What another seat has shown in a suit."""

    void: int = 1
    ducked: int = 1
    played: int = 1
    leads: int = 1
    discards: int = 1
    below_lowest: int = 1
    above_highest: int = 1
    highest: int = 1


SHOWN, SHOWN_WIDTH = lay_out(ShownBlocks())


class SuitBlocks(NamedTuple):
    from_top: int = 9
    from_bottom: int = 7
    length: int = 7
    length_size: int = 1
    out: int = 8
    out_size: int = 1
    trumps: int = 1
    led: int = 1
    below_lowest: int = 1
    above_highest: int = 1
    own_leads: int = 1
    can_win: int = 1
    can_duck: int = 1
    shown: int = 3 * SHOWN_WIDTH
    received: int = 1
    given: int = 1
    partners: int = 4  # the given cards that the partner still holds, from the top
    below_partners: int = 1


SUIT, SUIT_WIDTH = lay_out(SuitBlocks())


class OptionBlocks(NamedTuple):
    higher: int = 5
    lower: int = 4
    higher_size: int = 1
    lower_size: int = 1
    higher_share: int = 1
    own_lowest: int = 1
    own_highest: int = 1
    own_under: int = 1
    own_over: int = 1
    equals: int = 1
    trump: int = 1
    leads: int = 1
    wins: int = 1
    cheapest_winner: int = 1
    follows_under: int = 1
    top_loser: int = 1
    seat_cannot_beat: int = 3
    under_seats_lowest: int = 3
    bid: int = 10
    blind: int = 1
    bid_size: int = 1
    table_overbid: int = 1
    earns_200: int = 1
    big_bid: int = 1
    wins_match: int = 1
    loses_match: int = 1
    final_lead: int = 1
    near_target: int = 1
    under_sure_trumps: int = 1
    nil_with_pass: int = 1
    gives: int = 2  # as the Nil bidder, or back to it
    gives_higher: int = 2
    gives_trump: int = 2
    gives_length: int = 2
    over_partners: int = 1
    under_partners: int = 1


OPTION, OPTION_WIDTH = lay_out(OptionBlocks())

INPUT_NAMES = {
    "table": input_names(TableBlocks(), seats=SeatBlocks(), sides=SideBlocks()),
    "suit": input_names(SuitBlocks(), shown=ShownBlocks()),
    "option": input_names(OptionBlocks()),
}
