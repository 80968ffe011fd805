"""The cards on the felt: the trick in progress, the one being swept up, and any being passed."""

from collections.abc import Mapping
from typing import NamedTuple

from game.coach.names import Names
from game.engine.cards import Card, Deck
from game.engine.events import Kind
from game.engine.table import Table, Trick

from .faces import Face, face
from .playback import Playback, Spell, Spells

AT_REST: Mapping[Card, int] = {}


class Played(NamedTuple):
    face: Face
    seat: str
    player: str
    at: int
    leads: bool
    wins: bool


class Sweep(NamedTuple):
    """A finished trick, on its way to its winner."""

    cards: list[Played]
    taker: str
    at: int


class Felt(NamedTuple):
    trick: list[Played]
    sweep: Sweep | None
    last_tricks: Spells[list[Played]]
    givers: dict[int, str]  # the seat that passes, by beat


def felt(table: Table, playback: Playback, *, is_paused: bool) -> Felt:
    pack, names = table.rules.pack, playback.names
    beats = {event.table.moves[-1]: beat for beat, event in playback.of_kind(Kind.CARD)}
    if is_paused and table.tricks and not table.trick.cards:  # it stays, to be looked at
        return Felt(played(table.tricks[-1], pack, names, beats), None, [], {})
    swept = next((beat for beat, _ in playback.of_kind(Kind.TRICK_WON)), 0)
    last_tricks = [Spell(played(trick, pack, names), at=swept) for trick in table.tricks[-1:]]
    sweep = None
    if swept:
        latest = table.tricks[-1]
        sweep = Sweep(played(latest, pack, names, beats), latest.winner.name, swept)
        last_tricks += [
            Spell(played(each, pack, names), until=swept) for each in table.tricks[-2:-1]
        ]
    givers = {beat: event.seat.name for beat, event in playback.of_kind(Kind.PASS) if beat}
    return Felt(played(table.trick, pack, names, beats), sweep, last_tricks, givers)


def played(
    trick: Trick, pack: Deck, names: Names, beats: Mapping[Card, int] = AT_REST
) -> list[Played]:
    winner = trick.winner if len(trick.cards) == 4 else None
    return [
        Played(
            face=face(card, pack),
            seat=seat.name,
            player=names.title(seat),
            at=beats.get(card, 0),
            leads=seat is trick.leader,
            wins=seat is winner,
        )
        for seat, card in trick.plays
    ]
