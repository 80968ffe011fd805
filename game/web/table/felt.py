"""The cards on the felt: the trick in progress, the one being swept up, and any being passed."""

from typing import NamedTuple

from game.engine.events import Kind
from game.engine.table import Table
from game.web.cards import Played, played
from game.wording.text import capitalised

from .playback import Playback


class Sweep(NamedTuple):
    """A finished trick, on its way to its winner."""

    cards: tuple[Played, ...]
    taker: str
    caption: str
    at: int


class Felt(NamedTuple):
    trick: tuple[Played, ...]
    sweep: Sweep | None
    givers: dict[int, str]  # the seat that passes, by beat


def felt(table: Table, playback: Playback, *, is_paused: bool) -> Felt:
    pack, names = table.rules.pack, playback.names
    beats = {event.table.moves[-1]: beat for beat, event in playback.of_kind(Kind.CARD)}
    if is_paused and table.tricks and not table.trick.cards:  # it stays, to be looked at
        return Felt(played(table.tricks[-1], pack, names, beats), None, {})
    swept = next((beat for beat, _ in playback.of_kind(Kind.TRICK_WON)), 0)
    sweep = None
    if swept:
        latest = table.tricks[-1]
        caption = capitalised(f"{names.whose(latest.winner)} trick")
        sweep = Sweep(played(latest, pack, names, beats), latest.winner.name, caption, swept)
    givers = {beat: event.seat.name for beat, event in playback.of_kind(Kind.PASS) if beat}
    return Felt(played(table.trick, pack, names, beats), sweep, givers)
