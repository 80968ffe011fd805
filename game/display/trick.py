"""The cards on the felt: the trick in progress, the one being swept up, and the last one."""

from typing import Any, NamedTuple

from game.coach.words import NAMES
from game.engine.cards import Card, Deck
from game.engine.events import Kind
from game.engine.table import Table, Trick

from .cards import Face, face
from .playback import Playback, Spell


class Played(NamedTuple):
    face: Face
    seat: str
    player: str
    at: int
    wins: bool


def tricks(table: Table, playback: Playback) -> dict[str, Any]:
    pack = table.rules.pack
    beats = {event.table.moves[-1]: beat for beat, event in playback.of_kind(Kind.CARD)}
    swept = next((beat for beat, _ in playback.of_kind(Kind.TRICK_WON)), 0)
    last = [Spell(played(trick, pack, {}), at=swept) for trick in table.tricks[-1:]]
    context: dict[str, Any] = {
        "trick": played(table.trick, pack, beats),
        "last_tricks": last,
        "finished": None,
    }
    if swept:
        last += [Spell(played(trick, pack, {}), until=swept) for trick in table.tricks[-2:-1]]
        context["finished"] = Spell(played(table.tricks[-1], pack, beats), swept)
        context["taker"] = table.tricks[-1].winner.name
    return context


def played(trick: Trick, pack: Deck, beats: dict[Card, int]) -> list[Played]:
    winner = trick.winner if len(trick.cards) == 4 else None
    return [
        Played(face(card, pack), seat.name, NAMES[seat], beats.get(card, 0), seat is winner)
        for seat, card in trick.plays
    ]
