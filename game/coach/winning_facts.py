"""How a card wins more tricks than another. Each function speaks only where its fact holds."""

from game.engine.cards import SPADES

from .comparison import Choice
from .names import counted


def takes_the_trick(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (True, False):
        return None
    verb = "beats" if reading.suit(c.move) is reading.suit(reading.trick.best) else "trumps"
    if reading.trick.winner is not reading.partner:
        return f"it {verb} {c.best}" + " and wins the trick" * (not reading.still_to_play)
    if reading.partner_bid_nil and not reading.table.rules.nil_tricks_help:
        return f"it {verb} {c.best}, since a Nil bidder’s tricks do not count"
    if not c.holds_up(reading.trick.best):
        return f"it {verb} {c.best}, which {c.voice.name(c.opponents_to_play[0])} might beat"
    return f"it {verb} {c.best} to take the lead"


def leaves_it_to_the_partner(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (False, True) or reading.trick.winner is not reading.partner:
        return None
    return f"{c.best} is already winning, so {c.the_other} can wait for another trick"


def holds_back(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (False, True):
        return None
    if not reading.is_trump(c.other) and (ruffers := c.ruffers(c.other)):
        return f"{c.is_out(ruffers[0], c.other)} and may trump {c.the_other}"
    if reading.partner in reading.still_to_play and not reading.partner_bid_nil:
        partner_has = c.voice.does(reading.partner, "have")
        return f"{partner_has} yet to play, so {c.the_other} can wait for a later trick"
    if reading.still_to_play and reading.above(c.other):
        return f"{c.the_other} could still be beaten here, so it is kept for later"
    return f"it lets this trick go, and keeps {c.the_other} for a later one"


def wins_more_cheaply(c: Choice) -> str | None:
    if c.takes == (True, True) and c.is_lower:
        return f"it is enough to beat {c.best}, and keeps {c.the_other} for later"
    return None


def is_harder_to_beat(c: Choice) -> str | None:
    if not (c.is_higher and c.opponents_to_play and (c.is_lead or c.takes == (True, True))):
        return None
    if c.holds_up(c.move):
        if c.holds_up(c.other):
            return None
        return f"no opponent can beat it, while {c.the_other} could lose"
    if c.ruffers(c.move):
        return None
    suit, higher = c.voice.suit(c.move)[:-1], c.reading.above(c.move)
    if not higher:
        return f"no higher {suit} is out, while {c.the_other} can be beaten"
    return f"it is harder to beat, with {counted(higher, f'higher {suit}')} out"


def keeps_the_better_card(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or c.takes != (False, False):
        return None
    if reading.is_trump(c.other) and not reading.is_trump(c.move):
        return f"it keeps {c.the_other}, a trump, for a later trick"
    is_better = c.is_lower or (not c.in_one_suit and reading.above(c.other) < reading.above(c.move))
    if is_better and reading.above(c.other) <= 3:
        return f"it keeps {c.the_other}, which cannot win here but may later"
    return f"{c.the_other} cannot win here either, and is worth keeping" if c.is_lower else None


def keeps_the_suit_to_be_led(c: Choice) -> str | None:
    """A winner in a side suit is no use unless that suit is led."""
    reading = c.reading
    if c.is_lead or c.in_one_suit or any(c.takes) or reading.above(c.other) > 1:
        return None
    if len(reading.out[reading.suit(c.other)]) <= len(reading.out[reading.suit(c.move)]):
        return None
    kept, thrown = c.voice.suit(c.other), c.voice.suit(c.move)
    return f"more {kept} than {thrown} are left to be led, so it keeps {c.the_other}"


def keeps_a_guard(c: Choice) -> str | None:
    reading = c.reading
    suit = reading.held[reading.suit(c.other)]
    if (
        c.in_one_suit
        or c.other == suit[-1]
        or not 0 < reading.above(suit[-1]) == len(suit) - 1 <= 2
    ):
        return None
    return f"it keeps {c.the_other} as a guard for the {c.voice.card(suit[-1])}"


def makes_a_void(c: Choice) -> str | None:
    reading = c.reading
    if c.in_one_suit or reading.is_trump(c.move) or not reading.held[SPADES] or any(c.takes):
        return None
    suit, length = c.voice.suit(c.move), reading.length(c.move)
    is_shorter = reading.is_trump(c.other) or length < reading.length(c.other)
    if length > 2 or not is_shorter or len(reading.out[reading.suit(c.move)]) < 3:
        return None
    mover = c.voice.name(reading.seat)
    if length == 1:
        return f"it is {c.voice.my} last {suit[:-1]}, so {mover} can trump {suit} later"
    return f"it leaves one {suit[:-1]}, and after that {mover} can trump {suit}"


def avoids_a_ruff(c: Choice) -> str | None:
    if not c.is_lead or c.ruffers(c.move) or not (ruffers := c.ruffers(c.other)):
        return None
    return f"{c.is_out(ruffers[0], c.other)} and may trump {c.the_other}"


def gives_the_partner_a_ruff(c: Choice) -> str | None:
    reading, partner = c.reading, c.reading.partner
    if not c.is_lead or partner is None or reading.partner_bid_nil or c.ruffers(c.move):
        return None
    if c.in_one_suit or not reading.may_trump(partner, reading.suit(c.move)):
        return None
    return f"{c.is_out(partner, c.move)} and may trump it"


def cashes_a_winner(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or not reading.is_boss(c.move) or reading.is_trump(c.move):
        return None
    if not reading.out[SPADES]:
        return "with no trumps out, nothing can beat it"
    if c.ruffers(c.move) or len(reading.out[reading.suit(c.move)]) < 3:
        return None
    return (
        f"it is the top {c.voice.suit(c.move)[:-1]}, best cashed while the others can still follow"
    )


def draws_trumps(c: Choice) -> str | None:
    reading = c.reading
    out = len(reading.out[SPADES])
    if not (c.is_lead and out and reading.is_trump(c.move)) or reading.is_trump(c.other):
        return None
    if all(reading.is_void(seat, SPADES) for seat in reading.opponents):
        return None
    wins = "wins the trick and " * reading.is_boss(c.move)
    return f"it {wins}draws trumps, of which {out} {'is' if out == 1 else 'are'} out"


def keeps_trumps(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.is_trump(c.move) or not reading.is_trump(c.other):
        return None
    if reading.is_boss(c.other):
        return f"{c.the_other} will win whenever it is played, so it can wait"
    return f"it keeps {c.the_other} for trumping, where it has a better chance than as a lead"


def drives_out_the_top_card(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or c.in_one_suit or reading.above(c.move) != 1 or c.ruffers(c.move):
        return None
    suit = reading.suit(c.move)
    equals = [card for card in reading.held[suit] if card != c.move and reading.above(card) == 1]
    if not equals:
        return None
    top, next_best = c.voice.card(reading.out[suit][-1]), c.voice.card(equals[-1])
    return f"it drives out the {top} and sets up the {next_best}"


def protects_an_honour(c: Choice) -> str | None:
    reading = c.reading
    suit = reading.suit(c.other)
    exposed = [card for card in reading.held[suit] if reading.above(card) == 1]
    if not c.is_lead or c.in_one_suit or len(exposed) != 1 or reading.length(c.other) < 2:
        return None
    honour, top = c.voice.card(exposed[0]), c.voice.card(reading.out[suit][-1])
    name = c.voice.suit(c.other)
    return f"with the {top} out, the {honour} does better if someone else leads {name}"


def leads_low(c: Choice) -> str | None:
    if not (c.is_lead and c.is_lower):
        return None
    if ruffers := c.ruffers(c.other):
        return f"{c.voice.name(ruffers[0])} may trump, so it risks the lower card"
    return f"it keeps {c.the_other} for a later round of {c.voice.suit(c.other)}"


def forces_a_trump(c: Choice) -> str | None:
    if c.is_lead and (ruffers := c.ruffers(c.move)):
        return f"{c.is_out(ruffers[0], c.move)}, and must spend a trump to win it"
    return None


WINNING = (
    takes_the_trick,
    leaves_it_to_the_partner,
    holds_back,
    wins_more_cheaply,
    avoids_a_ruff,
    is_harder_to_beat,
    cashes_a_winner,
    gives_the_partner_a_ruff,
    keeps_the_better_card,
    draws_trumps,
    drives_out_the_top_card,
    makes_a_void,
    keeps_trumps,
    protects_an_honour,
    keeps_a_guard,
    keeps_the_suit_to_be_led,
    leads_low,
    forces_a_trump,
)
