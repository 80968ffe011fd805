"""The table's events in words, as the log lists them and a screen reader hears them."""

from game.coach.names import YOU, Names, capitalised, listed, move_name, sentence
from game.engine.events import Event, Kind
from game.engine.moves import BLIND, NIL
from game.engine.rules import FLOOR, Rules
from game.engine.seat_view import SeatView
from game.engine.seats import Seat, Side
from game.engine.table import Phase, Table

DID = {Phase.BIDDING: "bid", Phase.PASSING: "gave", Phase.PLAYING: "played"}
SHORT_BIDS = {NIL: "Nil", BLIND: "Blind"}


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def columns(rules: Rules, names: Names) -> list[tuple[str, str]]:
    """Each side's class and name, for a table or a legend."""
    return [(side.name, " & ".join(map(names.title, side.seats))) for side in rules.sides]


def is_ours(table: Table, seat: Seat) -> bool:
    return seat in table.rules.side_of(YOU).seats


def whose_nil(table: Table, seat: Seat, names: Names) -> str:
    return f"{names.whose(seat)} {'blind Nil' if table.bids[seat] == BLIND else 'Nil'}"


def say(event: Event, view: SeatView, names: Names) -> str:
    kind, seat, table = event
    match kind:
        case Kind.BID:
            return sentence(f"{names.does(seat, 'bid')} {move_name(table.moves[-1])}")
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


def headline(event: Event, names: Names) -> str:
    """The banner for a moment that matters."""
    side, nil = event.table.rules.side_of(event.seat), whose_nil(event.table, event.seat, names)
    headlines = {
        Kind.SPADES_BROKEN: "spades are broken",
        Kind.NIL_SUNK: f"{nil} is sunk",
        Kind.NIL_MADE: f"{nil} is made",
        Kind.CONTRACT_MADE: f"{names.their(side)} contract is made",
        Kind.CONTRACT_SET: f"{names.they_do(side, 'are')} set",
    }
    return capitalised(headlines[event.kind])


def why_it_ended(table: Table, names: Names) -> str:
    rules, scores = table.rules, table.standing_after.score
    if max(scores) >= rules.winning_score:
        return f"The match was to {rules.target}."
    fallen = listed([names.side(side) for side in rules.sides if scores[side] <= FLOOR])
    return sentence(f"{fallen} fell to {number(FLOOR)}, which ends a match")


def _scored(table: Table, side: Side, names: Names) -> str:
    points, total = number(table.result(side).points), number(table.standing_after.score[side])
    return sentence(f"{names.side_does(side, 'score')} {points}, for a total of {total}")
