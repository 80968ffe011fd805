"""Why one bid suits a hand better than another."""

from collections import Counter

from game.bots.forecast import Forecast
from game.engine.cards import SPADES
from game.engine.moves import BLIND, LOOK, NIL, TRICKS_BID
from game.engine.projection import wins_by_making
from game.engine.seats import SEATS

from .card_reasons import whose_side
from .comparison import Choice
from .names import counted, listed, percent, sentence
from .score_reasons import finishing_scores, tricks_added_by_the_score
from .stakes import STRIKING_CHANCE
from .trick_count import LIKELY, PROBABLE, Trick, dangers, guards, possible_tricks

ROOMY, CROWDED = 2.4, 3.3  # a seat's bid, on average
GOOD_COVER, TIGHT = 4, 12  # tricks bid: by a Nil's partner, and by the whole table
A_TOSS_UP = 0.45


def bid_reason(c: Choice, better: Forecast, worse: Forecast, score: str) -> str:
    """`score` says how the match drives the bid, if it does."""
    seat, stake = c.reading.seat, c.reading.table.rules.stake(BLIND)
    if BLIND in (c.move, c.other):
        chance = (better if c.move == BLIND else worse).nils[seat]
        odds = f"Blind Nil wins or loses {stake}, and makes about {percent(chance)} of the time."
        whys = [_why_look(c, chance)] if c.move == LOOK else [score, _why_it_may_make(c)]
        return " ".join(filter(None, [*whys, odds]))
    if c.move == NIL:
        odds = f"This Nil makes about {percent(better.nils[seat])} of the time."
        wins = wins_by_making(c.reading.table.after(NIL), seat)  # and then `score` says so
        race = "" if wins else finishing_scores(c)
        why = race or _suicide(c) or score or _in_its_favour(c) or _only_other_bid(c, worse)
        return " ".join(filter(None, [_nil_danger(c), why, odds]))
    for_the_score = tricks_added_by_the_score(c) if score else 0
    parts = [
        count(c, for_the_score),
        score or _at_the_table(c),
        finishing_scores(c) or _beside_the_other(c, better, worse),
    ]
    return " ".join(filter(None, parts))


def count(c: Choice, for_the_score: int = 0) -> str:
    """The tricks, card by card, and what explains any gap between them and the bid."""
    if len(c.reading.legal) == 2:  # the rules leave only this or Nil
        return sentence(c.reading.view.offer.why)
    bid, tricks = TRICKS_BID[c.move], possible_tricks(c.reading)
    probable = sum(trick.chance >= PROBABLE for trick in tricks)
    if not all(trick.is_small_trump for trick in tricks[bid:probable]):
        why = (
            "the score calls for less" if for_the_score < 0 else _why_fewer(c, tricks[bid:probable])
        )
        return f"{_counting(tricks[:bid])}, and no more: {why}."
    if _is_forced_up(c):
        tricks = tricks[:probable]  # the rules are a better reason than a long shot
    if len(tricks) >= bid:
        return f"{_counting(tricks[:bid])}."
    why = "the score calls for more" if for_the_score > 0 else _why_more(c)
    if not tricks:
        return f"No card is a likely trick, but {why}."
    return f"{_counting(tricks)}, and add {bid - len(tricks)} because {why}."


def _is_forced_up(c: Choice) -> bool:
    return c.is_the_least_bid and c.move != "1"


def _counting(tricks: list[Trick]) -> str:
    if any(trick.chance >= LIKELY for trick in tricks):
        return f"Count {named(tricks)}"
    return f"No trick is sure, but count {named(tricks, hedged=False)}"


def _hedge(trick: Trick) -> str:
    return "" if trick.chance >= LIKELY else "probably " if trick.chance >= PROBABLE else "perhaps "


def named(tricks: list[Trick], *, hedged: bool = True) -> str:
    likeliest_first = sorted(tricks, key=lambda trick: -trick.chance)
    hedges = {trick: _hedge(trick) if hedged else "" for trick in likeliest_first}
    groups: dict[str, list[str]] = {hedge: [] for hedge in hedges.values()}
    for trick in sorted(tricks, key=lambda trick: trick.is_small_trump):
        groups[hedges[trick]].append(trick.source)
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


def _is_crowded(bids: list[int]) -> bool:
    return len(bids) > 1 and sum(bids) / len(bids) >= CROWDED


def _why_look(c: Choice, chance: float) -> str:
    if c.reading.partner_bid_nil:
        return "Look first: one Nil needs cover, and a second would leave nobody to give it."
    why = "most hands hold a card that sinks a Nil"
    if chance >= A_TOSS_UP:
        is_ahead = c.reading.table.behind(c.reading.seat) <= 0
        why = "the side in front need not gamble" if is_ahead else "going blind is a toss-up"
    return f"Look first: {why}, and a suitable hand can still bid plain Nil."


def _why_it_may_make(c: Choice) -> str:
    bids, passed = _bids_so_far(c), c.reading.table.rules.cards_passed(BLIND)
    if passed and c.reading.partner is not None and not c.reading.partner_bid_nil:
        return f"The worst {'card' if passed == 1 else 'two cards'} can be passed away."
    if not _is_crowded(bids):
        return ""
    return f"The others have bid {sum(bids)}, so the high cards are probably theirs."


