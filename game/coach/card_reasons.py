"""Why a card suits the position. Each function offers a reason only when its facts hold."""

from game.engine.cards import SPADES, SUIT_NAMES, Card
from game.engine.reading import Reading

from .words import NAMES, counted, move_name, rank_name


def card_reason(reading: Reading, card: Card) -> str:
    in_general = _following if reading.trick.cards else _leading
    for explain in (_no_choice, _own_nil, _partners_nil, _opponents_nil, in_general):
        if reason := explain(reading, card):
            return reason
    return ""


def _suit(reading: Reading, card: Card) -> str:
    return SUIT_NAMES[reading.suit(card)]


def _best(reading: Reading) -> str:
    best = reading.trick.best
    plain = reading.suit(best) is reading.table.led and best not in reading.pack.promoted
    return f"the {rank_name(best) if plain else move_name(best)}"


def _is_lowest(reading: Reading, card: Card) -> bool:
    return reading.touching(reading.held[reading.suit(card)][0], card)


def _is_highest(reading: Reading, card: Card) -> bool:
    return reading.touching(card, reading.held[reading.suit(card)][-1])


def _is_discard(reading: Reading, card: Card) -> bool:
    return reading.suit(card) is not reading.table.led and card in reading.losers


def _no_choice(reading: Reading, card: Card) -> str | None:
    if len(reading.legal) == 1:
        return "It is the only card you can play."
    if all(reading.touching(card, other) for other in reading.legal):
        return f"Your {_suit(reading, card)} are equals here, so any will do."
    return None


def _own_nil(reading: Reading, card: Card) -> str | None:
    if not reading.table.on_nil(reading.seat):
        return None
    if not reading.trick.cards:
        higher = reading.above(card)
        return f"You bid Nil, and {counted(higher, 'unseen card')} in the suit can beat this."
    if _is_discard(reading, card):
        return "You bid Nil and cannot follow suit: throw a card that might win later."
    if card in reading.losers:
        return f"You bid Nil: stay under {_best(reading)}."
    if reading.still_to_play and not reading.losers:
        return f"You cannot get under {_best(reading)}: hope to be overtaken."
    return None


def _partners_nil(reading: Reading, card: Card) -> str | None:
    partner, trick = reading.partner, reading.trick
    if not reading.table.on_nil(partner):
        return None
    nil = f"{NAMES[partner]} bid Nil"
    if not trick.cards:
        if reading.suit(card) in reading.voids[partner]:
            return f"{nil} and has no {_suit(reading, card)}: a chance to throw a dangerous card."
        if _is_highest(reading, card) and reading.below(card) > reading.above(card):
            return f"{nil}: lead high, to leave room underneath."
    elif trick.winner is partner and card in reading.winners:
        return f"{nil} and is winning with {_best(reading)}: cover it."
    elif partner in reading.still_to_play and card in reading.winners:
        return f"{nil} and has yet to play: go above {_best(reading)} to leave more room."
    elif partner not in reading.still_to_play and trick.winner is not partner:
        plays_low = card in reading.losers and _is_lowest(reading, card)
        return f"{nil} and is safe on this trick: play low." if plays_low else None
    return None


def _opponents_nil(reading: Reading, card: Card) -> str | None:
    for seat in filter(reading.table.on_nil, reading.opponents):
        nil = f"{NAMES[seat]} bid Nil"
        if not reading.trick.cards:
            may_follow = reading.suit(card) not in reading.voids[seat]
            if may_follow and reading.below(card) < reading.above(card):
                return f"{nil}: a low lead is hard to get under."
        elif card in reading.losers and reading.winners:
            if reading.trick.winner is seat:
                return f"{nil} and is winning with {_best(reading)}: stay under it."
            if seat in reading.still_to_play:
                return f"{nil} and has yet to play: keep the trick low."
    return None


def _following(reading: Reading, card: Card) -> str | None:
    return _taking(reading, card) if card in reading.winners else _letting_go(reading, card)


def _taking(reading: Reading, card: Card) -> str | None:
    aim = _aim(reading)
    cheapest = reading.touching(reading.winners[0], card)
    if not reading.losers and not cheapest and reading.needs <= 0:
        return f"All your playable cards beat {_best(reading)}: use up a high one."
    if reading.suit(card) is not reading.table.led:
        if reading.trick.winner is reading.partner or not cheapest:
            return None
        return f"You cannot follow suit, so you can trump. {aim}".strip()
    if not reading.still_to_play:
        how = "your cheapest winner" if cheapest else "a sure trick"
        return f"You play last, and this is {how}. {aim}".strip()
    if reading.is_boss(card):
        return f"Nobody else holds a higher {_suit(reading, card)[:-1]}. {aim}".strip()
    if len(reading.still_to_play) == 1 and reading.trick.winner is not reading.partner:
        return f"{NAMES[reading.partner]} is not winning: beat {_best(reading)}. {aim}".strip()
    if _is_lowest(reading, card) and not _is_highest(reading, card):
        return f"Play low, and keep your higher {_suit(reading, card)}."
    if cheapest:
        return f"It is your cheapest card that beats {_best(reading)}."
    return None


def _letting_go(reading: Reading, card: Card) -> str | None:
    low = _is_lowest(reading, card)
    if reading.needs <= 0 and reading.table.rules.bags_count and (reading.winners or not low):
        return "Your team needs no more tricks, and each extra one is a bag."
    if reading.trick.winner is reading.partner and not reading.table.on_nil(reading.partner):
        return f"{NAMES[reading.partner]} is winning with {_best(reading)}: leave it there."
    if _is_discard(reading, card) and reading.length(card) == 1 and not reading.is_trump(card):
        return f"Throwing this leaves you with no {_suit(reading, card)}."
    if not reading.winners:
        return f"You cannot beat {_best(reading)}: play low." if low else None
    if reading.partner in reading.still_to_play:
        kept = "trumps" if _is_discard(reading, card) else "high card"
        return f"{NAMES[reading.partner]} has yet to play: save your {kept}."
    return None


def _leading(reading: Reading, card: Card) -> str | None:
    suit, name = reading.suit(card), _suit(reading, card)
    if reading.is_boss(card):
        if suit is SPADES or not reading.out[SPADES]:
            return f"No unseen card can beat it. {_aim(reading)}".strip()
        if reading.out[suit]:
            return f"Nobody else holds a higher {name[:-1]}. {_aim(reading)}".strip()
    if reading.may_trump(reading.partner, suit) and reading.needs > 0:
        return f"{NAMES[reading.partner]} has no {name}, and may be able to trump."
    if reading.needs <= 0 and reading.table.rules.bags_count and reading.above(card):
        return "Your team needs no more tricks: try to give up the lead."
    if suit is not SPADES and reading.held[SPADES] and reading.length(card) <= 2:
        return f"You are short in {name}: once they are gone, you can trump that suit."
    if reading.above(card) == 1:
        return f"The others hold just one higher {name[:-1]}: drive it out."
    if _is_lowest(reading, card) and not _is_highest(reading, card):
        return f"Lead low, and keep your higher {name}."
    if reading.needs <= 0 and not _is_lowest(reading, card):
        return f"This keeps your lowest card in {name} for ducking later."
    return None


def _aim(reading: Reading) -> str:
    left = reading.table.tricks_left
    if 0 < reading.needs <= left:
        return f"Your team needs {reading.needs} more."
    if 0 < reading.they_need <= left:
        return f"They still need {reading.they_need} of the last {left}."
    return ""
