"""Why one bid suits a hand better than another."""

from collections import Counter

from game.bots.judge import Prospect
from game.engine.moves import BLIND, LOOK, NIL, NILS, TRICKS_BID
from game.engine.seats import SEATS

from .card_reasons import whose_side
from .comparison import Choice
from .names import counted, listed, percent, sentence
from .score_reasons import tricks_added_by_the_score
from .trick_count import LIKELY, PROBABLE, Trick, dangers, guards, possible_tricks

ROOMY, CROWDED = 2.4, 3.3  # a seat's bid, on average


def bid_reason(c: Choice, better: Prospect, worse: Prospect, score: str) -> str:
    """`score` says how the match drives the bid, if it does."""
    seat, stake = c.reading.seat, c.reading.table.rules.stake(BLIND)
    if BLIND in (c.move, c.other):
        chance = percent((better if c.move == BLIND else worse).nils[seat])
        odds = f"Blind Nil wins or loses {stake}, and makes about {chance} of the time."
        return f"{score} {odds}".strip() if c.move != LOOK else odds
    if c.move == NIL:
        odds = f"This Nil makes about {percent(better.nils[seat])} of the time."
        return f"{_nil_danger(c)} {score or odds}"
    for_the_score = tricks_added_by_the_score(c) if score else 0
    return f"{count(c, for_the_score)} {score or _beside_the_other(c, better, worse)}"


def count(c: Choice, for_the_score: int = 0) -> str:
    """The tricks, card by card, and what explains any gap between them and the bid."""
    if len(c.reading.legal) == 2:  # the rules leave only this or Nil
        return sentence(c.reading.view.offer.why)
    bid, tricks = TRICKS_BID[c.move], possible_tricks(c.reading)
    probable = sum(trick.chance >= PROBABLE for trick in tricks)
    if probable > bid:
        why = (
            "the score calls for less" if for_the_score < 0 else _why_fewer(c, tricks[bid:probable])
        )
        counted_in_full = named(tricks[:probable], hedged=False)
        return sentence(f"{counted_in_full} could make {probable}, but {why}")
    if len(tricks) >= bid:
        return f"{_counting(tricks[:bid])}."
    why = "the score calls for more" if for_the_score > 0 else _why_more(c)
    if not tricks:
        return f"No card is a likely trick, but {why}."
    return f"{_counting(tricks)}, and add {bid - len(tricks)} because {why}."


def _counting(tricks: list[Trick]) -> str:
    if tricks[0].chance >= LIKELY:
        return f"Count {named(tricks)}"
    return f"No trick is sure, but count {named(tricks, hedged=False)}"


def _hedge(trick: Trick) -> str:
    return "" if trick.chance >= LIKELY else "probably " if trick.chance >= PROBABLE else "perhaps "


def named(tricks: list[Trick], *, hedged: bool = True) -> str:
    groups: dict[str, list[str]] = {_hedge(trick) * hedged: [] for trick in tricks}
    for trick in sorted(tricks, key=lambda trick: trick.is_small_trump):
        groups[_hedge(trick) * hedged].append(trick.source)
    names = []
    for hedge, sources in groups.items():
        tallied = [
            f"{n} {each}" if each.startswith("for") else each
            for each, n in Counter(sources).items()
        ]
        names += [hedge + listed(tallied)] if hedge else tallied
    return listed(names) if len(groups) == 1 else f"{', '.join(names[:-1])}, and {names[-1]}"


def _bids_so_far(c: Choice) -> list[int]:
    return [TRICKS_BID[bid] for bid in c.reading.table.bids if bid]


def _why_fewer(c: Choice, doubtful: list[Trick]) -> str:
    reading, bids = c.reading, _bids_so_far(c)
    if len(bids) > 1 and sum(bids) / len(bids) >= CROWDED:
        return f"{sum(bids)} of the 13 tricks are already bid"
    if nils := list(filter(reading.table.bid_nil, reading.opponents)):
        return f"ducking to sink {c.voice.whose(nils[0])} Nil will cost tricks"
    if reading.partner_bid_nil:
        return "some high cards will go on covering the Nil"
    names = ["small spades" if each.is_small_trump else each.source for each in doubtful]
    are_exposed = all(each.is_in_a_long_suit for each in doubtful)
    doubt = "may be trumped in so long a suit" if are_exposed else "cannot be relied on"
    return f"the {listed(list(dict.fromkeys(names)))} {doubt}"


def _why_more(c: Choice) -> str:
    reading, bids = c.reading, _bids_so_far(c)
    if c.move == next(bid for bid in reading.legal if bid not in NILS):
        return f"{c.move} is the least allowed" + " short of Nil" * (NIL in reading.legal)
    if nils := list(filter(reading.table.bid_nil, SEATS)):
        return f"{c.voice.whose(nils[0])} Nil leaves more tricks for the rest"
    if bids and sum(bids) / len(bids) <= ROOMY:
        return f"only {sum(bids)} {'is' if sum(bids) == 1 else 'are'} bid so far"
    return "middling cards pick up tricks too"


def _beside_the_other(c: Choice, better: Prospect, worse: Prospect) -> str:
    reading = c.reading
    if c.other == NIL:
        danger = c.voice.card(dangers(reading)[0])
        chance = percent(worse.nils[reading.seat])
        return f"With the {danger}, Nil would make only about {chance} of the time."
    so_far, side = reading.table.contract(reading.side), reading.side
    ours, instead = (so_far + TRICKS_BID[bid] for bid in (c.move, c.other))
    whose, chance = whose_side(c, True), percent(better.made[side])
    is_known = reading.partner is None or reading.partner_bid is not None
    makes = f"{whose} contract{f' of {ours}' * is_known} makes about {chance} of the time"
    if instead < ours:
        bags = " and risks bags" * reading.table.rules.bags_count
        return sentence(f"{makes}; bidding {c.other} scores less{bags}")
    less = percent(min(worse.made[side], better.made[side]))
    if less == chance:
        return sentence(makes)
    rival = f"but {instead} only {less}" if is_known else f"against {less} with {c.the_other}"
    return sentence(f"{makes}, {rival}")


def _nil_danger(c: Choice) -> str:
    reading = c.reading
    worst, *others = dangers(reading)
    passed = reading.table.rules.cards_passed(NIL) and not reading.partner_bid_nil
    lower = counted(guards(reading, worst), f"lower {c.voice.suit(worst)[:-1]}")
    words = f"the main danger is the {c.voice.card(worst)}, "
    words += "which can be passed" if passed else f"with {lower} to play first"
    high = [
        c.voice.card(card) for card in others if reading.above(card) <= 1 and reading.below(card)
    ]
    return sentence(words + f", and then the {listed(high[:2])}" * bool(high))
