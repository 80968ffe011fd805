"""Who sits in the other three seats: their names, looks and voices."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.rivals import PAIRS
from game.engine.seats import Seat

from .names import Names
from .talk import Lines, voice


class Looks(NamedTuple):
    """The parts of a portrait, which art/portraits.html draws."""

    backdrop: str
    skin: str
    clothes: str
    hair: str
    style: str
    extras: Sequence[str] = ()


class Character(NamedTuple):
    name: str
    looks: Looks
    lines: Lines


class Characters(NamedTuple):
    west: Character
    north: Character
    east: Character

    @property
    def seats(self) -> dict[Seat, Character]:
        return dict(zip((Seat.W, Seat.N, Seat.E), self, strict=True))

    @property
    def names(self) -> Names:
        return Names(self.west.name, self.east.name)

    @property
    def voices(self) -> dict[Seat, Lines]:
        return {seat: character.lines for seat, character in self.seats.items()}


SAM = Character(
    "Sam", Looks("#d9b86c", "#a86f45", "#1f4f45", "#2b2320", "curls", ("glasses",)), voice("sam")
)
RILEY = Character(
    "Riley", Looks("#a9c3d4", "#eec6a6", "#2f4670", "#8f4326", "bob", ("earrings",)), voice("riley")
)
JORDAN = Character(
    "Jordan",
    Looks("#a9c3d4", "#cf9a6e", "#5b3a4a", "#77777a", "parted", ("beard",)),
    voice("jordan"),
)
REGULARS = Characters(RILEY, SAM, JORDAN)


def _character(player: dict[str, Any]) -> Character:
    return Character(player["name"], Looks(**player["looks"]), player["lines"])


RIVALS = {
    level: Characters(_character(pair.players[0]), SAM, _character(pair.players[1]))
    for level, pair in PAIRS.items()
}


def characters_at(level: str) -> Characters:
    return RIVALS.get(level, REGULARS)
