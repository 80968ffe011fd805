"""Showing any mode at the table, and making the move that its form posts."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from game.coach.grading import CLEAR_MISTAKE, Decision
from game.engine.moves import IllegalMoveError, MoveError
from game.modes.base import Mode
from game.modes.clock import last_reset
from game.modes.notes import Note
from game.modes.storage.migrations import old_bookmarks
from game.web.decorators import HtmxRequest

from . import notes, surroundings
from .history import history
from .playback import Playback
from .screen import screen


def play(
    request: HtmxRequest, mode: Mode, template: str, note: Note | None = None, **context: object
) -> HttpResponse:
    """Answer a request at a mode's address. `note` is shown only when the page is opened."""
    if request.method != "POST":
        note = notes.CLEARED if "cleared" in request.GET else note
        return _page(request, mode, note, template, context)
    is_stale = request.POST.get("position") != mode.position_hash
    after, note = (mode, notes.STALE) if is_stale else _try(request, mode)
    if request.htmx:
        response = _partial(request, None if is_stale else mode, after, note)
    elif note and after.position_hash == mode.position_hash:
        response = _page(request, after, note, template, context)
    else:
        response = redirect(after.address)
    if after is not mode:
        after.save(request, response)
    return response


def _try(request: HttpRequest, mode: Mode) -> tuple[Mode, Note | None]:
    """Do what the form asks. If that is refused, nothing changes and the note says why."""
    reset = last_reset(request)
    was_reset = reset > mode.last_reset and not mode.table.is_over
    try:
        return _act(request.POST, mode.after_reset(reset) if was_reset else mode)
    except MoveError as error:
        return mode, Note(str(error), "wrong", marks=request.POST.get("move"))


def _act(fields: QueryDict, mode: Mode) -> tuple[Mode, Note | None]:
    in_play = mode.in_play
    match fields.get("command"):
        case "hint" | "undo" | "finish" if not mode.offers_help:
            raise IllegalMoveError("Try a move, and the coach will say what it thinks")
        case "hint":
            return mode.with_hand(in_play.with_help()), notes.hint(in_play.advice)
        case "undo":
            return mode.with_hand(in_play.undo()), notes.UNDONE
        case "finish":
            return mode.with_hand(in_play.finish()), None
        case "restart":
            return mode.move("restart"), None
        case "dismiss":
            return mode, None
    move = fields.get("insist") or fields.get("move", "")
    is_tutored = "tutor" in fields and "insist" not in fields and mode.offers_help
    if is_tutored and move in mode.view.legal:
        decision = Decision(in_play.advice, move)
        if decision.cost >= CLEAR_MISTAKE:
            return mode.with_hand(in_play.with_help()), notes.objection(decision)
    return mode.move(move), None


def _partial(
    request: HttpRequest, shown: Mode | None, mode: Mode, note: Note | None
) -> HttpResponse:
    """Render the form, and whatever around it has changed since the page's `shown` mode."""
    has_played = shown and not note and shown.position_hash != mode.position_hash
    context = {
        "screen": screen(mode, _playback(shown if has_played else None, mode), note, is_reply=True),
        "around": surroundings.changes(shown, mode),
        "is_page": False,
    }
    return render(request, "table/moves.html", context)


def _page(
    request: HttpRequest, mode: Mode, note: Note | None, template: str, context: dict[str, object]
) -> HttpResponse:
    context = context | {
        "screen": screen(mode, _playback(None, mode), note, is_reply=request.method == "POST"),
        "around": surroundings.changes(None, mode),
        "is_page": True,
        "assisted": mode.in_play.assisted,
        "history": history(mode.view, mode.in_play.names),
        "old_bookmarks": old_bookmarks(request),
    }
    return render(request, template, context)


def _playback(since: Mode | None, mode: Mode) -> Playback:
    """Play back what has happened since that mode. With none, the table is at rest."""
    table, names = mode.table, mode.in_play.names
    if since and (since.table.is_over or since.deal_id != mode.deal_id):
        return Playback(table, table.rewound(mode.in_play.moves_before), names, is_new_deal=True)
    return Playback(table, (since or mode).table, names)
