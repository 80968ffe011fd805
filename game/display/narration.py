"""The table's events in words, as the log lists them and a screen reader hears them."""

from game.coach.names import NAMES, YOU, listed, move_name
from game.engine.events import Event, Kind
from game.engine.moves import BLIND, NIL
from game.engine.rules import FLOOR, Rules
from game.engine.seat_view import SeatView
from game.engine.seats import Seat, Side
from game.engine.table import Table

SHORT_BIDS = {NIL: "Nil", BLIND: "Blind"}
SIDE_NAMES = {side: listed([NAMES[seat] for seat in side.seats]) for side in Side}
SHORT_NAMES = SIDE_NAMES | {Side.NS: "Us", Side.EW: "Them"}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def columns(rules: Rules) -> list[tuple[str, str]]:
    """Each side's class and name, for a table or a legend."""
    return [(side.name, SIDE_NAMES[side].replace(" and ", " & ")) for side in rules.sides]


def is_ours(table: Table, seat: Seat) -> bool:
    return seat in table.rules.side_of(YOU).seats


def does(seat: Seat, verb: str) -> str:
    return f"{NAMES[seat]} {verb}{'' if seat is YOU else 's'}"


def side_does(side: Side, verb: str) -> str:
    return f"{SIDE_NAMES[side]} {verb}" if len(side.seats) > 1 else does(side.seats[0], verb)


def side_is(side: Side) -> str:
    if YOU in side.seats:
        return "You are"
    return "They are" if len(side.seats) > 1 else f"{SIDE_NAMES[side]} is"


def whose(side: Side) -> str:
    if YOU in side.seats:
        return "Your"
    return "Their" if len(side.seats) > 1 else f"{SIDE_NAMES[side]}’s"


def whose_nil(table: Table, seat: Seat) -> str:
    owner = "Your" if seat is YOU else f"{NAMES[seat]}’s"
    return f"{owner} {'blind Nil' if table.bids[seat] == BLIND else 'Nil'}"


def say(event: Event, view: SeatView) -> str:
    kind, seat, table = event
    match kind:
        case Kind.BID:
            return f"{does(seat, 'bid')} {move_name(table.moves[-1])}."
        case Kind.PASS:
            latest = table.passes_made - 1
            card, taker = view.passes[latest], table.exchange[latest].taker
            to = "you" if taker is YOU else NAMES[taker]
            return f"{does(seat, 'give')} {to} {f'the {move_name(card)}' if card else 'a card'}."
        case Kind.CARD:
            return f"{does(seat, 'play')} the {move_name(table.moves[-1])}."
        case Kind.TRICK_WON:
            return f"{does(seat, 'win')} trick {len(table.tricks)}."
        case Kind.HAND_SCORED:
            return " ".join(_scored(table, side) for side in table.rules.sides)
    return f"{headline(event)}."


def headline(event: Event) -> str:
    """The banner for a moment that matters."""
    side = event.table.rules.side_of(event.seat)
    return {
        Kind.SPADES_BROKEN: "Spades are broken",
        Kind.NIL_SUNK: f"{whose_nil(event.table, event.seat)} is sunk",
        Kind.NIL_MADE: f"{whose_nil(event.table, event.seat)} is made",
        Kind.CONTRACT_MADE: f"{whose(side)} contract is made",
        Kind.CONTRACT_SET: f"{side_is(side)} set",
    }[event.kind]


def why_it_ended(table: Table) -> str:
    rules, scores = table.rules, table.standing_after.score
    if max(scores) >= rules.winning_score:
        return f"The match was to {rules.target}."
    fallen = listed([SIDE_NAMES[side] for side in rules.sides if scores[side] <= FLOOR])
    return f"{fallen} fell to {number(FLOOR)}, which ends a match."


def _scored(table: Table, side: Side) -> str:
    points, total = table.result(side).points, table.standing_after.score[side]
    return f"{side_does(side, 'score')} {number(points)}, for a total of {number(total)}."
