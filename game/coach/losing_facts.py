"""How a card wins fewer tricks than another, for a Nil or against bags."""

from game.engine.table import Phase

from .comparison import Choice
from .names import counted
from .trick_count import guards

FEW_TRICKS = 3
WELL_GUARDED = 3  # lower cards of the suit


def stays_under(c: Choice) -> str | None:
    if c.takes != (False, True):
        return None
    if c.partner_has_it and not c.reading.table.on_nil(c.reading.seat):
        mover = c.voice.name(c.reading.seat)
        return f"{c.best} is winning anyway, and ducking keeps {mover} off lead"
    is_partners = c.reading.trick.winner is c.reading.partner and not c.reading.can_make_nil
    if (
        is_partners
        and c.in_one_suit
        and c.reading.above(c.other) == c.reading.above(c.reading.trick.best)
    ):
        return None  # whatever beats the one beats the other
    if c.reading.suit(c.move) is c.reading.suit(c.reading.trick.best):
        suit = c.voice.singular(c.move)
        losers = c.reading.pack.of_suit(c.reading.losers, c.reading.suit(c.move))
        if c.is_top_of(losers) and not c.reading.touching(losers[0], c.move):
            return f"shed a high {suit} while it still loses: it stays under {c.best}"
        return f"it stays under {c.best}, where {c.the_other} could win the trick"
    return f"it loses this trick, which {c.the_other} would trump"


def undertrumps(c: Choice) -> str | None:
    if c.is_lead or c.takes[0] or not c.reading.is_trump(c.move) or c.reading.is_trump(c.other):
        return None
    return f"a spade is the hardest card to lose with, and here it goes safely under {c.best}"


def sheds_the_higher_card(c: Choice) -> str | None:
    if c.is_lead or any(c.takes) or not c.is_higher or c.is_a_discard:
        return None
    suit = c.voice.singular(c.move)
    return f"shed a higher {suit} while it loses to {c.best}, and keep the lower for ducking"


def keeps_a_dead_suit(c: Choice) -> str | None:
    """A high card is no danger in a suit that nobody else can lead."""
    reading = c.reading
    if not c.is_a_discard or any(c.takes) or reading.is_trump(c.other) or not reading.below(c.move):
        return None
    left, live = c.left_in(c.other), c.left_in(c.move)
    if left > 1 or live <= left or not reading.is_boss(c.other):
        return None
    few = counted(left, c.voice.singular(c.other))
    thrown = c.voice.singular(c.move)
    return f"with {few} left for the others to lead, {c.the_other} is less danger than a {thrown}"


