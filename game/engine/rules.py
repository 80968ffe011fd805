"""The house rules in force, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from keyword import iskeyword
from typing import NamedTuple

from .bidding import STYLES
from .cards import DECKS, Deck
from .moves import BLIND, NIL, NILS, Bid
from .seats import SEATS, SIDES, Seat, Side

FLOOR = -200
FAR_BEHIND = 100
USUAL_LIMIT = "8"  # hands
BLIND_SIZES = {"six": 6, "seven": 7}

# The first value of each field is the standard game.
# The cookies of versions 1.1 and 1.2 hold a value's place, so add fields and values at the end.
CHOICES = {
    "target": ("500", "300", "250", "200", "350", "150", "1000"),
    "deck": tuple(DECKS),
    "bidding": tuple(STYLES),
    "nil": ("blind", "behind", "plain", "off"),
    "lead": ("broken", "any"),
    "failed_nil": ("bags", "helps"),
    "bags": ("penalty", "free", "five", "none"),
    "ten_for_200": ("off", "on"),
    "nil_value": ("100", "50"),
    "first_lead": ("left", "club"),
    "pass": ("off", "blind", "one", "two"),
    "teams": tuple(SIDES),
    "team_blind": ("off", *BLIND_SIZES),
    "first_hand": ("bid", "itself"),
    "hands": ("any", "4", "6", "8", "12"),
    "floor": ("on", "off"),
    "sets": ("any", "two"),
    "boston": ("off", "on"),
}
ATTRIBUTES = {field: f"{field}_" if iskeyword(field) else field for field in CHOICES}


class Clash(NamedTuple):
    """While `cause` has one of the values `when`, `field` takes `instead` of those `barred`."""

    cause: str
    when: tuple[str, ...]
    field: str
    barred: tuple[str, ...]
    instead: str


SEAT_BY_SEAT = tuple(style for style in STYLES if style != "team")
CLASHES = (  # settled in this order
    Clash("teams", ("solo",), "bidding", ("board", "suicide", "team"), "standard"),
    Clash("teams", ("solo",), "pass", ("blind", "one", "two"), "off"),
    Clash("teams", ("solo",), "failed_nil", ("helps",), "bags"),
    Clash("teams", ("solo",), "ten_for_200", ("on",), "off"),
    Clash("teams", ("solo",), "sets", ("two",), "any"),
    Clash("bidding", ("whiz", "mirror", "suicide"), "nil", ("blind", "behind", "off"), "plain"),
    Clash("bidding", ("team",), "nil", ("blind", "behind", "plain"), "off"),
    Clash("bidding", ("team",), "pass", ("blind", "one", "two"), "off"),
    Clash("bidding", SEAT_BY_SEAT, "team_blind", tuple(BLIND_SIZES), "off"),
)


@dataclass(frozen=True)
class Rules:
    """The fields hold the words of the form and the record; the properties say what they mean."""

    target: str = "500"
    deck: str = "standard"
    bidding: str = "standard"
    nil: str = "blind"
    lead: str = "broken"
    failed_nil: str = "bags"
    bags: str = "penalty"
    ten_for_200: str = "off"
    nil_value: str = "100"
    first_lead: str = "left"
    pass_: str = "off"
    teams: str = "partners"
    team_blind: str = "off"
    first_hand: str = "bid"
    hands: str = "any"
    floor: str = "on"
    sets: str = "any"
    boston: str = "off"

    def __post_init__(self) -> None:
        for field, values in CHOICES.items():
            if self[field] not in values:
                raise ValueError(f"rule {field} must be one of {', '.join(values)}")
        for clash in CLASHES:
            if self[clash.cause] in clash.when and self[clash.field] in clash.barred:
                object.__setattr__(self, ATTRIBUTES[clash.field], clash.instead)

    def __getitem__(self, field: str) -> str:
        return str(getattr(self, ATTRIBUTES[field]))

    @classmethod
    def parse(cls, fields: object) -> "Rules":
        if not isinstance(fields, Mapping):
            raise ValueError("rules must be an object")
        if unknown := fields.keys() - CHOICES.keys():
            raise ValueError(f"there is no rule called {min(unknown)!a}")
        return cls(**{ATTRIBUTES[field]: str(value) for field, value in fields.items()})

    @cached_property
    def fields(self) -> dict[str, str]:
        return {field: self[field] for field in CHOICES}

    @cached_property
    def changes(self) -> dict[str, str]:
        """The fields that differ from the standard game."""
        return {field: value for field, value in self.fields.items() if value != CHOICES[field][0]}

    @cached_property
    def pack(self) -> Deck:
        return DECKS[self.deck]

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return SIDES[self.teams]

    def side_of(self, seat: Seat) -> Side:
        return self.sides[seat % len(self.sides)]

    def rivals_of(self, side: Side) -> list[Side]:
        return [other for other in self.sides if other is not side]

    def partner_of(self, seat: Seat) -> Seat | None:
        return SEATS[seat - 2] if self.has_partners else None

    @property
    def has_partners(self) -> bool:
        return self.teams == "partners"

    @property
    def winning_score(self) -> int:
        return int(self.target)

    @property
    def nil_allowed(self) -> bool:
        return self.nil != "off"

    @property
    def bids_as_teams(self) -> bool:
        return self.bidding == "team"

    @property
    def blind_contract(self) -> int:
        """In tricks, or 0 if a side cannot take one."""
        return BLIND_SIZES.get(self.team_blind, 0)

    def blind_allowed(self, points_behind: int) -> bool:
        """Whether it is blind Nil or a blind contract."""
        if self.nil == "behind" or self.blind_contract:
            return points_behind >= FAR_BEHIND
        return self.nil == "blind"

    def nil_bonus(self, bid: Bid | None) -> int:
        """What the bid wins or loses as a Nil."""
        return int(self.nil_value) * (1 if bid == NIL else 2) if bid in NILS else 0

    def cards_passed(self, bid: Bid | None) -> int:
        """How many cards go each way after this bid."""
        if bid not in NILS:
            return 0
        return {"off": 0, "blind": 2 * (bid == BLIND), "one": 1, "two": 2}[self.pass_]

    @property
    def club_opens(self) -> bool:
        return self.first_lead == "club"

    @property
    def spades_lead_freely(self) -> bool:
        return self.lead == "any"

    @property
    def nil_tricks_help(self) -> bool:
        return self.failed_nil == "helps"

    @property
    def bags_count(self) -> bool:
        return self.bags in ("penalty", "five")

    @property
    def bag_limit(self) -> int:
        return 5 if self.bags == "five" else 10

    @property
    def ten_scores_200(self) -> bool:
        return self.ten_for_200 == "on"

    @property
    def first_hand_bids_itself(self) -> bool:
        return self.first_hand == "itself"

    @property
    def most_hands(self) -> int | None:
        return None if self.hands == "any" else int(self.hands)

    @property
    def counts_hands(self) -> bool:
        """Whether a hand's number makes any difference to it."""
        return self.first_hand_bids_itself or self.most_hands is not None

    @property
    def has_floor(self) -> bool:
        return self.floor == "on"

    @property
    def two_sets_lose(self) -> bool:
        return self.sets == "two"

    @property
    def boston_wins(self) -> bool:
        return self.boston == "on"

    @property
    def needs_a_limit_of_hands(self) -> bool:
        """Whether forced bids can drive every score down for good, with nothing else to end it."""
        is_forced = self.bidding in ("whiz", "mirror", "suicide")
        is_harsh = self.bidding == "mirror" or self.deck != "standard" or not self.has_partners
        return is_forced and is_harsh and not self.has_floor and not self.two_sets_lose

    def with_an_end(self) -> "Rules":
        """Give these rules as a new match takes them. A stored match keeps the ones that it has."""
        is_endless = self.needs_a_limit_of_hands and self.most_hands is None
        return replace(self, hands=USUAL_LIMIT) if is_endless else self


STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "quick": Rules(target="200", nil="plain"),
    "solo": Rules(teams="solo", target="250"),
    "kitchen": Rules(
        target="350",
        deck="deuces",
        bidding="team",
        team_blind="six",
        ten_for_200="on",
        bags="none",
        first_hand="itself",
        sets="two",
        boston="on",
    ),
    "nil_pass": Rules(pass_="two"),
    "jokers": Rules(deck="jokers"),
    "street": Rules(deck="deuces", bidding="board", nil="off", ten_for_200="on"),
    "whiz": Rules(bidding="whiz"),
    "mirror": Rules(bidding="mirror"),
    "suicide": Rules(bidding="suicide"),
}
