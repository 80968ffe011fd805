"""What is said to the player between the felt and their cards."""

from typing import NamedTuple

from django.urls import reverse_lazy
from django.utils.functional import Promise

from game.coach.advice import Advice
from game.coach.grading import Decision
from game.coach.names import capitalised, card_name, listed, move_name
from game.engine.moves import LOOK, Move
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from .options import Options, options


class Action(NamedTuple):
    """A button of the form, or with `href` a link."""

    label: str
    name: str = ""
    value: str = ""
    href: str | Promise = ""
    picks: str = ""  # the kind of exercise that the browser may choose in place of `href`


class Note(NamedTuple):
    text: str
    tone: str = ""  # right, wrong or hint
    heading: str = ""
    actions: tuple[Action, ...] = ()
    marks: Move | None = None
    options: Options | None = None
    holds_a_move: bool = False  # which Undo then takes back, in place of the one before

    @property
    def in_full(self) -> str:
        return f"{self.heading}. {self.text}" if self.heading else self.text


STALE = Note("The table had moved on. This is how it stands now.")
UNDONE = Note("Your last move is taken back.")
CLEARED = Note("This browser’s cookies were cleared, so the game starts afresh.")
LEARN = Action("New? Learn", href=reverse_lazy("learn"))
SENT = Note("A friend sent you this deal. Play it, and then see who did better.")
ROLLED_BACK = Note("The link’s later moves no longer fit, so this is the last one that did.")
BIDS_ITSELF = "This hand bids itself: 10 a trick."
VERBS = {Phase.BIDDING: "Bid", Phase.PASSING: "Give", Phase.PLAYING: "Play"}


def _doing(advice: Advice, move: Move) -> str:
    table = advice.view.table
    what = move_name(move, table.rules) if table.is_bidding else advice.voice.move(move)
    return "See your cards" if move == LOOK else f"{VERBS[table.phase]} {what}"


def introduction(rules: Rules) -> Note:
    who = "Sam is your partner" if rules.has_partners else "Everyone plays alone"
    limit = f", or the leader after {rules.hands} hands" if rules.most_hands else ""
    unbid = f" {BIDS_ITSELF}" if rules.first_hand_bids_itself else ""
    return Note(f"{who}. First to {rules.target} wins{limit}.{unbid}")


def notes_on_the_pass(view: SeatView) -> list[Note]:
    """Until the first trick ends, while the cards received are marked."""
    if view.table.tricks or not view.received:
        return []
    cards = listed([card_name(card, view.table.rules.pack) for card in view.received])
    return [Note(f"Sam gave you the {cards}.")]


def hint(advice: Advice) -> Note:
    move, reason = advice.hint
    return Note(reason, "hint", _doing(advice, move), marks=move, options=options(advice))


def objection(decision: Decision) -> Note:
    """The tutor's, before a costly move is made."""
    advice = decision.advice
    cost = capitalised(f"{advice.voice.move(decision.move)} costs about {decision.cost} points")
    actions = (
        Action("Take it back", "command", "dismiss"),
        Action("Go ahead", "insist", decision.move),
    )
    return Note(
        f"{_doing(advice, advice.move)} instead. {decision.reason}",
        "wrong",
        cost,
        actions,
        holds_a_move=True,
    )
