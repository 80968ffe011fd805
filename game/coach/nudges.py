"""What to say after a puzzle's first miss: where to look, and not what to play."""

from game.engine.cards import SPADES, SUIT_NAMES, SUITS
from game.engine.moves import NILS, Move
from game.engine.projection import may_end_now

from .advice import Advice
from .names import counted, listed, sentence

MOST_VOIDS = 2


def nudge(advice: Advice, best: Move, missed: Move) -> str:
    if not advice.view.table.is_bidding:
        return f"{advice.argument(best, [missed]).plan} {_reminder(advice)}"
    if advice.view.face_down:
        return "Look at how far behind you are, and how near the end is."
    if may_end_now(advice.view.table):
        return "The match may end with this hand. Add the bids to the scores, and mind the bags."
    if best in NILS or missed in NILS:
        return "Look at the lowest cards in each suit: could you lose every trick?"
    way = "high" if int(missed) > int(best) else "low"
    return f"That is too {way}. Count again, and add up the bids so far."


def _reminder(advice: Advice) -> str:
    """What a player who had counted the hand would know."""
    reading, voice = advice.reading, advice.voice
    voids = [
        f"{voice.does(seat, 'are')} out of {SUIT_NAMES[suit]}"
        for suit in SUITS
        if reading.held[suit] and reading.out[suit]
        for seat in reading.seat.clockwise[1:]
        if reading.is_void(seat, suit)
    ]
    out = len(reading.out[SPADES])
    trumps = f"{counted(out, 'spade')} {'is' if out == 1 else 'are'} still out"
    return sentence(listed([*voids[:MOST_VOIDS], trumps]))
