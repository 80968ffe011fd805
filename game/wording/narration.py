"""The table's events in words, as the log lists them and a screen reader hears them."""

from game.engine.events import Event, Kind
from game.engine.moves import BLIND, COUNTS, LOOK, SILENT, Bid
from game.engine.rules import FLOOR, Rules
from game.engine.seat_view import SeatView
from game.engine.seats import YOU, Seat, Side
from game.engine.standing import Way
from game.engine.table import Table

from .moves import move_name
from .names import Names
from .text import capitalised, listed, number, sentence


def contract_bids(table: Table, side: Side) -> list[Bid]:
    """The bids that make up the side's contract, which a count does not."""
    return [
        bid for seat in side.seats if (bid := table.bids[seat]) and bid not in (SILENT, *COUNTS)
    ]


def columns(rules: Rules, names: Names) -> list[tuple[str, str]]:
    """Each side's class and name, for a table or a legend."""
    return [(side.name, " & ".join(map(names.title, side.seats))) for side in rules.sides]


def opponents(rules: Rules, names: Names) -> str:
    return listed([names.side(side) for side in rules.rivals_of(rules.side_of(YOU))])


def is_ours(table: Table, seat: Seat) -> bool:
    return seat in table.rules.side_of(YOU).seats


def whose_nil(table: Table, seat: Seat, names: Names) -> str:
    return f"{names.whose(seat)} {'blind Nil' if table.bids[seat] == BLIND else 'Nil'}"


def say(event: Event, view: SeatView, names: Names) -> str:
    kind, seat, table = event
    match kind:
        case Kind.BID:
            return sentence(_call(table, seat, names))
        case Kind.PASS:
            latest = table.passes_made - 1
            card, taker = view.passes[latest], table.exchange[latest].taker
            what = f"the {move_name(card)}" if card else "a card"
            return sentence(f"{names.does(seat, 'give')} {names.name(taker)} {what}")
        case Kind.CARD:
            return sentence(f"{names.does(seat, 'play')} the {move_name(table.moves[-1])}")
        case Kind.TRICK_WON:
            return sentence(f"{names.does(seat, 'win')} trick {len(table.tricks)}")
        case Kind.HAND_SCORED:
            return " ".join(_scored(table, side, names) for side in table.rules.sides)
    return f"{headline(event, names)}."


def _call(table: Table, seat: Seat, names: Names) -> str:
    call = table.moves[-1]
    if call == LOOK:
        return f"{names.side_does(table.rules.side_of(seat), 'look')} at the cards"
    verb = "count" if call in COUNTS else "bid"
    for_both = " for the team" if table.rules.bids_as_teams and verb == "bid" else ""
    return f"{names.does(seat, verb)} {move_name(call, table.rules)}{for_both}"


def sets_against(table: Table) -> str:
    """What hangs over the hand, where two sets lose."""
    ours, theirs = table.standing.sets
    if ours == theirs:
        return ("", "Both were set once", "Both were set twice")[min(ours, 2)]
    return f"{'We' if ours > theirs else 'They'} were set once"


def headline(event: Event, names: Names) -> str:
    """The banner for a moment that matters."""
    side, nil = event.table.rules.side_of(event.seat), whose_nil(event.table, event.seat, names)
    headlines = {
        Kind.SPADES_BROKEN: "spades are broken",
        Kind.NIL_SUNK: f"{nil} is sunk",
        Kind.NIL_MADE: f"{nil} is made",
        Kind.CONTRACT_MADE: f"{names.their(side)} bid is made",
        Kind.CONTRACT_SET: f"{names.they_do(side, 'are')} set: bid missed",
    }
    return capitalised(headlines[event.kind])


def why_it_ended(table: Table, names: Names) -> str:
    rules, after = table.rules, table.standing_after
    verdict = after.verdict(rules)
    assert verdict is not None
    fallen = listed([names.side(side) for side in rules.sides if after.score[side] <= FLOOR])
    reasons = {
        Way.BOSTON: "taking all 13 tricks wins a match",
        Way.TWO_SETS: "a team that is set twice loses the match",
        Way.TWO_SETS_EACH: "both teams were set twice, so the score decides",
        Way.TARGET: f"the match was to {rules.target}",
        Way.FLOOR: f"{fallen} fell to {number(FLOOR)}, which ends a match",
        Way.LAST_HAND: f"the match was to last {rules.hands} hands",
    }
    return sentence(reasons[verdict.way])


def _scored(table: Table, side: Side, names: Names) -> str:
    points, total = number(table.result(side).points), number(table.standing_after.score[side])
    return sentence(f"{names.side_does(side, 'score')} {points}, for a total of {total}")
