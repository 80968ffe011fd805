"""A bid in words: the hand's count, and then whatever changes it."""

from collections import Counter

from game.bots.counting import plain_count
from game.bots.playbook.situation import Situation
from game.engine.moves import BLIND, COUNTS, LOOK, NIL, Move

from .bid_changes import usual_number, why_bolder, why_safer
from .names import Names, card_name, count_name, how_often, listed, move_name, sentence
from .trick_count import PROBABLE, Trick, possible_tricks
from .weighing import Weighing

UNLIKELY = 0.35  # a chance


def bid_reason(weighing: Weighing, names: Names, bid: Move) -> str:
    reading = weighing.reading
    if bid in (LOOK, BLIND):
        sentences = [_blind(weighing, names, bid)]
    elif bid == NIL:
        sentences = [_nil(weighing, names), why_bolder(reading, names, bid) or _only_more(reading)]
    elif bid in COUNTS:
        sentences = [_counting(reading, names, sum(COUNTS[bid]), sure=COUNTS[bid].tricks)]
    elif len(reading.legal) == 2:
        sentences = [f"Whiz allows only {bid} or Nil, and {_why_not_nil(reading, names)}"]
    else:
        sentences = _number(reading, names, bid)
    return " ".join(sentence(each) for each in sentences if each)


def _number(reading: Situation, names: Names, bid: Move) -> list[str]:
    heard = COUNTS.get(reading.partner_bid or "")
    partners = heard.tricks if heard else 0
    own, found = int(bid) - partners, possible_tricks(reading)
    usual, probable = usual_number(reading) - partners, len(_probable(found))
    plain = min(usual, probable)
    why = ""
    if own < plain:
        why = why_safer(reading, names, bid)
    elif own > max(usual, probable):
        why = why_bolder(reading, names, bid)
    tricks = min(max(own, plain), len(found)) if why else own
    count = _counting(reading, names, tricks, sure=tricks)
    if heard and reading.partner is not None:
        count = f"{names.does(reading.partner, 'count')} {count_name(heard)}, and {count}"
    return [count, why]


def _probable(tricks: list[Trick]) -> list[Trick]:
    return [trick for trick in tricks if trick.chance >= PROBABLE]


def _counting(reading: Situation, names: Names, tricks: int, sure: int) -> str:
    """Name that many tricks, the likeliest first. Any beyond `sure` are only hopes."""
    found, seat = possible_tricks(reading), reading.seat
    probable = _probable(found)
    counted = probable[: max(sure, 0)]
    hopes = found[len(counted) : max(tricks, 0)]
    if not probable:
        return f"{names.does(seat, 'have')} no likely trick{_even_so(reading, names, hopes)}"
    if not counted:
        return f"{names.does(seat, 'have')} {_named(probable)} in reserve"
    verb = names.does(seat, "add") if reading.partner_bid in COUNTS else names.should(seat, "count")
    words = f"{verb} {_named(counted)}"
    if hopes:
        words += f", and perhaps {_named(hopes)}"
    if tricks > len(found):
        return f"{words}, plus {tricks - len(found)} for the middling cards"
    doubtful = [trick for trick in probable[tricks:] if trick.is_a_side_card]
    return f"{words}, but not {_named(doubtful, 'or')}, to be safe" if doubtful else words


def _even_so(reading: Situation, names: Names, hopes: list[Trick]) -> str:
    if NIL in reading.legal and len(hopes) < 2:
        return f", but {_why_not_nil(reading, names)}"
    cards = [trick for trick in hopes if not trick.is_small_trump]
    return f", only a chance with {_named(cards) or 'a small spade'}" if hopes else ""


def _named(tricks: list[Trick], joint: str = "and") -> str:
    cards = [trick.source for trick in tricks if not trick.is_small_trump]
    uses = Counter(trick.source for trick in tricks if trick.is_small_trump)
    first = [f"the {card}" for card in cards[:1]]
    return listed([*first, *cards[1:], *(f"{n} {use}" for use, n in uses.items())], joint)


def _riskiest(reading: Situation, cards: int = 1) -> str:
    risks = sorted(reading.view.cards, key=reading.danger, reverse=True)[:cards]
    return f"the {listed([card_name(card, reading.pack) for card in risks])}"


def _why_not_nil(reading: Situation, names: Names) -> str:
    if reading.partner is not None and reading.partner_bid_nil:
        return f"{names.whose(reading.partner)} Nil needs someone to cover it"
    return f"{_riskiest(reading)} makes Nil too risky"


def _nil(weighing: Weighing, names: Names) -> str:
    reading = weighing.reading
    danger = f"{names.whose(reading.seat)} main risks are {_riskiest(reading, 2)}"
    if reading.table.rules.cards_passed(NIL) and not reading.partner_bid_nil:
        danger += ", but there is a pass to come"
    chance = weighing.forecasts[NIL].nils[reading.seat]
    return f"{danger}, and this Nil is made {how_often(chance)}"


def _only_more(reading: Situation) -> str:
    """Explain a Nil that is bid because the rules leave only numbers that are too high."""
    least = reading.legal[1]
    is_too_high = int(least) > plain_count(reading) + 1
    return f"the lowest other bid is {least}, too many for this hand" if is_too_high else ""


def _blind(weighing: Weighing, names: Names, bid: Move) -> str:
    reading, forecast = weighing.reading, weighing.forecasts[BLIND]
    table, seat = reading.table, reading.seat
    chance = forecast.made[reading.side] if table.rules.bids_as_teams else forecast.nils[seat]
    blind = f"a {move_name(BLIND, table.rules)}"
    look_first = f"so {names.should(seat, 'look')} first"
    if bid == LOOK and chance < UNLIKELY:
        return f"{blind} usually fails, {look_first}"
    if bid == LOOK:
        later = "bid what the cards are worth" if table.rules.bids_as_teams else "bid Nil"
        return f"{names.name(seat)} can still {later} without the gamble, {look_first}"
    behind = f"{names.they_do(reading.side, 'are')} {table.behind(seat)} behind"
    return f"{behind}, and {blind} scores double and is made {how_often(chance)}"
