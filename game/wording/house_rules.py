"""The house rules in words, for the form, the table and How to play."""

from typing import NamedTuple

from game.engine.rules import CHOICES, PRESETS, SEAT_BY_SEAT, Rules


class Option(NamedTuple):
    label: str
    meaning: str


class Field(NamedTuple):
    label: str
    options: dict[str, Option]
    about: str = ""  # what has to be known before any of the options


class When(NamedTuple):
    """While `cause` has one of the values `when`, these fields give way or make no difference."""

    cause: str
    when: tuple[str, ...]
    words: str
    fields: tuple[str, ...] = ()


OUR_RULES = "Our rules"
FIELDS = {
    "target": Field(
        "Winning score",
        {
            score: Option(f"To {score}", f"The match ends when someone reaches {score} points.")
            for score in sorted(CHOICES["target"], key=int)
        },
    ),
    "deck": Field(
        "Deck",
        {
            "standard": Option("Standard deck", "The usual 52 cards."),
            "jokers": Option(
                "Jokers",
                "Two jokers replace the 2 of clubs and the 2 of diamonds. They count as the "
                "highest spades: the big joker, then the little one.",
            ),
            "deuce_high": Option(
                "Jokers and a high 2",
                "The highest spades are the big joker, the little joker, the 2 of spades and then "
                "the ace. The 2 of clubs and the 2 of diamonds are left out.",
            ),
            "deuces": Option(
                "Jokers and two high 2s",
                "The highest spades are the big joker, the little joker, the 2 of diamonds, which "
                "counts as a spade, the 2 of spades and then the ace. The other 2s are left out.",
            ),
        },
    ),
    "bidding": Field(
        "Bidding",
        {
            "standard": Option(
                "Bid what you like", "Each player says how many tricks they will win."
            ),
            "board": Option("Board: at least 4", "A team’s bids must add up to 4 or more."),
            "whiz": Option("Whiz", "You must bid the number of spades that you hold, or Nil."),
            "mirror": Option(
                "Mirror", "You must bid the number of spades that you hold. With none, that is Nil."
            ),
            "suicide": Option(
                "Suicide",
                "One partner must bid Nil, and the other 4 or more. Whoever bids first chooses.",
            ),
            "team": Option(
                "Team bidding",
                "Sam tells you how many tricks to expect, and “a possible” means perhaps one more. "
                "You then make one bid for the team, from 4 to 13.",
            ),
        },
    ),
    "nil": Field(
        "Nil",
        {
            "blind": Option(
                "Nil and blind Nil",
                "Nil is a bid to win no tricks. Blind Nil is the same, before you see your cards.",
            ),
            "behind": Option(
                "Blind Nil only when behind",
                "You may bid Nil without looking only when you are 100 or more behind.",
            ),
            "plain": Option("No blind Nil", "You may bid Nil, but only after seeing your cards."),
            "off": Option("No Nil", "Nobody may bid to win no tricks."),
        },
    ),
    "lead": Field(
        "Leading spades",
        {
            "broken": Option(
                "After a spade is played",
                "You may not start a trick with a spade until one has been played.",
            ),
            "any": Option("Lead spades any time", "You may start any trick with a spade."),
        },
    ),
    "failed_nil": Field(
        "If a Nil bidder wins tricks",
        {
            "bags": Option(
                "Nil tricks don’t count",
                "Tricks won by a Nil bidder do not count toward the partner’s bid.",
            ),
            "helps": Option(
                "Nil tricks count",
                "Tricks won by a Nil bidder count toward the partner’s bid.",
            ),
        },
    ),
    "bags": Field(
        "Extra tricks (bags)",
        {
            "penalty": Option(
                "10 bags cost 100",
                "Each trick over your bid scores 1 point, but every 10 of them cost 100.",
            ),
            "free": Option(
                "No bag penalty",
                "Each trick over your bid scores 1 point, and never costs you anything.",
            ),
            "five": Option(
                "5 bags cost 50",
                "Each trick over your bid scores 1 point, but every 5 of them cost 50.",
            ),
            "none": Option(
                "Extra tricks score 0", "Tricks over your bid score nothing and cost nothing."
            ),
        },
    ),
    "ten_for_200": Field(
        "A bid of 10 or more",
        {
            "off": Option("Scores as usual", "It scores 10 points a trick, like any other bid."),
            "on": Option(
                "Ten for 200",
                "A team bid of 10 or more scores 200 if you make it. If not, it costs 10 a trick.",
            ),
        },
    ),
    "nil_value": Field(
        "Points for Nil",
        {
            "100": Option("Nil for 100", "A Nil wins or loses 100 points, and a blind Nil 200."),
            "50": Option("Nil for 50", "A Nil wins or loses 50 points, and a blind Nil 100."),
        },
    ),
    "first_lead": Field(
        "Who plays first",
        {
            "left": Option(
                "Left of the dealer", "The player on the dealer’s left starts the first trick."
            ),
            "club": Option(
                "Lowest club starts",
                "Whoever holds the lowest club starts the first trick with it.",
            ),
        },
    ),
    "pass": Field(
        "Swapping cards for Nil",
        {
            "off": Option("No swap", "Everyone plays the cards that they were dealt."),
            "blind": Option(
                "Swap 2 for blind Nil",
                "A player who bids blind Nil swaps two cards with their partner.",
            ),
            "one": Option(
                "Swap 1 card for Nil", "A player who bids Nil swaps one card with their partner."
            ),
            "two": Option(
                "Swap 2 cards for Nil", "A player who bids Nil swaps two cards with their partner."
            ),
        },
        about="After the bids, the Nil bidder passes first. The partner looks at those cards and "
        "passes as many back. If both partners bid Nil, there is no swap.",
    ),
    "teams": Field(
        "Teams",
        {
            "partners": Option("Partners", "You and Sam play against the other two."),
            "solo": Option(
                "Solo",
                "Everyone bids and scores alone, so Sam is an opponent too.",
            ),
        },
    ),
    "team_blind": Field(
        "Blind team bid",
        {
            "off": Option("No blind bid", "Both partners always see their cards before bidding."),
            "six": Option(
                "Blind six",
                "A team 100 or more behind may bid 6 before looking, to win 120 or lose 60.",
            ),
            "seven": Option(
                "Blind seven",
                "A team 100 or more behind may bid 7 before looking, to win 140 or lose 70.",
            ),
        },
        about="This is for team bidding only.",
    ),
    "first_hand": Field(
        "The first hand",
        {
            "bid": Option("Bid as usual", "The first hand is played like any other."),
            "itself": Option(
                "No bids on the first hand",
                "Nobody bids on the first hand. Each trick that you win scores 10.",
            ),
        },
    ),
    "hands": Field(
        "Number of hands",
        {"any": Option("No limit", "The match takes as many hands as it needs.")}
        | {
            hands: Option(f"{hands} hands", f"If nobody has won after {hands}, the leader wins.")
            for hands in CHOICES["hands"][1:]
        },
    ),
    "floor": Field(
        "Falling to −200",
        {
            "on": Option("Ends the match", "If anyone drops to −200, the highest score wins."),
            "off": Option("Play on at −200", "No score is too low to come back from."),
        },
    ),
    "sets": Field(
        "Missing your bid",
        {
            "any": Option("Costs only points", "You lose points each time, and play on."),
            "two": Option(
                "Set twice and you lose",
                "A team that misses its bid twice loses the match. If both do at once, the higher "
                "score wins. A sunk Nil does not count.",
            ),
        },
    ),
    "boston": Field(
        "Winning all 13 tricks",
        {
            "off": Option("Scores as usual", "The hand is scored, and the match goes on."),
            "on": Option(
                "All 13 wins the match",
                "Taking every trick, called a Boston, wins the match on the spot.",
            ),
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
        "Any rule that needs a partner is turned off in Solo.",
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
        "Team bidding has no Nil, so no cards are swapped.",
    ),
)
MOOT = (
    *CONSEQUENCES,
    When("bidding", SEAT_BY_SEAT, "", ("team_blind",)),
    When("nil", ("off",), "", ("nil_value", "pass", "failed_nil")),
)

PRESET_WORDS = {
    "standard": Option("Standard", "The classic game to 500, with Nil and blind Nil."),
    "quick": Option("Quick", "A short game to 200, with no blind Nil."),
    "solo": Option("Solo", "No partners. The first to 250 wins."),
    "kitchen": Option(
        "Kitchen table",
        "A family game to 350, with jokers and one bid for each team. Get set twice, and you lose.",
    ),
    "nil_pass": Option("Nil pass", "Whoever bids Nil swaps two cards with their partner."),
    "jokers": Option("Jokers", "Two jokers beat the ace of spades."),
    "street": Option(
        "Street",
        "Jokers and high 2s, with no Nil. A team bids at least 4, and making 10 scores 200.",
    ),
    "whiz": Option("Whiz", "Bid the number of spades that you hold, or Nil."),
    "mirror": Option("Mirror", "Always bid the number of spades that you hold."),
    "suicide": Option("Suicide", "One player on each team must bid Nil."),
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


def unusual(rules: Rules) -> list[Option]:
    """List the rules that differ from the standard game, and make a difference."""
    idle = moot(rules)
    return [
        FIELDS[name].options[value] for name, value in rules.changes.items() if name not in idle
    ]
