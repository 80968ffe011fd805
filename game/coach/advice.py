"""The coach's words on one decision, whether a bid or a card."""

from typing import NamedTuple

from game.engine.cards import SUIT_NAMES
from game.engine.moves import Move
from game.engine.seat_view import SeatView
from game.wording.moves import MoveWords
from game.wording.names import Names
from game.wording.plays import PLAYS, PlayWords, explain

from .bid_reasons import bid_reason
from .evaluation import Evaluation
from .risks import risk


class Hint(NamedTuple):
    move: Move
    reason: str


class Advice(Evaluation):
    def __init__(self, view: SeatView, names: Names | None = None, level: str = "expert") -> None:
        """It speaks to the mover, unless `names` has another reader."""
        super().__init__(view, level)
        self.names, self.words = names or Names(reader=view.seat), MoveWords(view.table.rules)

    @property
    def hint(self) -> Hint:
        return Hint(self.move, self.reason_for(self.move))

    @property
    def play(self) -> PlayWords | None:
        return PLAYS[self.proposal.play] if self.proposal else None

    def reason_for(self, move: Move) -> str:
        """Explain any bid, or the advised card."""
        view = self.view
        if len(view.legal) == 1:
            return f"It is the only {'bid' if view.table.is_bidding else 'card'} allowed."
        if view.table.is_bidding:
            return bid_reason(self, self.names, move)
        if self.proposal:
            return explain(self.reading, self.names, self.proposal, move)
        if self.reading.are_equals(view.legal):
            suit = SUIT_NAMES[self.reading.suit(move)].removesuffix("s")
            return f"Any {suit} will do."
        return f"There is no simple rule here, but an expert would play {self.words.move(move)}."

    def reason_against(self, mistake: Move, better: Move | None = None) -> str:
        """Give the play that was missed, if one was, and then what the mistake put at risk."""
        better = better or self.move
        at_risk = risk(self, self.names, better, mistake)
        if self.view.table.is_bidding or self.is_missed_by(mistake):
            return f"{self.reason_for(better)} {at_risk}"
        return at_risk

    def is_missed_by(self, card: Move) -> bool:
        """Say whether the advice is a play that the card does not fit."""
        cards = self.proposal.cards if self.proposal else (card,)
        return not any(self.are_equals(card, each) for each in cards)


def hint(view: SeatView) -> Hint:
    return Advice(view).hint
