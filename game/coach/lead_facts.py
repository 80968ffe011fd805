"""Why one lead wins more tricks than another. Each function speaks only where its fact holds."""

from game.bots.expert.conventions import suits_signalled
from game.engine.cards import SPADES
from game.engine.moves import TRICKS_BID

from .comparison import Choice
from .names import counted, listed

HONOUR = 2  # the most cards of its suit that can be out above one
AN_ENDING = 4  # tricks
A_STRONG_BID, A_LONG_SUIT, A_SHORT_SUIT = 4, 4, 2
A_FRESH_SUIT = 8  # cards out


def has_a_spare_trump(c: Choice) -> bool:
    """One that is unlikely to win a trick except by trumping."""
    return any(c.reading.above(card) > HONOUR for card in c.reading.held[SPADES])


def _instead(c: Choice) -> str:
    """A fact about the card that is kept must still say what to lead."""
    is_small = c.reading.above(c.move) > HONOUR and c.is_lowest
    return f"lead a {'small ' if is_small else ''}{c.voice.singular(c.move)}"


def avoids_a_ruff(c: Choice) -> str | None:
    if not c.is_lead or c.reading.is_trump(c.move) or c.ruffers(c.move):
        return None
    if not (ruffers := c.ruffers(c.other)):
        return None
    return f"{c.is_out(ruffers[0], c.other)} and may trump {c.the_other}, so {_instead(c)}"


def gives_the_partner_a_ruff(c: Choice) -> str | None:
    reading, partner = c.reading, c.reading.partner
    if not c.is_lead or partner is None or reading.partner_bid_nil or c.in_one_suit:
        return None
    if not reading.may_trump(partner, reading.suit(c.move)):
        return None
    if not (ruffers := c.ruffers(c.move)):
        if c.is_running_out(c.move):
            return f"{c.is_out(partner, c.move)}, and can trump if it is needed"
        return None if reading.is_boss(c.move) else f"{c.is_out(partner, c.move)} and may trump it"
    if ruffers == [reading.seat.left]:
        return f"{c.is_out(partner, c.move)} too, and can trump after {c.voice.name(ruffers[0])}"
    return None


