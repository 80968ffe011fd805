"""The notes that any mode may show: a hint, the tutor's warning, and news of the page."""

from game.coach.advice import Advice
from game.coach.grading import Decision
from game.coach.options import options
from game.engine.moves import LOOK, Move
from game.engine.seat_view import SeatView
from game.engine.table import Phase
from game.modes.notes import Action, Note
from game.wording.moves import card_name, move_name
from game.wording.text import capitalised, listed

STALE = Note("The table had moved on. This is how it stands now.")
UNDONE = Note("Your last move is taken back.")
CLEARED = Note("This browser’s cookies were cleared, so the game starts afresh.")
ROLLED_BACK = Note("The link’s later moves no longer fit, so this is the last one that did.")
PRICE = "a win will not count as beating these rivals"
QUESTIONS = {
    "ask-hint": Note(
        f"If you take a hint, {PRICE}.",
        "question",
        actions=(
            Action("No hint", "command", "dismiss"),
            Action("Show the hint", "command", "hint"),
        ),
    ),
    "ask-undo": Note(
        f"If you take a move back, {PRICE}.",
        "question",
        actions=(
            Action("Keep it", "command", "dismiss"),
            Action("Take it back", "command", "undo"),
        ),
    ),
}
VERBS = {Phase.BIDDING: "Bid", Phase.PASSING: "Give", Phase.PLAYING: "Play"}


def _doing(advice: Advice, move: Move) -> str:
    table = advice.view.table
    what = move_name(move, table.rules) if table.is_bidding else advice.words.move(move)
    return "See your cards" if move == LOOK else f"{VERBS[table.phase]} {what}"


def notes_on_the_pass(view: SeatView) -> list[Note]:
    """Until the first trick ends, while the cards received are marked."""
    if view.table.tricks or not view.received:
        return []
    cards = listed([card_name(card, view.table.rules.pack) for card in view.received])
    return [Note(f"Sam gave you the {cards}.")]


def hint(advice: Advice) -> Note:
    move, reason = advice.hint
    return Note(reason, "hint", _doing(advice, move), marks=move, options=options(advice))


def offer_of_a_warning(decision: Decision) -> Note:
    """The only way on is to look or to make the move, or else this would be a warning for free."""
    advice, move = decision
    actions = (Action("No advice", "insist", move), Action("Show me", "command", f"warn-{move}"))
    words = f"The tutor has advice about {advice.words.move(move)}. If you look, {PRICE}."
    return Note(words, "question", actions=actions, needs_an_answer=True)


def objection(decision: Decision) -> Note:
    """The tutor's, before a costly move is made."""
    advice = decision.advice
    cost = f"{advice.words.move(decision.move)} costs about {decision.cost} points on average"
    actions = (
        Action("Take it back", "command", "dismiss"),
        Action("Go ahead", "insist", decision.move),
    )
    return Note(
        f"{_doing(advice, advice.move)} instead. {decision.reason}",
        "wrong",
        capitalised(cost),
        actions,
        holds_a_move=True,
    )