def _why_fewer(c: Choice, doubtful: list[Trick]) -> str:
    reading, bids = c.reading, _bids_so_far(c)
    if _is_crowded(bids):
        return f"{sum(bids)} of the 13 tricks are already bid"
    if nils := list(filter(reading.table.bid_nil, reading.opponents)):
        return f"ducking to sink {c.voice.whose(nils[0])} Nil will cost tricks"
    if reading.partner_bid_nil:
        return "some high cards will go on covering the Nil"
    doubtful = [each for each in doubtful if not each.is_small_trump]
    names = [each.risk for each in doubtful]
    are_exposed = all(each.is_in_a_long_suit for each in doubtful)
    doubt = (
        "may be trumped in so long a suit"
        if are_exposed
        else "may fail, and a set costs far more than a bag"
    )
    return f"{listed(list(dict.fromkeys(names)))} {doubt}"


def _why_more(c: Choice) -> str:
    reading, bids = c.reading, _bids_so_far(c)
    if _is_forced_up(c):
        return f"the rules allow no number under {c.move}"
    if c.move == "1" and reading.partner_bid_nil:
        return "a second Nil would leave nobody to cover"
    if c.move == "1":
        return f"1 is the least allowed{' short of Nil' if NIL in reading.legal else ''}"
    if reading.partner is not None and reading.table.rules.cards_passed(reading.partner_bid or ""):
        return f"{c.voice.name(reading.partner)} will pass high cards"
    if nils := list(filter(reading.table.bid_nil, SEATS)):
        return f"{c.voice.whose(nils[0])} Nil leaves more tricks for the rest"
    if bids and sum(bids) / len(bids) <= ROOMY:
        return f"only {sum(bids)} {'is' if sum(bids) == 1 else 'are'} bid so far"
    return "middling cards win tricks too"


def _at_the_table(c: Choice) -> str:
    """The seat, and what the bids add up to."""
    bids, does = _bids_so_far(c), c.voice.does(c.reading.seat, "bid")
    if len(c.reading.legal) == 2 or c.reading.table.rules.bidding == "suicide":
        return ""  # the rules fix the other bids, so their total says little
    if beside_a_nil := _beside_a_nil(c):
        return sentence(beside_a_nil)
    if not bids:
        return sentence(f"{does} first, with only the cards to go on")
    if len(bids) < 3:
        return ""
    total = sum(bids) + TRICKS_BID[c.move]
    if total >= TIGHT:
        return f"That makes {total} of 13, so every trick will be fought for."
    return f"That makes {total} of 13, which leaves {13 - total} to spare."


def _beside_a_nil(c: Choice) -> str:
    """Why a doubtful trick was counted, where the count has not said so itself."""
    nils = list(filter(c.reading.table.bid_nil, SEATS))
    counted_last = possible_tricks(c.reading)[TRICKS_BID[c.move] - 1 :][:1]
    if not nils or not counted_last or counted_last[0].chance >= PROBABLE:
        return ""
    return f"with {c.voice.name(nils[0])} ducking for Nil, doubtful cards win more often"


def _in_its_favour(c: Choice) -> str:
    """What makes a Nil playable, beyond its low cards."""
    reading = c.reading
    if not reading.held[SPADES]:
        return "With no spades, every spade lead allows a discard."
    if reading.partner is None or TRICKS_BID.get(reading.partner_bid or "", 0) < GOOD_COVER:
        return ""
    return sentence(f"{c.voice.whose(reading.partner)} bid of {reading.partner_bid} promises cover")


def _suicide(c: Choice) -> str:
    if c.reading.table.rules.bidding != "suicide" or c.reading.partner_bid is not None:
        return ""
    return "One partner must bid Nil, and the other needs the stronger hand."


def _only_other_bid(c: Choice, worse: Forecast) -> str:
    """A poor Nil is bid where the rules leave only numbers that are worse."""
    least, chance = c.reading.legal[1:2], worse.made[c.reading.side]
    if least != (c.other,) or c.other == "1" or chance > PROBABLE:
        return ""
    return f"The least other bid is {c.other}, which would probably be set."


def _beside_the_other(c: Choice, better: Forecast, worse: Forecast) -> str:
    """Odds, only where they are far enough apart to teach something."""
    reading = c.reading
    if c.other == NIL:
        worst = listed([c.voice.card(card) for card in dangers(reading)[:2]])
        if reading.sure_trumps > reading.table.rules.cards_passed(NIL):
            return "Nil cannot make, since the spades must win a trick."
        chance = percent(worse.nils[reading.seat])
        return f"With such cards as the {worst}, Nil would make only about {chance} of the time."
    so_far, side = reading.table.contract(reading.side), reading.side
    ours, instead = (so_far + TRICKS_BID[bid] for bid in (c.move, c.other))
    if instead < ours:
        bags = " and risks bags" if reading.table.bags_count else ""
        return f"Bidding {c.other} scores less{bags}."
    if better.made[side] - worse.made[side] < STRIKING_CHANCE:
        return ""
    chance, less = percent(better.made[side]), percent(worse.made[side])
    is_known = reading.partner is None or reading.partner_bid is not None
    rival = f"but {instead} only {less}" if is_known else f"against {less} with {c.the_other}"
    whose = f"{whose_side(c, True)} contract{f' of {ours}' if is_known else ''}"
    return sentence(f"{whose} makes about {chance} of the time, {rival}")


def _nil_danger(c: Choice) -> str:
    reading = c.reading
    worst, *others = dangers(reading)
    passed = reading.table.rules.cards_passed(NIL) and not reading.partner_bid_nil
    lower = counted(guards(reading, worst), f"lower {c.voice.singular(worst)}")
    words = f"the main danger is the {c.voice.card(worst)}, "
    words += "which can be passed" if passed else f"with {lower} to play first"
    high = [
        c.voice.card(card) for card in others if reading.above(card) <= 1 and reading.below(card)
    ]
    return sentence(f"{words}, and then the {listed(high[:2])}" if high else words)
