"""A bid in words: the hand's count, and then whatever changes it."""

from collections import Counter

from game.bots.playbook.situation import Situation
from game.engine.moves import BLIND, COUNTS, LOOK, NIL, Move
from game.wording.moves import card_name, count_name, move_name
from game.wording.names import Names
from game.wording.text import counted, listed, percent, sentence

from .bid_changes import change, partners_count
from .evaluation import Evaluation
from .trick_count import Trick, possible_tricks, probable_tricks

UNLIKELY = 0.35  # a chance


def bid_reason(evaluation: Evaluation, names: Names, bid: Move) -> str:
    reading = evaluation.reading
    if bid in (LOOK, BLIND):
        return sentence(_blind(evaluation, names, bid))
    if bid in COUNTS:
        tricks, possible = COUNTS[bid]
        return sentence(_count(reading, names, tricks + possible))
    if bid != NIL and len(reading.legal) == 2:
        return sentence(f"Whiz allows only {bid} or Nil, and {_why_not_nil(reading, names)}")
    cause = change(reading, names, bid)
    if bid == NIL:
        count = _nil(evaluation, names)
    else:
        own = int(cause.counted_to if cause else bid) - partners_count(reading)
        count = _count(reading, names, own) + ("" if cause else _remainder(reading, own))
    return f"{sentence(count)} {sentence(cause.why)}" if cause else sentence(count)


def _count(reading: Situation, names: Names, tricks: int) -> str:
    """Name up to that many tricks, the likeliest first, after any count from the partner."""
    seat, probable = reading.seat, probable_tricks(reading)
    hopes = [each.as_a_hope for each in possible_tricks(reading)[len(probable) : max(tricks, 0)]]
    heard = COUNTS.get(reading.partner_bid or "")
    if not probable:
        words = f"{names.does(seat, 'have')} no likely trick{_even_so(reading, names, hopes)}"
    elif tricks <= 0:
        words = f"{names.does(seat, 'have')} {_named(probable)} in reserve"
    else:
        expects = "expect" if seat is names.reader else f"{names.name(seat)} can expect"
        verb = f"{names.name(seat)} can add" if heard else f"{expects} to win with"
        perhaps = f", and perhaps {_named(hopes)}" if hopes else ""
        words = f"{verb} {_named(probable[:tricks])}{perhaps}"
    if heard:
        return f"{names.does(seat.clockwise[2], 'count')} {count_name(heard)}, and {words}"
    return words


def _remainder(reading: Situation, tricks: int) -> str:
    """Account for tricks that no card was named for, or for high cards that were left out."""
    probable, unnamed = probable_tricks(reading), tricks - len(possible_tricks(reading))
    if probable and unnamed > 0:
        return f", plus {unnamed} for the middle cards"
    doubtful = [trick for trick in probable[tricks:] if trick.is_a_side_card]
    return f", but not {_named(doubtful, 'or')}, to be safe" if doubtful and tricks > 0 else ""


def _even_so(reading: Situation, names: Names, hopes: list[Trick]) -> str:
    if NIL in reading.legal and len(hopes) < 2:
        return f", but {_why_not_nil(reading, names)}"
    return f", only a chance with {_named(hopes)}" if hopes else ""


def _named(tricks: list[Trick], joint: str = "and") -> str:
    cards = [trick.name for trick in tricks if not trick.is_small_trump]
    spades = Counter((trick.name, trick.use) for trick in tricks if trick.is_small_trump)
    small = [counted(number, name) + use for (name, use), number in spades.items()]
    return ("the " if cards else "") + listed(cards + small, joint)


def _riskiest(reading: Situation, suits: int = 1) -> str:
    """Name the top card of each of the suits that are likeliest to sink a Nil."""
    holdings = filter(None, reading.held.values())
    worst = sorted(holdings, key=lambda cards: -max(map(reading.danger, cards)))[:suits]
    return f"the {listed([card_name(cards[-1], reading.pack) for cards in worst])}"


def _why_not_nil(reading: Situation, names: Names) -> str:
    if reading.partner is not None and reading.partner_bid_nil:
        return f"{names.whose(reading.partner)} Nil needs someone to protect it"
    return f"{_riskiest(reading)} makes Nil too risky"


def _nil(evaluation: Evaluation, names: Names) -> str:
    reading = evaluation.reading
    has_a_pass = reading.table.rules.cards_passed(NIL) and not reading.partner_bid_nil
    risks = f"{names.whose(reading.seat)} main risks are {_riskiest(reading, 2)}"
    chance = f"the chance of making Nil is {percent(evaluation.chance_of(NIL))}"
    return f"{risks}, {'but with the pass' if has_a_pass else 'and'} {chance}"


def _blind(evaluation: Evaluation, names: Names, bid: Move) -> str:
    reading, chance = evaluation.reading, evaluation.chance_of(BLIND)
    table, seat = reading.table, reading.seat
    blind = f"a {move_name(BLIND, table.rules)}"
    if bid == LOOK:
        why = f"{blind} is a long shot" if chance < UNLIKELY else "there is no need to gamble"
        return f"{why}, so {names.should(seat, 'look')} first"
    behind = f"{names.they_do(reading.side, 'are')} {table.behind(seat)} behind"
    return f"{behind}, and {blind} scores double and is made {percent(chance)} of the time"
