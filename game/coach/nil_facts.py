"""How a card covers a partner's Nil or sinks an opponent's, and which to pass for one."""

from game.bots.counting import SIDE_SUITS
from game.engine.cards import SPADES, Suit

from .comparison import CLEARLY, Choice
from .losing_facts import guards_the_nil
from .names import counted
from .plans import has_ducked
from .trick_count import guards


def _is_winning(c: Choice) -> bool:
    return not c.is_lead and c.reading.trick.winner is c.subject


def _is_to_play(c: Choice) -> bool:
    return c.subject in c.reading.still_to_play


def _lacks(c: Choice, suit: Suit) -> bool:
    return c.reading.is_void(c.subject, suit)


def _outranks(c: Choice) -> bool:
    return c.is_higher or c.beaten(c.move) > c.beaten(c.other) + CLEARLY


def _has_room(c: Choice) -> bool:
    """Whether the Nil bidder has yet to play, and gets more room under the move than the other."""
    reading = c.reading
    if not _is_to_play(c) or _lacks(c, reading.table.led or reading.suit(c.move)):
        return False
    if c.is_lead:
        return _outranks(c)
    is_higher = c.is_higher and c.follows_suit
    return c.takes == (True, False) or (c.takes == (True, True) and is_higher)


def _can_discard(c: Choice) -> bool:
    return c.is_lead and _lacks(c, c.reading.suit(c.move))


def covers(c: Choice) -> str | None:
    if not _is_winning(c) or not c.takes[0]:
        return None
    return f"it covers {c.best}, which would otherwise be left winning"


def covers_high(c: Choice) -> str | None:
    if _is_winning(c) and c.takes == (True, True) and c.is_higher and c.opponents_to_play:
        return f"it covers {c.best}, and is likelier than {c.the_other} to win the lead as well"
    return None


def offers_a_discard(c: Choice) -> str | None:
    if not _can_discard(c):
        return None
    return f"{c.is_out(c.subject, c.move)} and can throw a dangerous card"


def leaves_room(c: Choice) -> str | None:
    if not _has_room(c) or (not c.is_lead and c.reading.is_boss(c.reading.trick.best)):
        return None
    who, suit = c.voice.name(c.subject), c.voice.singular(c.move)
    if not c.is_lead and not c.follows_suit:
        led = c.voice.singular(c.reading.trick.cards[0])
        return f"once it is trumped, {who} can safely shed a high {led}"
    if c.reading.is_boss(c.move):
        return f"no higher {suit} is out, so {who} can shed any {suit} under it"
    return f"a high card gives {who} more room than {c.the_other} to play underneath"


def keeps_cover(c: Choice) -> str | None:
    is_useless = _lacks(c, c.reading.suit(c.other)) or c.reading.table.tricks_left <= 2
    is_needed_to_trump = c.reading.is_trump(c.other) and not c.reading.is_trump(c.move)
    if not c.is_weaker or (is_useless and not is_needed_to_trump):
        return None
    if _is_winning(c):
        return (
            f"it covers {c.best} cheaply, and keeps {c.the_other} for next time"
            if c.takes[0]
            else None
        )
    kept = c.reading.holding(c.other)[-1] if c.in_one_suit else c.other
    keeps = f"it keeps the {c.voice.card(kept)} to cover with later"
    if not _is_to_play(c):
        return f"{c.voice.does(c.subject, 'are')} safe on this trick, so {keeps}"
    if c.takes != (False, True):
        return keeps
    who, best = c.voice.name(c.subject), c.reading.trick.best
    if all(_lacks(c, suit) for suit in SIDE_SUITS) and not c.reading.is_trump(best):
        return None
    if c.reading.suit(best) is c.reading.table.led and c.beaten(best) < CLEARLY:
        return f"it takes the risk that {who} cannot get under {c.best}, and keeps {c.the_other}"
    return f"{who} can probably get under {c.best}, so {keeps}"


