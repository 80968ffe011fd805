"""Ten hands to bid in a row, and then the player's lean."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from django.http import HttpRequest
from django.urls import reverse

from game.bots import expert
from game.bots.turns import play_on
from game.coach.grading import Decision, points_lost
from game.coach.lean import Lean
from game.coach.names import YOU, counted, listed, move_name
from game.display.notes import Action, Note
from game.engine.hand import Hand
from game.engine.moves import IllegalMoveError, Move
from game.engine.rules import STANDARD
from game.engine.seats import SEATS

from .exercise import Exercise

HANDS = 10
A_LEAN = 2  # more misses one way than the other


def _dealt(seed: bytes, number: int) -> Hand:
    """The deal moves round, so that the player bids from every seat."""
    hand = Hand.start(sha256(seed + bytes([number])).digest(), STANDARD, SEATS[(number - 1) % 4])
    return play_on(hand.seen_by(YOU), dict.fromkeys(YOU.clockwise[1:], expert.choose))


@dataclass(frozen=True, kw_only=True)
class BidDrill(Exercise):
    seed: bytes
    number: int = 0  # of the hand on the table, from 0
    bids: tuple[Decision, ...] = ()
    is_summed_up: bool = False

    @classmethod
    def open(cls, request: HttpRequest, seed: bytes) -> Self:
        return cls(seed=seed, hand=_dealt(seed, 0)).retraced(request)

    @property
    def home(self) -> str:
        return reverse("bid-drill", args=[self.seed])

    @property
    def title(self) -> str:
        return "Bidding drill"

    @property
    def deal_name(self) -> str:
        return f"{self.home} {self.number}"

    @property
    def is_paused(self) -> bool:
        return len(self.bids) > self.number

    def is_right(self, move: Move) -> bool:
        return True

    def answered_with(self, move: Move) -> Self:
        bids = (*self.bids, Decision(self.advice, move))
        return replace(self, hand=self.hand.play(move), bids=bids)

    def resumed(self) -> Self:
        if self.is_summed_up:
            raise IllegalMoveError("This drill is over")
        if len(self.bids) == HANDS:
            return replace(self, is_summed_up=True)
        return replace(self, hand=_dealt(self.seed, self.number + 1), number=self.number + 1)

    @property
    def note(self) -> Note:
        if self.is_summed_up:
            return _summary(self.bids)
        if not self.is_paused:
            return Note("What do you bid?", heading=f"Hand {self.number + 1} of {HANDS}")
        onward = "See your lean" if len(self.bids) == HANDS else "Next hand"
        return _verdict(self.bids[-1])._replace(actions=(Action(onward, "move", "next"),))


def _verdict(bid: Decision) -> Note:
    best = move_name(bid.advice.move)
    if bid.is_flagged:
        return Note(bid.reason, "wrong", f"The coach bids {best}")
    heading = "Right" if bid.move == bid.advice.move else f"Good enough. The coach bids {best}"
    return Note(bid.reason, "right", heading)


def _summary(bids: tuple[Decision, ...]) -> Note:
    low, _, high = Lean().adding(bids)
    missed = sum(bid.is_flagged for bid in bids)
    tally = {"good": HANDS - missed, "too low": low, "too high": high}
    tally["wrong about Nil"] = missed - low - high
    counts = listed([f"{count} {what}" for what, count in tally.items() if count])
    cost = counted(round(points_lost(bids) / HANDS), "point")
    heading, tip = "No clear lean", ""
    if low - high >= A_LEAN:
        heading, tip = "You lean low", " Count your long spades, and trust a guarded king."
    elif high - low >= A_LEAN:
        heading, tip = "You lean high", " Leave out queens, and high cards in long suits."
    actions = (
        Action("Ten more", href=reverse("new-bid-drill")),
        Action("All puzzles", href=reverse("puzzles")),
    )
    return Note(f"{counts}. That loses {cost} a hand.{tip}", "right", heading, actions)
