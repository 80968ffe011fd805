"""What the table explains unasked: a term the first time that it comes up, and the first bids."""

from typing import NamedTuple

from game.engine.moves import Move
from game.modes.base import Mode
from game.modes.match import MatchMode
from game.modes.notes import Note
from game.modes.storage.explained import FIRST_HANDS
from game.wording.terms import Term, Topic, terms

HANDS_GUIDED = 3


class Guide(NamedTuple):
    notes: tuple[Note, ...] = ()
    suggested_bid: Move | None = None
    explains_tricks: bool = False  # before asking how many
    explains_nil: bool = False  # before taking it as the player's bid
    explained: frozenset[str] = frozenset()  # what the browser is to remember


def guide(mode: Mode, known: frozenset[str], *, has_note: bool) -> Guide:
    """Give what to tell a browser that has had the `known` things explained."""
    if not mode.offers_help:  # lessons and puzzles do their own explaining
        return Guide()
    is_past = isinstance(mode, MatchMode) and (
        mode.match.number > HANDS_GUIDED or mode.match.is_over
    )
    is_new = not is_past and FIRST_HANDS not in known
    due = [] if has_note else _terms_due(mode, known, is_new=is_new)
    return Guide(
        notes=tuple(Note(term.explanation, "term") for term in due),
        suggested_bid=_suggested_bid(mode) if is_new else None,
        explains_tricks=is_new and Topic.TRICK not in known,
        explains_nil=is_new and Topic.NIL not in known,
        explained=frozenset([term.topic for term in due] + [FIRST_HANDS] * is_past),
    )


def _terms_due(mode: Mode, known: frozenset[str], *, is_new: bool) -> list[Term]:
    """Give one for each turn. A summary has no turn after it, so it gets all that are left."""
    table = mode.table
    due: dict[Topic, Term] = {}
    for term in terms(table, mode.in_play.names):
        if term.topic not in known and (is_new or not term.is_basic):
            due.setdefault(term.topic, term)
    return list(due.values())[: None if table.is_over else 1]


def _suggested_bid(mode: Mode) -> Move | None:
    """Suggest none where results are compared: a single hand, or a match on the ladder."""
    view = mode.view
    is_friendly = isinstance(mode, MatchMode) and mode.rivals is None
    has_a_choice = view.table.is_bidding and not view.face_down and len(view.legal) > 1
    return mode.in_play.advice.move if is_friendly and has_a_choice else None
