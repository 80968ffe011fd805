"""Ten hands to bid in a row, and then whether the player bids high or low."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Self

from django.urls import reverse

from game.coach.grading import Decision, points_lost
from game.engine.hand import Hand
from game.engine.moves import NIL, IllegalMoveError, Move
from game.engine.rules import STANDARD
from game.engine.seats import SEATS, YOU
from game.wording.moves import move_name
from game.wording.text import counted, listed

from .exercise import CONTINUE, Exercise
from .hand_in_play import HandInPlay
from .notes import Action, Note

HANDS = 10
A_LEAN = 2  # more misses one way than the other


def _dealt(seed: bytes, number: int) -> HandInPlay:
    """The deal moves round, so that the player bids from every seat."""
    hand = Hand.start(sha256(seed + bytes([number])).digest(), STANDARD, SEATS[(number - 1) % 4])
    return HandInPlay(hand.seen_by(YOU)).after_the_bots()


@dataclass(frozen=True, kw_only=True)
class BidDrill(Exercise):
    seed: bytes
    number: int = 0  # of the hand on the table, from 0
    bids: tuple[Decision, ...] = ()
    is_summed_up: bool = False

    @classmethod
    def begin(cls, seed: bytes) -> Self:
        return cls(seed=seed, in_play=_dealt(seed, 0), home=reverse("bid-drill", args=[seed]))

    @property
    def title(self) -> str:
        return "Bidding drill"

    @property
    def deal_id(self) -> str:
        return f"{self.home} {self.number}"

    @property
    def is_paused(self) -> bool:
        return len(self.bids) > self.number

    def after_right(self, move: Move) -> Self:
        bids = (*self.bids, Decision(self.in_play.advice, move))
        return replace(self, in_play=HandInPlay(self.in_play.hand.play(move)), bids=bids)

    def after_pause(self) -> Self:
        if self.is_summed_up:
            raise IllegalMoveError("This drill is over")
        if len(self.bids) == HANDS:
            return replace(self, is_summed_up=True)
        return replace(self, in_play=_dealt(self.seed, self.number + 1), number=self.number + 1)

    @property
    def note(self) -> Note:
        if self.is_summed_up:
            return _summary(self.bids)
        if not self.is_paused:
            return Note("What do you bid?", heading=f"Hand {self.number + 1} of {HANDS}")
        onward = "See how you did" if len(self.bids) == HANDS else "Next hand"
        return _verdict(self.bids[-1])._replace(actions=(Action(onward, "move", CONTINUE),))


def _verdict(bid: Decision) -> Note:
    best = move_name(bid.advice.move)
    if bid.is_flagged:
        return Note(bid.reason, "wrong", f"An expert bids {best}")
    heading = "Right" if bid.move == bid.advice.move else f"Good enough. An expert bids {best}"
    return Note(bid.reason, "right", heading)


def _mark(bid: Decision) -> str:
    if not bid.is_flagged:
        return "good"
    if NIL in (bid.move, bid.advice.move):
        return "misjudging Nil"
    return "too low" if int(bid.move) < int(bid.advice.move) else "too high"


def _summary(bids: tuple[Decision, ...]) -> Note:
    tally = dict.fromkeys(("good", "too low", "too high", "misjudging Nil"), 0)
    for bid in bids:
        tally[_mark(bid)] += 1
    low, high = tally["too low"], tally["too high"]
    counts = listed([f"{count} {what}" for what, count in tally.items() if count])
    cost = counted(round(points_lost(bids) / HANDS), "point")
    heading, tip = "No habit of bidding high or low", ""
    if low - high >= A_LEAN:
        heading, tip = "You tend to bid low", " Count your kings, and each spade after your third."
    elif high - low >= A_LEAN:
        heading, tip = "You tend to bid high", " Don’t count queens, or kings in your longest suit."
    actions = (
        Action("Ten more", href=reverse("new-bid-drill")),
        Action("Back to Learn", href=reverse("learn")),
    )
    words = f"Your bids: {counts}. Compared with an expert, that is {cost} lost per hand.{tip}"
    return Note(words, "right", heading, actions)
