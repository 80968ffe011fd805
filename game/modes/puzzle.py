"""A puzzle at the table: one decision, and then the rest of the hand for those who want it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.urls import reverse

from game.coach.advice import Advice
from game.coach.clues import clue
from game.coach.evaluation import CLOSE_CALL
from game.engine.moves import Move, Moves
from game.engine.table import Phase
from game.learning.puzzles import Puzzle, after
from game.learning.themes import THEMES
from game.wording.text import capitalised

from .base import Report
from .exercise import CONTINUE, MISSES_KEPT, Exercise
from .hand_in_play import HandInPlay
from .links.deal_link import DealLink
from .notes import Action, Note
from .progress import ProgressEntry

QUESTIONS = {
    Phase.BIDDING: "What do you bid?",
    Phase.PASSING: "Which card do you give?",
    Phase.PLAYING: "Which card do you play?",
}
DIFFICULTIES = {1: "Easy", 2: "Medium", 3: "Hard"}


class Listing(NamedTuple):
    """What differs between a puzzle from the book and one of the player's own mistakes."""

    title: str
    heading: str
    next_one: Action
    entry: ProgressEntry  # how the browser knows this puzzle


@dataclass(frozen=True, kw_only=True)
class PuzzleMode(Exercise):
    listing: Listing
    posed: HandInPlay  # as it stood when the question was put
    answers: Moves  # the best first
    is_answered: bool = False
    is_playing_on: bool = False

    has_bots = True

    @classmethod
    def from_the_book(cls, puzzle: Puzzle) -> Self:
        number, theme, difficulty, *_ = puzzle
        topic = "Watch the score" if puzzle.is_near_the_end else THEMES[theme].title
        following = reverse("puzzle", args=[after(number)])
        listing = Listing(
            title=f"Puzzle {number}",
            heading=f"{topic} · {DIFFICULTIES[difficulty]}",
            next_one=Action("Next puzzle", href=following, picks="puzzle"),
            entry={"kind": "puzzle", "id": str(number), "theme": theme, "difficulty": difficulty},
        )
        home, posed = reverse("puzzle", args=[number]), HandInPlay.joining(puzzle.hand)
        return cls(home=home, listing=listing, in_play=posed, posed=posed, answers=puzzle.answers)

    @classmethod
    def from_a_mistake(cls, link: DealLink) -> Self:
        """Pose the link's next decision. Any move that is close to the coach's is accepted."""
        listing = Listing(
            title="Second try",
            heading="From one of your own hands",
            next_one=Action("Next", href=reverse("puzzles"), picks="mistake"),
            entry={"kind": "mistake", "id": link.key},
        )
        home, posed = link.url("mistake"), HandInPlay.joining(link.hand, link.level)
        advice = posed.advice
        close = [move for move in posed.view.legal if advice.cost(move) < CLOSE_CALL]
        answers = tuple(sorted(close, key=lambda move: move != advice.move))
        return cls(home=home, listing=listing, in_play=posed, posed=posed, answers=answers)

    @property
    def title(self) -> str:
        return self.listing.title

    @property
    def is_paused(self) -> bool:
        """It stops on the answer, so that the coach's reason matches the table."""
        return self.is_answered and not self.is_playing_on

    def is_right(self, move: Move) -> bool:
        return self.is_playing_on or move in self.answers

    def after_right(self, move: Move) -> Self:
        if self.is_playing_on:
            return self.with_hand(self.in_play.play(move))
        hand, bots = self.in_play.hand.play(move), self.in_play.bots
        while hand.table.trick.cards:
            hand = hand.play(bots[hand.table.turn](hand.mover))
        return replace(self, in_play=replace(self.in_play, hand=hand), is_answered=True)

    def after_pause(self) -> Self:
        return replace(self, in_play=self.in_play.after_the_bots(), is_playing_on=True)

    @property
    def note(self) -> Note:
        best, onward = self.answers[0], (self.listing.next_one,)
        if not self.tries:
            return Note(QUESTIONS[self.table.phase], heading=self.listing.heading)
        if self.is_playing_on:
            return Note("Play the hand out, if you like.", actions=onward)
        advice = self.posed.advice
        verdict = capitalised(f"{advice.words.move(best)} is best")
        if self.last_miss and self.misses < MISSES_KEPT:
            heading = capitalised(f"{advice.words.move(self.last_miss)} is not best")
            return Note(f"{clue(advice, best, self.last_miss)} Try once more.", "wrong", heading)
        if self.last_miss:
            return Note(self._reason(advice), "wrong", f"No. {verdict}", onward, marks=best)
        praise = "Right" if advice.are_equals(best, self.tries[-1]) else "Good enough"
        play_on = Action("Play on", "move", CONTINUE)
        return Note(self._reason(advice), "right", f"{praise}. {verdict}", (*onward, play_on))

    def _reason(self, advice: Advice) -> str:
        refused = [move for move in advice.view.legal if move not in self.answers]
        if not refused:  # a mistake stored under an older coach
            return "Any move does about as well here."
        best, missed = self.answers[0], [move for move in self.tries if move in refused]
        return advice.reason_against(missed[-1], best) if missed else advice.reason_for(best)

    @property
    def report(self) -> Report:
        """Only the first try counts, and only the reply to it says so."""
        if self.has_just_tried and len(self.tries) == 1:
            return {"answer": self.listing.entry | {"solved": not self.last_miss}}
        return {}
