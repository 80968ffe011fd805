"""Who sits in the other three seats: their names, looks and voices."""

from typing import Any, NamedTuple

from game.bots.rivals import PAIRS
from game.engine.seats import Seat

from .names import Names
from .talk import Lines, voice


class Looks(NamedTuple):
    """The parts of a portrait, which art/portraits.html draws.

    Each named part is a key of a table in art/portraits/, in the file given beside it.
    """

    backdrop: str
    skin: str
    clothes: str
    hair: str
    style: str  # hair.html
    extras: tuple[str, ...] = ()  # extras.html
    head: str = "oval"  # heads.html
    nose: str = "straight"
    age: str = "young"
    eyes: str = "almond"  # expressions.html
    brows: str = "soft"
    mouth: str = "even"
    build: str = "medium"  # clothes.html
    collar: str = "jacket"
    trim: str = "#f3ede0"  # the second color of the clothes
    iris: str = "#54321e"
    lips: str = "#96342c55"  # translucent, to suit any skin
    facing: str = "right"  # or "left"
    tilt: int = 0  # degrees, toward the side that the head faces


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
    "Sam",
    Looks(
        backdrop="#a9c8e2",
        skin="#b0764a",
        clothes="#1d6a70",
        hair="#2b2320",
        style="curls",
        extras=("spectacles",),
        head="broad",
        nose="broad",
        eyes="kind",
        mouth="wide",
        collar="sweater",
        tilt=3,
    ),
    voice("sam"),
)
RILEY = Character(
    "Riley",
    Looks(
        backdrop="#e6c3b8",
        skin="#f0c8a8",
        clothes="#2f4670",
        hair="#a04a26",
        style="bob",
        extras=("freckles",),
        head="heart",
        nose="snub",
        eyes="bright",
        brows="arched",
        mouth="impish",
        build="slight",
        collar="stripes",
        iris="#4f7a4a",
        lips="#cf6e62",
        tilt=-5,
    ),
    voice("riley"),
)
JORDAN = Character(
    "Jordan",
    Looks(
        backdrop="#e6c3b8",
        skin="#d39f74",
        clothes="#5b3a4a",
        hair="#5c5a5e",
        style="parted",
        extras=("beard",),
        head="long",
        nose="aquiline",
        age="middle",
        eyes="hooded",
        brows="straight",
        mouth="wry",
        collar="turtleneck",
        facing="left",
    ),
    voice("jordan"),
)
REGULARS = Characters(RILEY, SAM, JORDAN)


def _character(player: dict[str, Any]) -> Character:
    looks = Looks(**player["looks"])
    # TOML gives a list, and the cache of portraits needs looks that can be hashed.
    return Character(player["name"], looks._replace(extras=tuple(looks.extras)), player["lines"])


RIVALS = {
    level: Characters(_character(pair.players[0]), SAM, _character(pair.players[1]))
    for level, pair in PAIRS.items()
}


def characters_at(level: str) -> Characters:
    return RIVALS.get(level, REGULARS)