def cashes_a_winner(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or not reading.is_boss(c.move) or reading.is_trump(c.move):
        return None
    if not c.they_may_have_trumps:
        return "no opponent has a trump left, so they cannot beat it"
    return None if c.ruffers(c.move) else as_the_top_card(c)


def cashes_a_top_trump(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or not reading.is_trump(c.move) or not reading.is_boss(c.move):
        return None
    if c.in_one_suit:
        return None
    if not reading.out[SPADES]:
        return "nobody else has a spade, so it wins, and the others may throw cards that they need"
    if not c.they_may_have_trumps:
        return None
    if any(reading.is_boss(card) and not reading.is_trump(card) for card in reading.view.cards):
        return "it is sure to win, and draws spades that could trump other winners"
    return "it is a sure trick, and keeps the lead while a round of their spades falls"


def draws_trumps(c: Choice) -> str | None:
    reading = c.reading
    out = len(reading.out[SPADES])
    if not (c.is_lead and out and reading.is_trump(c.move)) or reading.is_trump(c.other):
        return None
    if all(reading.is_void(seat, SPADES) for seat in c.hunters):
        return None
    if not (why := _why_draw_trumps(c)):
        return None
    return f"{why}, so it draws trumps, of which {out} {'is' if out == 1 else 'are'} out"


def _why_draw_trumps(c: Choice) -> str:
    reading, partner = c.reading, c.reading.partner
    held, out = len(reading.held[SPADES]), len(reading.out[SPADES])
    sides = [cards[-1] for suit, cards in reading.held.items() if cards and suit is not SPADES]
    has_control = held > 1 and (3 * held >= 2 * out or reading.is_boss(c.move))
    for card in sides if has_control and 3 * held >= out else ():
        if reading.above(card) <= 1 and (ruffers := c.ruffers(card)):
            return f"{c.voice.name(ruffers[0])} may trump {c.voice.suit(card)}"
    if winners := [card for card in sides if reading.is_boss(card) and 2 * held > out]:
        return f"the {c.voice.card(winners[0])} is safe once their spades are gone"
    is_strong = TRICKS_BID.get(reading.partner_bid or "", 0) > A_STRONG_BID
    is_telling = not reading.table.rules.bids_as_teams and not reading.is_void(partner, SPADES)
    if partner is not None and is_strong and is_telling:
        return f"{c.voice.whose(partner)} bid of {reading.partner_bid} promises spades"
    return (
        f"{c.voice.does(reading.seat, 'have')} the long spades" if 3 * held >= 2 * out > 2 else ""
    )


def gets_off_lead(c: Choice) -> str | None:
    """The endplay. A spade that is not the top one wins more often when it is led up to."""
    reading = c.reading
    if not c.is_lead or reading.table.tricks_left > AN_ENDING or reading.is_trump(c.move):
        return None
    exposed = [card for card in reading.held[SPADES] if 0 < reading.above(card) <= HONOUR]
    if not exposed or not reading.is_trump(c.other) or reading.is_boss(c.move):
        return None
    spade = c.voice.card(exposed[-1])
    return f"it gives up the lead, since the {spade} does better when someone else must lead"


def keeps_trumps(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.is_trump(c.move) or not reading.is_trump(c.other):
        return None
    if reading.is_boss(c.other) or not _may_get_to_trump(c):
        return None
    return f"{c.the_other} has a better chance by trumping than as a lead, so {_instead(c)}"


def _may_get_to_trump(c: Choice) -> bool:
    """Whether the others have a side suit to lead, in which the seat is short."""
    reading = c.reading
    return any(
        len(cards) <= A_SHORT_SUIT and len(reading.out[suit]) > 2 * len(cards) + 1
        for suit, cards in reading.held.items()
        if suit is not SPADES
    )


def _has_time_to_build(c: Choice) -> bool:
    """Whether the side can spare this trick, and the suit will last for another."""
    return c.reading.needs != c.reading.table.tricks_left and not c.is_running_out(c.move)


def drives_out_the_top_card(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or c.in_one_suit or reading.above(c.move) != 1 or c.ruffers(c.move):
        return None
    if not _has_time_to_build(c):
        return None
    suit = reading.suit(c.move)
    equals = [card for card in reading.held[suit] if card != c.move and reading.above(card) == 1]
    if not equals:
        return None
    top, next_best = c.voice.card(reading.out[suit][-1]), c.voice.card(equals[-1])
    return f"it drives out the {top} and sets up the {next_best}"


def leads_from_a_sequence(c: Choice) -> str | None:
    reading = c.reading
    suit, higher = reading.holding(c.move), reading.above(c.move)
    run = [card for card in suit if reading.touching(card, c.move)]
    if not c.is_lead or c.ruffers(c.move) or not 1 < higher <= min(len(suit) - 1, HONOUR + 1):
        return None
    if len(run) < 2 or not reading.below(c.move) or not _has_time_to_build(c):
        return None
    cards = listed([c.voice.card(card) for card in run[-3:]])
    return f"lead from a sequence: the {cards} are equals, so each one beaten promotes the next"


def protects_an_honour(c: Choice) -> str | None:
    reading = c.reading
    suit = reading.suit(c.other)
    exposed = [card for card in reading.held[suit] if reading.above(card) == 1]
    if not c.is_lead or c.in_one_suit or len(exposed) != 1 or reading.length(c.other) < 2:
        return None
    if not c.has_a_future(exposed[0]):
        return None
    honour, top = c.voice.card(exposed[0]), c.voice.card(reading.out[suit][-1])
    if_led = f"if someone else leads {c.voice.suit(c.other)}"
    return f"with the {top} out, the {honour} does better {if_led}, so {_instead(c)}"


def leads_low(c: Choice) -> str | None:
    if not (c.is_lead and c.is_lower):
        return None
    if ruffers := c.ruffers(c.other):
        return f"{c.voice.name(ruffers[0])} may trump, so it risks the lower card"
    cards = c.reading.holding(c.other)
    is_in_a_run = sum(c.reading.touching(c.other, card) for card in cards) > 1
    if c.reading.above(c.move) <= HONOUR + 1 and not c.reading.is_trump(c.move):
        return None
    if c.reading.is_trump(c.other) and c.reading.is_boss(c.other) and not is_in_a_run:
        can_wait = f"{c.the_other} will win whenever it is played, so it can wait"
        return can_wait if c.left_in(c.other) > 1 else None
    may_win = c.has_a_future(c.other) or (
        c.reading.is_trump(c.other) and c.reversed.is_top_of(cards)
    )
    if is_in_a_run or not may_win or c.reading.table.tricks_left <= 2:
        return None
    if c.reading.is_boss(c.other):
        return f"a low lead keeps {c.the_other} to capture a high card later"
    return (
        f"a lower lead keeps {c.the_other} back until the higher {c.voice.suit(c.other)} are gone"
    )


def as_the_top_card(c: Choice) -> str:
    suit = c.voice.singular(c.move)
    if c.is_running_out(c.move):
        few = counted(c.left_in(c.move), suit)
        return f"with {few} out, waiting will not help: it wins now, or costs them a trump"
    return f"no higher {suit} is out, so cash it before the suit can be trumped"


def costs_them_a_trump(c: Choice) -> str | None:
    if not c.is_lead or not c.is_higher or not c.reading.is_boss(c.move):
        return None
    if not (ruffers := c.ruffers(c.move)):
        return None
    who = c.voice.name(ruffers[0])
    return f"it costs {who} a trump to beat it, where {c.the_other} could lose to a plain card"


def forces_a_trump(c: Choice) -> str | None:
    if not c.is_lead or not (ruffers := c.ruffers(c.move)):
        return None
    if c.reading.they_need == 1:
        return None  # the ruff would make their contract
    is_out = c.is_out(ruffers[0], c.move)
    if 3 * len(c.reading.held[SPADES]) > max(len(c.reading.out[SPADES]), 3):
        return f"{is_out}, and each spade spent on trumping makes {c.voice.my} own better"
    return f"{is_out}, so this card cannot be counted on, and may as well cost them a trump"


def answers_a_signal(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.partner is None or reading.partner_bid_nil:
        return None
    if reading.suit(c.move) not in suits_signalled(reading) or reading.is_boss(c.move):
        return None
    played = f"{c.voice.name(reading.partner)} played high then low in {c.voice.suit(c.move)}"
    return f"{played}, which shows just two and asks to trump the third round"


def waits_for_the_strong_hand(c: Choice) -> str | None:
    """A high bid promises high spades."""
    reading, table = c.reading, c.reading.table
    if not c.is_lead or reading.is_trump(c.move) or not reading.is_trump(c.other):
        return None
    if table.rules.bids_as_teams or reading.above(c.other) != 1:
        return None
    bids = {seat: TRICKS_BID[table.bids[seat] or ""] for seat in reading.seat.clockwise[1:]}
    strongest, second, _ = sorted(bids, key=bids.__getitem__, reverse=True)
    is_clear = bids[strongest] >= max(A_STRONG_BID, bids[second] + 2)
    if not is_clear or strongest is reading.partner or reading.is_void(strongest, SPADES):
        return None
    top, who = c.voice.card(reading.out[SPADES][-1]), c.voice.name(strongest)
    return f"{who} bid {bids[strongest]}, so expect the {top} there and keep {c.the_other} back"


def keeps_a_top_card(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.is_boss(c.move) or not reading.is_boss(c.other):
        return None
    tops = [card for card in reading.holding(c.other) if reading.is_boss(card)]
    can_wait = reading.is_trump(c.other) or c.left_in(c.other) >= A_FRESH_SUIT
    if len(tops) > 1 or not can_wait or reading.is_trump(c.move) or c.in_one_suit:
        return None
    if not c.has_a_future(c.other) or not reading.below(c.other):
        return None
    too_soon = f"{c.the_other} would catch only small cards now"
    return f"{too_soon}, so keep it for a high one and {_instead(c)}"


def leads_from_length(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.is_trump(c.move) or reading.above(c.move) <= HONOUR:
        return None
    if reading.length(c.move) < max(A_LONG_SUIT, reading.length(c.other) + 1):
        return None
    return f"with nothing better, lead {c.voice.my} long suit, where a small card costs least"


def gives_nothing_away(c: Choice) -> str | None:
    reading = c.reading
    ours, others = (reading.holding(card)[-1] for card in (c.move, c.other))
    if not c.is_lead or not 0 < reading.above(others) <= HONOUR < reading.above(ours):
        return None
    if not c.has_a_future(others):
        return None
    honour = c.voice.card(others)
    return f"a lead from small {c.voice.suit(c.move)} risks nothing, and lets the {honour} wait"


def leads_the_shorter_suit(c: Choice) -> str | None:
    reading = c.reading
    if not c.is_lead or reading.is_trump(c.move) or not has_a_spare_trump(c):
        return None
    if 3 * reading.length(c.move) > c.left_in(c.move):
        return None
    if reading.length(c.move) >= reading.length(c.other) or reading.is_trump(c.other):
        return None
    return (
        f"it is from {c.voice.my} shorter suit, which brings trumping {c.voice.suit(c.move)} nearer"
    )
