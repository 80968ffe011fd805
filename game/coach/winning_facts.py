"""How a card wins more tricks than another. Each function speaks only where its fact holds."""

from game.bots.expert.conventions import suits_being_trumped
from game.engine.cards import SPADES, SUIT_NAMES
from game.engine.seats import Seat

from . import lead_facts as leads
from . import saving_facts as saving
from .comparison import Choice
from .names import counted, listed
from .plans import WORTH_A_FIGHT, spare_tricks
from .race import goes_out_ahead, is_near_the_penalty

LAST_SAFE_ROUND = 6  # cards of the suit still out


def takes_the_trick(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (True, False):
        return None
    verb = "beats" if reading.suit(c.move) is reading.suit(reading.trick.best) else "trumps"
    if reading.trick.winner is not reading.partner:
        if c.opponents_to_play:
            return f"{_third_hand(c)}it {verb} {c.best}, {_how_safe(c)}"
        return f"it {verb} {c.best} and wins the trick{_what_it_gains(c)}"
    if reading.partner_bid_nil and not reading.table.rules.nil_tricks_help:
        return f"it {verb} {c.best}, since a Nil bidder’s tricks do not count"
    if c.hunters and not c.holds_up(reading.trick.best):
        return _helping_the_partner(c)
    ruffs = [suit for suit in suits_being_trumped(reading) if suit is not reading.suit(c.move)]
    if ruffs:
        suit, partner = SUIT_NAMES[ruffs[0]], c.voice.name(reading.trick.winner)
        return f"it takes over the trick, to lead {suit} for {partner} to trump"
    return None


def _third_hand(c: Choice) -> str:
    reading = c.reading
    is_high = c.follows_suit and c.is_top_of(reading.legal)
    is_third = len(reading.trick.cards) == 2 and not c.holds_up(reading.winners[0])
    return "third hand plays high: " if is_high and is_third else ""


def _helping_the_partner(c: Choice) -> str | None:
    """By overtaking a card that the last seat might beat."""
    reading, last = c.reading, c.hunters[0]
    best, who = reading.trick.best, c.voice.name(last)
    has_higher = reading.above(best) and not reading.is_void(last, reading.suit(best))
    if reading.suit(c.move) is reading.suit(best):
        is_better = has_higher and reading.above(c.move) < reading.above(best)
        return f"third hand plays high, since {who} might beat {c.best}" if is_better else None
    if has_higher:
        return f"{who} might beat {c.best}, so trump it"
    return f"{who} may trump {c.best}, and trumping first makes that harder"


def _what_it_gains(c: Choice) -> str:
    """Of a card that is sure to win the trick."""
    reading, table = c.reading, c.reading.table
    rival = table.rules.side_of(reading.trick.winner)
    if reading.needs == 1 and not reading.wins_only_bags:
        return " that makes the contract"
    if table.needs(rival) == table.tricks_left:
        return f" that sets {c.voice.names.them(rival)}"
    if len(reading.winners) > 1 and c.is_cheapest:
        return " as cheaply as can be"
    if reading.is_trump(c.move) and reading.is_boss(c.move):
        has_prey = reading.is_trump(reading.trick.best)
        return ": a top spade does most when it captures another" if has_prey else " and the lead"
    return ": in last seat, a sure trick is worth more than a chance of one later"


def _how_safe(c: Choice) -> str:
    """Of a card that takes over the trick, with an opponent still to play."""
    reading = c.reading
    led, who = reading.trick.cards[0], listed([c.voice.name(seat) for seat in c.hunters], "or")
    if not c.hunters:
        return "and a Nil bidder will not want to beat it"
    if (
        reading.is_boss(c.move)
        and reading.is_trump(c.move)
        and reading.is_trump(reading.trick.best)
    ):
        return "and a top spade does most when it captures another"
    if c.holds_up(c.move):
        return "and no opponent can beat it"
    if not c.follows_suit:
        if c.ruffers(led) or c.is_running_out(led):
            return f"and either wins or costs {who} a higher spade to overtrump"
        return f"and should win, since {who} can probably follow suit"
    if reading.is_boss(c.move):
        if c.left_in(led) > LAST_SAFE_ROUND or c.ruffers(led) or len(reading.out[SPADES]) <= 2:
            return "and only a trump can beat it"
        few = counted(c.left_in(led), c.voice.singular(led))
        return f"and with only {few} out, a later round would probably be trumped"
    if not c.is_top_of(reading.legal) and c.has_a_future(reading.legal[-1]):
        return f"and keeps the {c.voice.card(reading.legal[-1])} back for a bigger card"
    return f"so {who} must spend a better card to win"


def leaves_it_to_the_partner(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (False, True) or reading.trick.winner is not reading.partner:
        return None
    if c.partner_has_it:
        return f"{c.best} is already winning, so {c.the_other} can wait for another trick"
    best = reading.trick.best
    is_a_ruff = reading.suit(c.other) is not reading.suit(best)
    if not is_a_ruff and (reading.is_boss(best) or c.ruffers(best)):
        return f"only a trump can beat {c.best} now, so {c.the_other} would add nothing"
    if reading.above(best) > leads.HONOUR or c.ruffers(best):
        return None
    return (
        f"{c.best} may win or force a higher card, so do not spend {c.the_other} on the same trick"
    )


def holds_back(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (False, True):
        return None
    if not reading.is_trump(c.other) and (ruffers := c.ruffers(c.other)):
        return f"{c.is_out(ruffers[0], c.other)} and may trump {c.the_other}"
    led = reading.trick.cards[0]
    if reading.suit(c.other) is not reading.suit(led) and not c.holds_up(c.other):
        if ruffers := c.ruffers(led):
            return f"{c.is_out(ruffers[0], led)} too, and may overtrump {c.the_other}"
        if c.is_running_out(led) and c.hunters:
            return f"few {c.voice.suit(led)} are left, so {c.the_other} may be overtrumped"
    if (partner := _help_to_come(c)) is not None:
        if c.in_one_suit:
            return _second_hand_low(c, partner)
        who = c.voice.name(partner)
        return f"{who} may still win this trick, which saves {c.the_other} for another"
    if c.hunters and reading.above(c.other) and not c.holds_up(c.other):
        who = listed([c.voice.name(seat) for seat in c.hunters], "or")
        return f"{who} may well beat {c.the_other}, so do not spend it on this trick"
    if reading.is_trump(c.other) and reading.is_boss(c.other):
        return f"{c.the_other} will win whenever it is played, so it can wait"
    if reading.still_to_play:
        has_prey = c.in_one_suit and reading.above(reading.trick.best) > reading.above(c.other)
        return f"{c.the_other} is better kept for a bigger card than {c.best}" if has_prey else None
    leader = c.voice.name(reading.trick.winner)
    return f"it leaves {leader} to lead, and keeps {c.the_other} for a later trick"


def wins_more_cheaply(c: Choice) -> str | None:
    if c.takes != (True, True) or not c.is_lower:
        return None
    if c.is_cheapest and c.reading.trick.winner is c.reading.partner and not c.reading.losers:
        return f"every card overtakes {c.best}, so it spends the cheapest"
    if c.is_cheapest:
        is_a_ruff = c.reading.suit(c.move) is not c.reading.suit(c.reading.trick.best)
        if not is_a_ruff and (ruffers := c.ruffers(c.other)):
            return f"{c.is_out(ruffers[0], c.other)} and may trump {c.the_other}"
        if not is_a_ruff and (partner := _help_to_come(c)) is not None:
            return _second_hand_low(c, partner)
        if is_a_ruff:
            return f"the lowest trump beats {c.best}, and keeps {c.the_other} for later"
        if c.opponents_to_play:
            return f"it already beats {c.best}, and {c.the_other} may win another trick"
        return f"it is enough to beat {c.best}, and keeps {c.the_other} for later"
    if not c.opponents_to_play:
        return None
    who = c.voice.name(c.opponents_to_play[0])
    return f"a middle card is harder than the lowest for {who} to beat, and keeps {c.the_other}"


def _help_to_come(c: Choice) -> Seat | None:
    """The partner, if still to play and able to win the trick."""
    reading, partner = c.reading, c.reading.partner
    if partner not in reading.still_to_play or reading.partner_bid_nil:
        return None
    suits = (reading.suit(reading.trick.cards[0]), SPADES)
    return None if all(reading.is_void(partner, suit) for suit in suits) else partner


def _second_hand_low(c: Choice, partner: Seat) -> str | None:
    if c.reading.is_boss(c.other) and c.is_running_out(c.other):
        return None  # it cannot wait
    partner_has = c.voice.does(partner, "have")
    highest = c.voice.card(c.reading.holding(c.other)[-1])
    return f"second hand plays low: {partner_has} yet to play, so the {highest} can wait"


def keeps_a_card_to_duck_with(c: Choice) -> str | None:
    reading, table = c.reading, c.reading.table
    if c.takes != (True, True) or not c.is_higher or reading.still_to_play:
        return None
    if not reading.table.bags_count or c.other != reading.winners[0]:
        return None
    is_idle = spare_tricks(reading) > WORTH_A_FIGHT and not goes_out_ahead(reading, reading.side)
    if not is_idle and not is_near_the_penalty(table, reading.side):
        return None
    return f"the {c.voice.card(c.other)} would win too, but is kept for ducking bags later"


def is_harder_to_beat(c: Choice) -> str | None:
    if not (c.is_higher and c.hunters and (c.is_lead or c.takes == (True, True))):
        return None
    if c.holds_up(c.move):
        if c.holds_up(c.other):
            return None
        if c.is_lead and c.reading.is_trump(c.move):
            return "leading from the top draws their spades, and keeps the lead"
        return f"{_third_hand(c)}this makes sure of the trick, while {c.the_other} could lose"
    if c.ruffers(c.move) or (c.is_lead and c.reading.above(c.move) > leads.HONOUR):
        return None
    suit, higher = c.voice.singular(c.move), c.reading.above(c.move)
    if not higher:
        return leads.as_the_top_card(c)
    if not c.is_top_of(c.reading.holding(c.move)):
        middle = (
            f"a middle card makes them spend a high one, where {c.the_other} might lose cheaply"
        )
        return middle if c.reading.below(c.move) > c.reading.below(c.other) + 1 else None
    out = counted(higher, f"higher {suit}")
    if higher > leads.HONOUR:
        return f"it stops a cheap win, and with {out} out it would do little later"
    return f"{_third_hand(c)}with {out} out, it wins or forces a top card"


def fears_an_overtrump(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (True, True) or not c.is_higher or not c.reversed.is_cheapest or not c.hunters:
        return None
    if c.follows_suit:
        return None
    led = reading.trick.cards[0]
    if c.is_a_hair or not (c.ruffers(led) or c.is_running_out(led)):
        return None
    return f"{c.the_other} would be too easy to overtrump, so it goes in higher"


def trumps_low(c: Choice) -> str | None:
    reading = c.reading
    if c.takes != (True, True) or not c.is_lower or c.follows_suit:
        return None
    if not c.is_cheapest or not reading.still_to_play:
        return None
    if c.hunters and c.is_running_out(reading.trick.cards[0]):
        return "the cheapest spade that will do risks least, and keeps the higher for another try"
    return "trump as low as will do, and save the higher spades"


def remembers_a_duck(c: Choice) -> str | None:
    """A seat that needs tricks, and let one go when playing last, had nothing higher."""
    reading, table = c.reading, c.reading.table
    if c.takes != (True, True) or not c.is_lower or reading.suit(c.move) is not table.led:
        return None
    if len(c.opponents_to_play) != 1 or c.ruffers(c.move):
        return None
    (seat,) = c.opponents_to_play
    side = table.rules.side_of(seat)
    for trick in table.tricks if table.is_open(side) and not table.bid_nil(seat) else ():
        was_last = trick.leader is seat.left and trick.winner not in side.seats
        is_alike = {reading.suit(trick.cards[-1]), reading.suit(trick.best)} == {table.led}
        if was_last and is_alike and reading.pack.beats(c.move, trick.best):
            could_not = f"{c.voice.name(seat)} did not beat the {c.voice.card(trick.best)} earlier"
            return f"{could_not}, so this should be high enough"
    return None


WINNING = (
    takes_the_trick,
    leaves_it_to_the_partner,
    saving.signals_a_doubleton,
    saving.wastes_no_trump,
    saving.lets_the_partner_have_it,
    holds_back,
    remembers_a_duck,
    wins_more_cheaply,
    fears_an_overtrump,
    leads.gives_the_partner_a_ruff,
    leads.answers_a_signal,
    leads.forces_a_trump,
    is_harder_to_beat,
    leads.cashes_a_winner,
    saving.keeps_the_better_card,
    saving.plays_low,
    leads.drives_out_the_top_card,
    leads.draws_trumps,
    leads.leads_from_a_sequence,
    leads.cashes_a_top_trump,
    leads.avoids_a_ruff,
    leads.gets_off_lead,
    saving.makes_a_void,
    leads.costs_them_a_trump,
    leads.waits_for_the_strong_hand,
    leads.keeps_trumps,
    leads.protects_an_honour,
    saving.keeps_a_guard,
    saving.keeps_the_suit_to_be_led,
    leads.leads_low,
    leads.gives_nothing_away,
    leads.leads_the_shorter_suit,
    leads.keeps_a_top_card,
    leads.leads_from_length,
    saving.throws_a_loser,
    saving.throws_a_stranded_card,
    saving.throws_from_length,
    keeps_a_card_to_duck_with,
    trumps_low,
)
WHICH_WINNER = (
    fears_an_overtrump,
    trumps_low,
    keeps_a_card_to_duck_with,
    saving.makes_a_void,
    saving.keeps_a_guard,
    saving.throws_a_loser,
    saving.throws_a_stranded_card,
    saving.throws_from_length,
)
# For a Nil that has failed, where its tricks do not count toward the contract.
HELPING = (leaves_it_to_the_partner, leads.gives_the_partner_a_ruff, leads.forces_a_trump)
