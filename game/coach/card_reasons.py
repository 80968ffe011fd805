"""Why one card is better than another: a fact that tells them apart, and what is at stake."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.engine.moves import Move
from game.engine.reading import Reading
from game.engine.table import Phase

from .comparison import Choice
from .losing_facts import LOSING, WHICH_LOSER
from .names import counted, percent, sentence
from .nil_facts import COVERING, PASSING_FROM_NIL, PASSING_TO_NIL, SINKING, WHICH_FOR_A_NIL
from .saving_facts import keeps_a_guard
from .stakes import Aim, Harm
from .winning_facts import HELPING, WHICH_WINNER, WINNING

Fact: TypeAlias = Callable[[Choice], str | None]

PLAYING: dict[Aim, Sequence[Fact]] = {
    Aim.MAKE: WINNING,
    Aim.SET: WINNING,
    Aim.STAY_ON_NIL: LOSING,
    Aim.COVER_NIL: COVERING,
    Aim.SINK_NIL: SINKING,
    Aim.DODGE_BAGS: LOSING,
}
PASSING: dict[Aim, Sequence[Fact]] = {
    Aim.STAY_ON_NIL: PASSING_FROM_NIL,
    Aim.COVER_NIL: PASSING_TO_NIL,
}
# Once it is settled whether to win the trick, these add which card to do it with.
FOLLOW_UPS = {*WHICH_WINNER, *WHICH_LOSER, *WHICH_FOR_A_NIL}


def facts_for(reading: Reading, aim: Aim) -> Sequence[Fact]:
    """Those that bear on the aim, in the order that a strong player would give them."""
    if reading.table.phase is Phase.PASSING:
        return PASSING.get(aim, ())
    if aim is Aim.DODGE_BAGS and not reading.table.bags_count:
        aim = Aim.MAKE  # overtricks are then worth having
    if PLAYING.get(aim) is WINNING and reading.can_make_nil:
        return ()
    if aim is Aim.MAKE and reading.wins_only_bags:
        return (*HELPING, *LOSING)
    return PLAYING.get(aim, ())


def follow_ups_for(reading: Reading, aim: Aim) -> Sequence[Fact]:
    return [fact for fact in facts_for(reading, aim) if fact in FOLLOW_UPS]


def telling_fact(choice: Choice, facts: Sequence[Fact], field: Sequence[Move] = ()) -> str:
    """The first that favours the move over the other, and none of `field` over the move."""
    for fact in facts:
        if words := _favours(fact, choice):
            rivals = (choice._replace(move=each, other=choice.move) for each in field)
            if not any(_favours(fact, rival) for rival in rivals if not rival.is_a_hair):
                return words
    return ""


def _favours(fact: Fact, choice: Choice) -> str:
    words = fact(choice)
    return words if words and not fact(choice.reversed) else ""


def either_will_do(c: Choice) -> str:
    """Why it is no matter which of two losing cards is played, if it is not."""
    reading = c.reading
    if c.is_lead or any(c.takes) or c.has_a_future(c.move) or c.has_a_future(c.other):
        return ""
    if reading.is_trump(c.move) or reading.is_trump(c.other) or keeps_a_guard(c):
        return ""
    if reading.wins_only_bags or any(map(reading.table.on_nil, reading.opponents)):
        return ""  # low cards then have a use
    now = (
        f"{c.best} is winning"
        if reading.winners or reading.trick.winner is reading.partner
        else f"{c.voice.name(reading.seat)} cannot beat {c.best}"
    )
    return f"{now}, and neither this nor {c.the_other} is likely to win later, so either will do"


def at_stake(choice: Choice, harm: Harm) -> str:
    (_, aim, seat, better, _), worse = harm.better, harm.worse.forecast
    voice, table = choice.voice, choice.reading.table
    if aim is Aim.DODGE_BAGS:
        return sentence(_bags(choice, harm))
    if aim in (Aim.MAKE, Aim.SET):
        side = table.rules.side_of(seat)
        subject = f"{whose_side(choice, aim is Aim.MAKE)} contract of {table.contract(side)}"
        verb = "makes" if aim is Aim.MAKE else "is set"
    elif aim is Aim.SINK_NIL:
        subject, verb, better, worse = f"{voice.whose(seat)} Nil", "is sunk", 1 - better, 1 - worse
    else:
        subject, verb = f"{voice.whose(seat)} Nil", "makes"
    return sentence(f"{subject} {verb} {chances(better, worse, choice.the_other)}")


def chances(better: float, worse: float, the_other: str) -> str:
    """Two chances, rounded no further than keeps them apart."""
    step = 5 if abs(better - worse) >= 0.08 else 1
    first, second = percent(better, step), percent(worse, step)
    how_often = "every time" if better == 1 else f"{first} of the time"
    return f"{how_often}, {'but never' if worse == 0 else f'against {second}'} with {the_other}"


def whose_side(choice: Choice, is_movers: bool) -> str:
    """Your or their, or in Solo a name."""
    rules, voice = choice.reading.table.rules, choice.voice
    seat = voice.mover if is_movers else choice.subject
    return voice.names.their(rules.side_of(seat))


def _bags(choice: Choice, harm: Harm) -> str:
    table, is_ours = choice.reading.table, harm.better.name == "bags"
    gap = abs(harm.better.forecast - harm.worse.forecast)
    thing = "bag" if table.bags_count else "trick" if table.bids_itself else "overtrick"
    whom = choice.voice.name(choice.voice.mover) if is_ours else "the others"
    if table.rules.has_partners:
        whom = f"{whose_side(choice, is_ours)} side"
    bags = max(round(gap), 1)
    way = "fewer" if is_ours == table.bags_count else "more"
    amount = counted(bags, f"{way} {thing}")
    how_often = "on average" if gap >= 0.7 else f"about one time in {max(round(1 / gap), 2)}"
    return f"it gives {whom} {amount} than {choice.the_other} does, {how_often}"
