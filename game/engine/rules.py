"""The house rules in force, as one immutable value."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from .bidding import BUILT_ON_NIL, STYLES
from .cards import DECKS, Deck

FLOOR = -200
FAR_BEHIND = 100

# The first value of each field is the standard game.
CHOICES = {
    "target": ("500", "300", "250", "200"),
    "deck": tuple(DECKS),
    "bidding": tuple(STYLES),
    "nil": ("blind", "behind", "plain", "off"),
    "lead": ("broken", "any"),
    "failed_nil": ("bags", "helps"),
    "bags": ("penalty", "free"),
    "ten_for_200": ("off", "on"),
}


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

    def __post_init__(self) -> None:
        for field, values in CHOICES.items():
            if getattr(self, field) not in values:
                raise ValueError(f"rule {field} must be one of {', '.join(values)}")
        if self.bidding in BUILT_ON_NIL:
            object.__setattr__(self, "nil", "plain")

    @staticmethod
    def parse(fields: object) -> "Rules":
        if not isinstance(fields, Mapping):
            raise ValueError("rules must be an object")
        if unknown := fields.keys() - CHOICES.keys():
            raise ValueError(f"there is no rule called {min(unknown)!a}")
        return _shared(**{field: str(value) for field, value in fields.items()})

    @property
    def fields(self) -> dict[str, str]:
        return {field: getattr(self, field) for field in CHOICES}

    @cached_property
    def changes(self) -> dict[str, str]:
        """The fields that differ from the standard game."""
        return {field: value for field, value in self.fields.items() if value != CHOICES[field][0]}

    @cached_property
    def pack(self) -> Deck:
        return DECKS[self.deck]

    @property
    def winning_score(self) -> int:
        return int(self.target)

    @property
    def nil_allowed(self) -> bool:
        return self.nil != "off"

    def blind_allowed(self, points_behind: int) -> bool:
        return self.nil == "blind" or (self.nil == "behind" and points_behind >= FAR_BEHIND)

    @property
    def spades_lead_freely(self) -> bool:
        return self.lead == "any"

    @property
    def nil_tricks_help(self) -> bool:
        return self.failed_nil == "helps"

    @property
    def bags_count(self) -> bool:
        return self.bags == "penalty"

    def earns_200(self, contract: int) -> bool:
        return self.ten_for_200 == "on" and contract >= 10


_shared = lru_cache(Rules)  # each request parses its rules, and nearly all are the same few

STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "quick": Rules(target="200", nil="plain"),
    "jokers": Rules(deck="jokers"),
    "street": Rules(deck="deuces", bidding="board", nil="off", ten_for_200="on"),
    "whiz": Rules(bidding="whiz"),
    "mirror": Rules(bidding="mirror"),
    "suicide": Rules(bidding="suicide"),
}