def throws_the_unguarded(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_a_discard or any(c.takes) or not reading.can_make_nil:
        return None
    lowest = reading.holding(c.other)[0]
    is_low = 4 * reading.below(lowest) <= reading.above(lowest)
    is_guarded = is_low and reading.length(c.other) > reading.length(c.move) + 1
    has_no_guard = reading.below(reading.holding(c.move)[0]) or reading.length(c.move) < 3
    if not (is_guarded and has_no_guard and reading.below(c.move)) or reading.is_trump(c.other):
        return None
    kept, thrown = c.voice.suit(c.other), c.voice.suit(c.move)
    guard = f"the {c.voice.card(lowest)} guards {c.voice.my} long {kept}"
    return f"{guard}, so throw from the shorter {thrown}"


def throws_the_danger(c: Choice) -> str | None:
    if not c.is_a_discard or any(c.takes) or not c.reading.below(c.move) or not c.is_stronger:
        return None
    if guards(c.reading, c.move) >= max(c.left_in(c.move), WELL_GUARDED):
        return None
    suit = counted(c.left_in(c.move), c.voice.singular(c.move))
    beats = f"it beats {c.reading.below(c.move)} of the {suit} still out"
    if c.reading.is_boss(c.move):
        beats = f"no {c.voice.singular(c.move)} can beat it"
    return f"throw a dangerous card while it cannot win: {beats}"


def empties_a_suit(c: Choice) -> str | None:
    reading = c.reading
    if c.in_one_suit or any(c.takes) or reading.is_trump(c.move) or reading.length(c.move) > 1:
        return None
    if c.is_lead and reading.is_boss(c.move):
        return None
    if not reading.below(c.move) or reading.table.tricks_left <= FEW_TRICKS:
        return None
    suit, card = c.voice.suit(c.move), c.voice.singular(c.move)
    return f"it is {c.voice.my} last {card}, so the next lead of {suit} allows a discard"


def guards_the_nil(c: Choice) -> str | None:
    """A low card lets a Nil sit out a round of the suit, while the higher ones fall."""
    reading = c.reading
    suit = reading.holding(c.other)
    lowest, highest = suit[0], suit[-1]
    if not reading.can_make_nil or any(c.takes) or c.other != lowest:
        return None
    if c.is_lead and not c.in_one_suit and reading.table.phase is Phase.PLAYING:
        return None
    if not c.left_in(c.move):
        return None
    if highest in (c.move, c.other) or reading.below(highest) <= reading.above(highest):
        return None
    return f"it keeps {c.the_other}, the low card that guards {c.voice.my} {c.voice.card(highest)}"


def keeps_an_exit(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or c.in_one_suit or any(c.takes) or not reading.above(c.other):
        return None
    is_low = reading.below(c.other) <= min(reading.below(c.move) - 1, 1)
    return f"it keeps {c.the_other}, a low card to duck with" if is_low else None


def spends_a_high_card(c: Choice) -> str | None:
    reading = c.reading
    if reading.table.on_nil(reading.seat):
        return None
    if c.takes == (True, True) and c.is_higher:
        why = "either card wins" if not reading.still_to_play else f"either card beats {c.best}"
        use = f" and keeps {c.the_other} for ducking" if reading.above(c.other) > 1 else ""
        return f"{why}, so it uses up the higher{use}"
    if not c.is_stronger or not (c.is_lead or c.takes == (True, False)):
        return None
    if reading.is_boss(c.other):
        return None
    what = (
        "the higher card"
        if c.in_one_suit
        else "a trump"
        if reading.is_trump(c.move)
        else "a high card"
    )
    if c.partner_has_it:
        return f"{c.best} is winning anyway, so this uses up {what} on the same trick"
    if reading.is_boss(c.move) and reading.is_trump(c.move):
        if not c.is_lead and reading.trick.winner is reading.partner:
            return f"it must win some time, and spending it on {c.best} saves a bag"
        return f"it will win whenever it is played, and this keeps {c.the_other} for ducking"
    if c.is_lead and reading.is_trump(c.move) and reading.above(c.move) > 1 and not c.in_one_suit:
        return "a spade might have to trump later, so lead it while a higher one can beat it"
    if reading.above(c.move) > 1 and (c.in_one_suit or c.is_lead):
        return None
    if c.is_lead and c.is_running_out(c.move) and reading.needs <= 0:
        return f"so few {c.voice.suit(c.move)} are out that it may be trumped, which sheds a winner"
    return f"{what} is likely to win some time anyway, so use it up now and duck later"


def is_easier_to_beat(c: Choice) -> str | None:
    reading = c.reading
    if not reading.still_to_play or not (c.is_lead or c.takes == (True, True)):
        return None
    if not reading.above(c.move) or not c.is_weaker:
        return None
    higher = counted(reading.above(c.move), f"higher {c.voice.singular(c.move)}")
    if c.is_lead or reading.losers:
        return f"it is easier for the others to beat, with {higher} out"
    return f"nothing ducks here, so it plays low and hopes to be overtaken, with {higher} out"


def invites_a_ruff(c: Choice) -> str | None:
    if c.is_lead and (ruffers := c.ruffers(c.move)):
        return f"{c.is_out(ruffers[0], c.move)} and may trump it, which loses the lead"
    return None


def keeps_the_lower_card(c: Choice) -> str | None:
    is_ahead = c.is_lead or c.takes[0]
    if is_ahead and c.is_higher and c.reading.still_to_play and c.reading.above(c.move):
        return f"it may still be beaten, and keeps the lower {c.voice.card(c.other)} for later"
    return None


LOSING = (
    stays_under,
    undertrumps,
    sheds_the_higher_card,
    keeps_a_dead_suit,
    throws_the_unguarded,
    throws_the_danger,
    guards_the_nil,
    is_easier_to_beat,
    invites_a_ruff,
    spends_a_high_card,
    empties_a_suit,
    keeps_an_exit,
    keeps_the_lower_card,
)
WHICH_LOSER = (
    throws_the_unguarded,
    keeps_a_dead_suit,
    throws_the_danger,
    guards_the_nil,
    empties_a_suit,
    keeps_an_exit,
)
