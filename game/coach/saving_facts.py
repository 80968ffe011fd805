"""Which card to spare on a trick that it will not win, for a side that wants later ones."""

from game.bots.expert.conventions import starts_a_high_low

from . import lead_facts as leads
from .comparison import Choice
from .names import counted, listed


def keeps_the_better_card(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or c.takes != (False, False):
        return None
    is_better = c.is_lower or (not c.in_one_suit and reading.above(c.other) < reading.above(c.move))
    suit = c.voice.singular(c.other)
    higher = [c.voice.card(card) for card in reading.higher(c.other)]
    if is_better and c.has_a_future(c.other) and c.other == reading.holding(c.other)[-1]:
        if not higher:
            return f"it keeps {c.the_other}, now the top {suit}, for a later trick"
        are_gone = f"{listed(higher)} {'is' if len(higher) == 1 else 'are'} gone"
        return f"it keeps {c.the_other}, which can win once the {are_gone}"
    return None


def plays_low(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or any(c.takes) or not c.is_lower or reading.holding(c.move)[0] != c.move:
        return None
    why = "when not trying to win the trick" if reading.winners else f"with no way to beat {c.best}"
    return f"{why}, play low and save the higher {c.voice.suit(c.move)}"


def keeps_the_suit_to_be_led(c: Choice) -> str | None:
    """A winner in a side suit is no use unless that suit is led."""
    reading = c.reading
    is_a_winner = c.has_a_future(c.other) or reading.is_boss(c.other)
    if c.is_lead or c.in_one_suit or any(c.takes) or not is_a_winner:
        return None
    if c.left_in(c.other) <= c.left_in(c.move):
        return None
    kept, thrown = c.voice.suit(c.other), c.voice.suit(c.move)
    return f"more {kept} than {thrown} are left to be led, so it keeps {c.the_other}"


def keeps_a_guard(c: Choice) -> str | None:
    reading = c.reading
    suit = reading.holding(c.other)
    if c.is_lead or c.in_one_suit or c.other == suit[-1]:
        return None
    if not 0 < reading.above(suit[-1]) == len(suit) - 1 <= leads.HONOUR:
        return None
    return f"it keeps {c.the_other} as a guard for the {c.voice.card(suit[-1])}"


def makes_a_void(c: Choice) -> str | None:
    reading = c.reading
    if c.in_one_suit or reading.is_trump(c.move) or not leads.has_a_spare_trump(c) or any(c.takes):
        return None
    if reading.is_boss(c.move):
        return None
    suit, length = c.voice.suit(c.move), reading.length(c.move)
    is_shorter = reading.is_trump(c.other) or length < reading.length(c.other)
    if length > 2 or not is_shorter or c.left_in(c.move) < 3 * length:
        return None
    mover, card = c.voice.name(reading.seat), c.voice.singular(c.move)
    if length == 1:
        return f"it is {c.voice.my} last {card}, so {mover} can trump {suit} later"
    return f"it leaves one {card}, and after that {mover} can trump {suit}"


def wastes_no_trump(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_a_discard or any(c.takes) or not reading.is_trump(c.other):
        return None
    if reading.trick.winner is reading.partner:
        return f"{c.best} is already winning, so throw a side card and keep every trump"
    return f"{c.the_other} cannot beat {c.best}, so throw a side card and keep every trump"


def lets_the_partner_have_it(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or any(c.takes) or reading.trick.winner is not reading.partner:
        return None
    if not c.is_weaker or reading.partner_bid_nil:
        return None
    if c.opponents_to_play and reading.above(reading.trick.best) > 1:
        return None
    if c.in_one_suit and c.follows_suit and c.is_lowest:
        return (
            f"{c.best} is already winning, so play low and save the higher {c.voice.suit(c.move)}"
        )
    return f"{c.best} is already winning, so play a card that can be spared"


def signals_a_doubleton(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or reading.partner is None or c.move not in starts_a_high_low(reading):
        return None
    suit, partner = c.voice.suit(c.move), c.voice.name(reading.partner)
    return f"high then low shows {partner} just two {suit}, and asks for a third round to trump"


def throws_a_stranded_card(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or any(c.takes) or reading.is_trump(c.move) or not reading.is_boss(c.move):
        return None
    if (left := c.left_in(c.move)) > 1:
        return None
    suit = counted(left, c.voice.singular(c.move))
    fate = "trumped or stranded" if c.they_may_have_trumps else "stranded"
    return f"with {suit} out, even a top card will probably be {fate}"


def throws_a_loser(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or any(c.takes) or reading.is_trump(c.move) or c.in_one_suit:
        return None
    if (higher := reading.above(c.move)) <= max(reading.above(c.other), leads.HONOUR):
        return None
    if not c.is_lowest:
        return None
    above = counted(higher, f"higher {c.voice.singular(c.move)}")
    return f"throw a loser: with {above} out, it is unlikely ever to win"


def throws_from_length(c: Choice) -> str | None:
    reading = c.reading
    if c.is_lead or any(c.takes) or reading.is_trump(c.move) or reading.is_boss(c.move):
        return None
    if reading.length(c.move) <= max(reading.length(c.other), 2):
        return None
    if c.move != reading.holding(c.move)[0]:
        return None
    suit = c.voice.suit(c.move)
    return f"a small card from {c.voice.my} long {suit} is the least likely to be missed"