def shortens_to_cover(c: Choice) -> str | None:
    reading = c.reading
    if c.in_one_suit or reading.is_trump(c.move) or not reading.held[SPADES] or any(c.takes):
        return None
    if reading.length(c.move) > 1 or reading.length(c.other) == 1 or _is_winning(c):
        return None
    mover, who = c.voice.name(reading.seat), c.voice.name(c.subject)
    return f"once out of {c.voice.suit(c.move)}, {mover} can cover {who} there by trumping"


def takes_the_lead(c: Choice) -> str | None:
    if c.takes == (True, False) and not c.reading.still_to_play and not _is_winning(c):
        return f"it wins the trick, so {c.voice.does(c.reading.seat, 'choose')} the next lead"
    if c.takes == (True, True) and c.is_higher and c.opponents_to_play:
        return "it is likelier to win the trick, and with it the choice of the next lead"
    return None


def wins_to_lead_low(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (True, False) or not has_ducked(reading, c.subject):
        return None
    kept = [card for card in reading.view.cards if card != c.move and reading.above(card)]
    low = [card for card in kept if c.beaten(card) <= CLEARLY and not _lacks(c, reading.suit(card))]
    if not low:
        return None
    card = c.voice.card(min(low, key=lambda card: (c.beaten(card), -reading.above(card))))
    ducked = f"{c.voice.does(c.subject, 'have')} ducked already"
    take = f"overtake {c.best}" if reading.trick.winner is reading.partner else "take this trick"
    return f"{ducked}, so {take} and keep low cards such as the {card} to lead later"


def leaves_the_nil_winning(c: Choice) -> str | None:
    if not _is_winning(c) or c.takes[0]:
        return None
    return f"it leaves {c.best} winning, where {c.the_other} would rescue the Nil"


def denies_a_discard(c: Choice) -> str | None:
    if not _can_discard(c.reversed) or _can_discard(c) or c.reading.is_boss(c.move):
        return None
    is_out = c.is_out(c.subject, c.other)
    return f"{is_out}, and would throw a dangerous card on them, so lead another suit"


def leaves_no_room(c: Choice) -> str | None:
    if not _has_room(c.reversed) or _can_discard(c):
        return None
    who = c.voice.name(c.subject)
    if c.is_lead:
        is_low = (c.in_one_suit and c.is_lowest) or c.beaten(c.move) <= CLEARLY
        return f"a low lead is harder for {who} to duck" if is_low else None
    if c.takes[0]:
        is_least = not c.reading.losers
        return f"it keeps the trick low, so it is harder for {who} to duck" if is_least else None
    if c.reading.is_boss(c.reading.trick.best):
        saved = f"{who} can duck this trick either way, so {c.the_other} is saved for a later one"
        return None if c.reading.trick.winner is c.reading.partner else saved
    return f"it leaves {c.best} winning, where {c.the_other} would let {who} play high safely"


def keeps_a_low_card(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_stronger or (c.is_lead and not c.in_one_suit) or c.takes == (True, False):
        return None
    if reading.table.tricks_left <= 2 and not c.is_lead and not c.takes[0]:
        return None  # there will be no chance to lead it
    is_low = reading.below(c.other) <= reading.above(c.other)
    if reading.is_void(c.subject, reading.suit(c.other)) or not is_low:
        return None
    if c.in_one_suit:
        return f"low cards are what sink a Nil, so spend a higher one and keep {c.the_other}"
    under = counted(reading.below(c.other), c.voice.singular(c.other))
    return f"it keeps {c.the_other} to lead at the Nil, with {under} out that can get under it"


def makes_the_nil_trump(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (False, True) or not _is_to_play(c) or not reading.is_trump(c.other):
        return None
    if not reading.may_trump(c.subject, reading.suit(reading.trick.cards[0])):
        return None
    is_out = c.is_out(c.subject, reading.trick.cards[0])
    return f"{is_out}, and could throw a spade under {c.the_other}"


def spends_a_rescuer(c: Choice) -> str | None:
    if c.is_lead or not c.is_stronger or _is_winning(c) or (_is_to_play(c) and c.takes[0]):
        return None
    return f"it gets rid of a card that might cover {c.voice.name(c.subject)} on a later trick"


def saves_the_lowest(c: Choice) -> str | None:
    lowest = c.reading.holding(c.move)[0]
    if not c.is_lead or _can_discard(c) or c.reading.partner_on_nil:
        return None
    if not c.beaten(lowest) <= CLEARLY < c.beaten(c.move):
        return None
    card, whose, suit = c.voice.card(lowest), c.voice.whose(c.subject), c.voice.suit(lowest)
    return f"it uses up one of {whose} {suit} now, and saves the {card} for when fewer are left"


def passes_the_top_trump(c: Choice) -> str | None:
    if c.move != c.reading.pack.suits[SPADES][-1]:
        return None
    return "the top spade always wins a trick, so a Nil cannot keep it"


def passes_the_higher_card(c: Choice) -> str | None:
    if not (c.in_one_suit and c.reading.pack.beats(c.move, c.other)) or c.reading.partner is None:
        return None
    return f"with the higher card, {c.voice.name(c.reading.partner)} can cover {c.the_other}"


def passes_the_danger(c: Choice) -> str | None:
    if not _outranks(c):
        return None
    lower = counted(guards(c.reading, c.move), f"lower {c.voice.singular(c.move)}")
    return f"with {lower} to hide behind, it is likelier than {c.the_other} to win a trick"


def passes_a_safe_card(c: Choice) -> str | None:
    if not _outranks(c.reversed):
        return None
    who = c.voice.name(c.subject)
    return f"give a Nil low cards: it is easier than {c.the_other} for {who} to lose with"


def _is_a_small_singleton(c: Choice) -> bool:
    return c.reading.length(c.move) == 1 and c.beaten(c.move) < CLEARLY


def passes_a_trump(c: Choice) -> str | None:
    if not c.reading.is_trump(c.move) or _is_a_small_singleton(c):
        return None
    return "spades are the hardest cards to lose with, and the best to cover with"


def passes_no_trump(c: Choice) -> str | None:
    if c.reading.is_trump(c.move) or not c.reading.is_trump(c.other) or c.beaten(c.move) > 0.5:
        return None
    return "give a Nil low cards outside spades, which are hard to lose with"


def passes_the_lower_card(c: Choice) -> str | None:
    if c.is_weaker or (c.in_one_suit and c.reading.pack.beats(c.other, c.move)):
        return f"it keeps {c.the_other} to cover with later"
    return None


def passes_a_whole_suit(c: Choice) -> str | None:
    if c.reading.length(c.move) > 1:
        return None
    mover = c.voice.name(c.reading.seat)
    use = "discard on" if c.subject is c.reading.seat else "cover by trumping"
    return f"it leaves {mover} with no {c.voice.suit(c.move)}, and so free to {use} them"


COVERING = (
    covers,
    offers_a_discard,
    leaves_room,
    shortens_to_cover,
    keeps_cover,
    covers_high,
    takes_the_lead,
)
SINKING = (
    leaves_the_nil_winning,
    denies_a_discard,
    leaves_no_room,
    makes_the_nil_trump,
    wins_to_lead_low,
    saves_the_lowest,
    keeps_a_low_card,
    takes_the_lead,
    spends_a_rescuer,
)
WHICH_FOR_A_NIL = (wins_to_lead_low, keeps_a_low_card)
PASSING_FROM_NIL = (
    passes_the_top_trump,
    passes_the_danger,
    passes_a_trump,
    guards_the_nil,
    passes_a_whole_suit,
    passes_the_higher_card,
)
PASSING_TO_NIL = (passes_no_trump, passes_a_safe_card, passes_the_lower_card, passes_a_whole_suit)
