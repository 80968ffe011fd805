"""The cards on the felt: the trick in progress, the one being swept up, and any being passed."""

from typing import Any, NamedTuple

from game.coach.names import NAMES
from game.engine.cards import Card, Deck
from game.engine.events import Kind
from game.engine.table import Table, Trick

from .faces import Face, face
from .playback import Playback, timing


class Played(NamedTuple):
    face: Face
    seat: str
    player: str
    at: int
    leads: bool
    wins: bool


def tricks(table: Table, playback: Playback, *, is_paused: bool) -> dict[str, Any]:
    pack = table.rules.pack
    beats = {event.table.moves[-1]: beat for beat, event in playback.of_kind(Kind.CARD)}
    swept = next((beat for beat, _ in playback.of_kind(Kind.TRICK_WON)), 0)
    if is_paused and table.tricks and not table.trick.cards:  # it stays, to be looked at
        return {"trick": played(table.tricks[-1], pack, beats)}
    last = [(played(trick, pack, {}), timing(at=swept)) for trick in table.tricks[-1:]]
    givers = {beat: event.seat.name for beat, event in playback.of_kind(Kind.PASS) if beat}
    context: dict[str, Any] = {
        "trick": played(table.trick, pack, beats),
        "finished": (),
        "last_tricks": last,
        "passes": givers.items(),
    }
    if swept:
        last += [(played(trick, pack, {}), timing(until=swept)) for trick in table.tricks[-2:-1]]
        context["finished"] = played(table.tricks[-1], pack, beats)
        context |= {"swept": str(swept), "taker": table.tricks[-1].winner.name}
    return context


def played(trick: Trick, pack: Deck, beats: dict[Card, int]) -> list[Played]:
    winner = trick.winner if len(trick.cards) == 4 else None
    return [
        Played(
            face(card, pack),
            seat.name,
            NAMES[seat],
            beats.get(card, 0),
            seat is trick.leader,
            seat is winner,
        )
        for seat, card in trick.plays
    ]
