"""The table's events in words, as the log lists them and a screen reader hears them."""

from game.coach.words import NAMES, move_name
from game.engine.events import Event, Kind
from game.engine.moves import BLIND, NIL
from game.engine.seats import TEAMS, Seat, Team
from game.engine.table import Table
from game.sitting import YOU, Sitting

US, THEM = YOU.team, YOU.team.other
SIDES = {US: "us", THEM: "them"}
TEAM_NAMES = {US: "You & Sam", THEM: "Riley & Jordan"}
SHORT_BIDS = {NIL: "Nil", BLIND: "Blind"}
COLUMNS = [(SIDES[team], TEAM_NAMES[team]) for team in TEAMS]
SPOKEN_TEAMS = {team: name.replace("&", "and") for team, name in TEAM_NAMES.items()}


def number(value: int, sign: str = "") -> str:
    return f"{value:{sign if value else ''}}".replace("-", "−")


def does(seat: Seat, verb: str) -> str:
    return f"{NAMES[seat]} {verb}{'' if seat is YOU else 's'}"


def whose_nil(table: Table, seat: Seat) -> str:
    whose = "Your" if seat is YOU else f"{NAMES[seat]}’s"
    return f"{whose} {'blind Nil' if table.bids[seat] == BLIND else 'Nil'}"


def hand_title(sitting: Sitting, hand_number: int) -> str:
    if sitting.match.is_practice:
        return "Daily deal" if sitting.is_daily else "Practice"
    return f"Hand {hand_number}"


def say(event: Event) -> str:
    kind, seat, table = event
    match kind:
        case Kind.BID:
            return f"{does(seat, 'bid')} {move_name(table.moves[-1])}."
        case Kind.CARD:
            return f"{does(seat, 'play')} the {move_name(table.moves[-1])}."
        case Kind.TRICK_WON:
            return f"{does(seat, 'win')} trick {len(table.tricks)}."
        case Kind.HAND_SCORED:
            return " ".join(_scored(table, team) for team in TEAMS)
    return f"{headline(event)}."


def headline(event: Event) -> str:
    """The banner for a moment that matters."""
    ours = event.seat.team is US
    return {
        Kind.SPADES_BROKEN: "Spades are broken",
        Kind.NIL_SUNK: f"{whose_nil(event.table, event.seat)} is sunk",
        Kind.CONTRACT_MADE: "Your contract is made" if ours else "Their contract is made",
        Kind.CONTRACT_SET: "You are set" if ours else "They are set",
    }[event.kind]


def _scored(table: Table, team: Team) -> str:
    points, total = table.result(team).points, table.standing_after.score[team]
    return f"{SPOKEN_TEAMS[team]} score {number(points)}, for a total of {number(total)}."
