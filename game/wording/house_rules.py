"""The house rules in words, for the form, the table and How to play."""

from typing import NamedTuple

from game.engine.rules import CHOICES, PRESETS, SEAT_BY_SEAT, Rules


class Option(NamedTuple):
    label: str
    meaning: str


class Field(NamedTuple):
    label: str
    options: dict[str, Option]
    about: str = ""  # what How to play says before the options, or in place of them


class When(NamedTuple):
    """While `cause` has one of the values `when`, these fields give way or make no difference."""

    cause: str
    when: tuple[str, ...]
    words: str
    fields: tuple[str, ...] = ()


FIELDS = {
    "target": Field(
        "Winning score",
        {score: Option(f"To {score}", "") for score in sorted(CHOICES["target"], key=int)},
        about="A match is to 500, or to 150, 200, 250, 300, 350 or 1,000 if you prefer.",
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
            "team": Option(
                "Team bidding",
                "Sam says a count of tricks, perhaps “and a possible”, and you name the contract, "
                "from 4 to 13. The side that did not deal goes first. There is no Nil.",
            ),
        },
    ),
    "nil": Field(
        "Nil",
        {
            "blind": Option("Nil and blind Nil", "Both are open on every hand."),
            "behind": Option("Blind only when behind", "Blind Nil needs you 100 or more behind."),
            "plain": Option("No blind Nil", "Nil is bid only after seeing your cards."),
            "off": Option("No Nil", "Everyone bids at least 1."),
        },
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
    ),
    "bags": Field(
        "Bags",
        {
            "penalty": Option("Ten cost 100", "Every tenth bag costs 100 points."),
            "free": Option("Free bags", "Each overtrick scores its point, with no penalty."),
            "five": Option("Five cost 50", "Every fifth bag costs 50 points."),
            "none": Option(
                "No bags", "Tricks beyond the contract score nothing, and cost nothing."
            ),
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
            "blind": Option("Pass 2 on blind Nil", "Two cards each way, after a blind Nil only."),
            "one": Option("Pass 1 card", "One card each way, after any Nil."),
            "two": Option("Pass 2 cards", "Two cards each way, after any Nil."),
        },
        about="After the bids, a Nil bidder gives cards to the partner, who looks at them and "
        "gives as many back. Two Nils on one team pass nothing.",
    ),
    "teams": Field(
        "Teams",
        {
            "partners": Option("Partners", "You and Sam against the other two."),
            "solo": Option(
                "Solo",
                "Each player has their own contract, score and bags, and Sam is an opponent. "
                "The highest score wins.",
            ),
        },
    ),
    "team_blind": Field(
        "Blind contract",
        {
            "off": Option("No blind contract", "Both partners always look first."),
            "six": Option("Blind six", "Made, it scores 120. Set, it costs 60."),
            "seven": Option("Blind seven", "Made, it scores 140. Set, it costs 70."),
        },
        about="In team bidding, a side that is 100 or more behind may take a contract before "
        "either partner looks. Its cards lie face down until it has decided.",
    ),
    "first_hand": Field(
        "The first hand",
        {
            "bid": Option("Is bid", "Like any other."),
            "itself": Option(
                "First hand bids itself",
                "Nobody bids. Each trick scores 10, and there are no bags or sets.",
            ),
        },
    ),
    "hands": Field(
        "Number of hands",
        {"any": Option("No limit", "")}
        | {hands: Option(f"{hands} hands", "") for hands in CHOICES["hands"][1:]},
        about="A match can also stop after 4, 6, 8 or 12 hands. The higher score then wins, and a "
        "tie calls for another hand.",
    ),
    "floor": Field(
        "Falling to −200",
        {
            "on": Option("Ends the match", "The higher score wins."),
            "off": Option("Play on at −200", "No score is too low to come back from."),
        },
    ),
    "sets": Field(
        "Being set",
        {
            "any": Option("Costs only points", "However often it happens."),
            "two": Option(
                "Two sets lose",
                "A side’s second failed contract loses the match. If both sides fall together, "
                "the higher score wins. A sunk Nil is not a set.",
            ),
        },
    ),
    "boston": Field(
        "All 13 tricks",
        {
            "off": Option("Score as usual", "The match goes on."),
            "on": Option("A Boston wins", "A side that takes all 13 wins the match on the spot."),
        },
    ),
}
GROUPS = {
    "Players and cards": ("teams", "deck", "first_lead", "lead"),
    "Bidding and Nil": (
        "bidding",
        "team_blind",
        "first_hand",
        "nil",
        "nil_value",
        "pass",
        "failed_nil",
    ),
    "Scoring": ("bags", "ten_for_200"),
    "How a match ends": ("target", "hands", "floor", "sets", "boston"),
}
CONSEQUENCES = (
    When(
        "teams",
        ("solo",),
        "Solo goes without what needs a partner: board, Suicide, team bidding, the pass, "
        "Nil tricks that help, ten for 200 and two sets.",
        ("team_blind", "pass", "failed_nil", "ten_for_200", "sets"),
    ),
    When(
        "bidding",
        ("whiz", "mirror", "suicide"),
        "Whiz, Mirror and Suicide always have Nil, and never blind Nil.",
    ),
    When(
        "bidding",
        ("team",),
        "Team bidding has no Nil and no pass. It alone has a blind contract.",
    ),
)
MOOT = (
    *CONSEQUENCES,
    When("bidding", SEAT_BY_SEAT, "", ("team_blind",)),
    When("nil", ("off",), "", ("nil_value", "pass", "failed_nil")),
)

PRESET_WORDS = {
    "standard": Option("Standard", "The classic game to 500, with Nil and blind Nil."),
    "quick": Option("Quick", "A few hands to 200, with no blind Nil."),
    "solo": Option("Solo", "Everyone for themselves, to 250."),
    "kitchen": Option(
        "Kitchen table",
        "Team bids, jokers and blind six. The first hand bids itself, and two sets lose. To 350.",
    ),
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


def moot(rules: Rules) -> set[str]:
    return {name for each in MOOT if rules[each.cause] in each.when for name in each.fields}


def in_force(rules: Rules) -> list[tuple[str, str, bool]]:
    """Each rule's label, its value and whether that is unusual. The unusual ones come first."""
    idle = moot(rules)
    fields = sorted(rules.fields.items(), key=lambda rule: rule[0] not in rules.changes)
    return [
        (FIELDS[name].label, FIELDS[name].options[value].label, name in rules.changes)
        for name, value in fields
        if name not in idle
    ]
