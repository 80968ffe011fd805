"""The house rules and the levels in words, for the form, the table and How to play."""

from typing import Any, NamedTuple

from game.bots.rivals import BASES, PAIRS
from game.engine.rules import CHOICES, CLASHES, PRESETS, Rules


class Option(NamedTuple):
    label: str
    meaning: str


class Field(NamedTuple):
    label: str
    options: dict[str, Option]
    note: str = ""


PLAIN_LEVELS = {level: level.title() for level in BASES}
RIVAL_LEVELS = {level: " and ".join(pair.names) for level, pair in PAIRS.items()}
LEVELS = PLAIN_LEVELS | RIVAL_LEVELS

FIELDS = {
    "target": Field(
        "Winning score",
        {score: Option(f"To {score}", "") for score in CHOICES["target"]},
        "Whatever the target, a side that falls to −200 ends the match.",
    ),
    "deck": Field(
        "Deck",
        {
            "standard": Option("Standard deck", "The usual 52 cards."),
            "jokers": Option(
                "Jokers",
                "The big and little jokers replace the 2 of clubs and the 2 of diamonds, "
                "and are the top two spades.",
            ),
            "deuce_high": Option(
                "Jokers, deuce high",
                "As with jokers, and the 2 of spades ranks next, above the ace.",
            ),
            "deuces": Option(
                "Jokers and deuces",
                "The 2 of clubs and the 2 of hearts are out. The top spades are the big joker, "
                "the little joker, the 2 of diamonds and the 2 of spades, then the ace. "
                "That 2 of diamonds is a spade in every way.",
            ),
        },
    ),
    "bidding": Field(
        "Bidding",
        {
            "standard": Option("Free bidding", "Bid what you like."),
            "board": Option("Board", "A team’s contract must come to 4 or more."),
            "whiz": Option("Whiz", "Bid exactly your number of spades, or Nil."),
            "mirror": Option("Mirror", "Bid exactly your number of spades. None means Nil."),
            "suicide": Option(
                "Suicide", "One partner bids Nil and the other 4 or more. The first to bid picks."
            ),
        },
        "Board and Suicide need a partner, so Solo goes without them.",
    ),
    "nil": Field(
        "Nil",
        {
            "blind": Option("Nil and blind Nil", "Both are open on every hand."),
            "behind": Option("Blind only when behind", "Blind Nil needs you 100 or more behind."),
            "plain": Option("No blind Nil", "Nil is bid only after seeing your cards."),
            "off": Option("No Nil", "Everyone bids at least 1."),
        },
        "Whiz, Mirror and Suicide always have Nil and never blind Nil, whatever is chosen here.",
    ),
    "lead": Field(
        "Leading spades",
        {
            "broken": Option("Once broken", "Not until a spade has been played."),
            "any": Option("Lead spades any time", "Even to the first trick."),
        },
    ),
    "failed_nil": Field(
        "A failed Nil’s tricks",
        {
            "bags": Option("Are bags", "They never help the partner’s bid."),
            "helps": Option("Nil tricks help", "They count toward the partner’s bid."),
        },
        "Solo has no partner to help.",
    ),
    "bags": Field(
        "Bags",
        {
            "penalty": Option("Ten cost 100", "Every tenth bag costs 100 points."),
            "free": Option("Free bags", "Each overtrick scores its point, with no penalty."),
            "five": Option("Five cost 50", "Every fifth bag costs 50 points."),
        },
    ),
    "ten_for_200": Field(
        "Ten for 200",
        {
            "off": Option("Off", "Every contract scores 10 a trick."),
            "on": Option(
                "Ten for 200",
                "A made contract of 10 or more scores 200. Failing it costs 10 a trick, as usual.",
            ),
        },
        "It needs a partner, so Solo goes without it.",
    ),
    "nil_value": Field(
        "Nil’s value",
        {
            "100": Option("Nil for 100", "Nil wins or loses 100, and blind Nil 200."),
            "50": Option("Nil for 50", "Nil wins or loses 50, and blind Nil 100."),
        },
    ),
    "first_lead": Field(
        "The first lead",
        {
            "left": Option("Left of the dealer", "That player leads any card allowed."),
            "club": Option("Lowest club", "Whoever holds the deck’s lowest club must lead it."),
        },
    ),
    "pass": Field(
        "The Nil pass",
        {
            "off": Option("No pass", "Everyone plays the cards that they were dealt."),
            "blind": Option("Pass 2 on blind Nil", "As below, but only after a blind Nil."),
            "one": Option("Pass 1 card", "As below, with one card each way."),
            "two": Option(
                "Pass 2 cards",
                "After the bids, a Nil bidder gives the partner two cards, and the partner looks "
                "at them and gives any two back. Two Nils on one team pass nothing.",
            ),
        },
        "It needs a partner, so Solo goes without it.",
    ),
    "teams": Field(
        "Teams",
        {
            "partners": Option("Partners", "You and Sam against the other two."),
            "solo": Option(
                "Solo",
                "Each player has their own contract, score and bags, and Sam is an opponent. "
                "The highest score wins once anyone reaches the target or falls to −200.",
            ),
        },
    ),
}
GROUPS = {
    "The match": ("teams", "target", "deck"),
    "Bidding and Nil": ("bidding", "nil", "nil_value", "pass"),
    "Play and scoring": ("first_lead", "lead", "failed_nil", "bags", "ten_for_200"),
}

PRESET_WORDS = {
    "standard": Option("Standard", "The classic game to 500, with Nil and blind Nil."),
    "quick": Option("Quick", "A few hands to 200, with no blind Nil."),
    "solo": Option("Solo", "Everyone for themselves, to 250."),
    "nil_pass": Option("Nil pass", "A Nil swaps two cards with the partner."),
    "jokers": Option("Jokers", "Two jokers rank above the ace of spades."),
    "street": Option("Street", "Jokers, high deuces, board, no Nil and ten for 200."),
    "whiz": Option("Whiz", "Bid your number of spades, or Nil."),
    "mirror": Option("Mirror", "Your spades make your bid for you."),
    "suicide": Option("Suicide", "One of each pair must bid Nil."),
}


def preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def game_name(rules: Rules) -> str:
    preset = preset_of(rules)
    return PRESET_WORDS[preset].label if preset else "House rules"


def in_force(rules: Rules) -> list[tuple[str, str, bool]]:
    """Each rule's label, its value and whether that is unusual. The unusual ones come first."""
    fields = sorted(rules.fields.items(), key=lambda rule: rule[0] not in rules.changes)
    return [
        (FIELDS[name].label, FIELDS[name].options[value].label, name in rules.changes)
        for name, value in fields
    ]


def form_logic() -> dict[str, Any]:
    """What the new-match page's script needs to keep the presets and the fields in step."""
    return {
        "presets": {name: rules.fields for name, rules in PRESETS.items()},
        "clashes": [clash._asdict() for clash in CLASHES],
    }
