"""What to say after a puzzle's first miss: where to look, and not what to play."""

from game.engine.moves import NILS, Move
from game.engine.projection import may_end_now

from .advice import Advice


def clue(advice: Advice, best: Move, missed: Move) -> str:
    if advice.play and advice.is_missed_by(missed):
        return f"Here is a clue: {advice.play.title[0].lower()}{advice.play.title[1:]}."
    if advice.play:
        return "That is the right idea, but another card does it better."
    if not advice.view.table.is_bidding:
        return "Look at the bids, and at how many tricks are still needed."
    if advice.view.face_down:
        return "Look at how far behind you are, and how near the end is."
    if may_end_now(advice.view.table):
        return "The match may end with this hand. Add the bids to the scores, and watch the bags."
    if best in NILS or missed in NILS:
        return "Look at the lowest cards in each suit. Could you lose every trick?"
    way = "high" if int(missed) > int(best) else "low"
    return f"That is too {way}. Count again, and add up the bids so far."
