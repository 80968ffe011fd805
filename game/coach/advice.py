"""The coach's words on one decision, whether a bid or a card."""

from typing import NamedTuple

from game.engine.moves import Move
from game.engine.seat_view import SeatView

from .argument import Argument
from .bid_reasons import bid_reason
from .comparison import Choice
from .names import Names, Voice, sentence
from .score_reasons import score_reason
from .team_reasons import team_reason
from .weighing import Weighing


class Hint(NamedTuple):
    move: Move
    reason: str


class Advice(Weighing):
    def __init__(self, view: SeatView, names: Names | None = None, level: str = "expert") -> None:
        """It speaks to the mover, unless `names` has another reader."""
        super().__init__(view, level)
        self.voice = Voice(view.seat, names or Names(reader=view.seat), view.table.rules)

    @property
    def hint(self) -> Hint:
        return Hint(self.move, self.reason_for(self.move))

    def reason_for(self, move: Move, other: Move | None = None) -> str:
        """Why `move` beats `other`, or else its likeliest rival."""
        return self.reason_among(move, [other] if other else self.alternatives_to(move))

    def reason_among(self, move: Move, others: list[Move]) -> str:
        """Why `move` beats the first of `others` about which there is something to say."""
        if not others:
            return self._no_choice()
        table = self.view.table
        if not table.is_bidding:
            return self.argument(move, others).words
        choice = Choice(self.reading, self.voice, move, others[0], self.view.seat)
        forecasts = self.forecasts[move], self.forecasts[others[0]]
        if table.is_team_bidding:
            return team_reason(choice, *forecasts)
        return bid_reason(choice, *forecasts, score_reason(choice) if move == self.move else "")

    def argument(self, card: Move, others: list[Move]) -> Argument:
        return Argument(self, self.voice, card, others)

    def _no_choice(self) -> str:
        view = self.view
        if view.table.is_bidding:
            return sentence(view.offer.why)
        if len(view.legal) == 1:
            return "No other card can be played."
        suit = self.voice.singular(view.legal[0])
        return sentence(f"{self.voice.my} {suit}s are equals: no other {suit} falls between them")


def hint(view: SeatView) -> Hint:
    return Advice(view).hint
