"""Showing any mode at the table, and making the move that its form posts."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from game.coach.grading import CLEAR_MISTAKE, Decision
from game.engine.moves import IllegalMoveError, MoveError
from game.modes.base import Mode
from game.modes.clock import last_reset
from game.modes.match import MatchMode
from game.modes.notes import Note
from game.modes.storage import explained
from game.modes.storage.migrations import old_bookmarks
from game.web.decorators import HtmxRequest

from . import notes, surroundings
from .menu import menu
from .playback import Cue, Playback
from .score_sheet import score_sheet
from .screen import screen

SILENT_CUE = Cue(0, "", "")  # a page at rest has nothing to say, but a forced card waits for a cue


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
    in_play, command = mode.in_play, fields.get("command", "")
    if command in notes.QUESTIONS and mode.help_has_a_price:
        return mode, notes.QUESTIONS[command]
    match command.removeprefix("ask-"):  # another tab may have paid the price since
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
    if command.startswith("warn-"):
        return _tutored(mode, command.removeprefix("warn-"), asks_first=False)
    if "tutor" in fields and "insist" not in fields:
        return _tutored(mode, fields.get("move", ""), asks_first=mode.help_has_a_price)
    return mode.move(fields.get("insist") or fields.get("move", "")), None


def _tutored(mode: Mode, move: str, *, asks_first: bool) -> tuple[Mode, Note | None]:
    """Make the move, unless the tutor stops it."""
    is_checked = mode.offers_help and move in mode.view.legal
    if not is_checked or (decision := Decision(mode.in_play.advice, move)).cost < CLEAR_MISTAKE:
        return mode.move(move), None
    if asks_first:
        return mode, notes.offer_of_a_warning(decision)
    return mode.with_hand(mode.in_play.with_help()), notes.objection(decision)


def _partial(
    request: HtmxRequest, shown: Mode | None, mode: Mode, note: Note | None
) -> HttpResponse:
    """Render the form, and whatever around it has changed since the page's `shown` mode."""
    if shown and not note and shown.position_hash != mode.position_hash:
        playback = _playback(shown, mode)
    else:
        playback = _at_rest(mode)
    context: dict[str, object] = {"around": surroundings.changes(shown, mode), "is_page": False}
    return _render(request, "table/moves.html", context, mode, playback, note)


def _page(
    request: HtmxRequest, mode: Mode, note: Note | None, template: str, context: dict[str, object]
) -> HttpResponse:
    """Render the whole page. A hand that the player has yet to move in is dealt before them."""
    in_play = mode.in_play
    is_fresh = not (note or in_play.moves_before or in_play.has_moved)
    context = context | {
        "around": surroundings.changes(None, mode),
        "is_page": True,
        "is_match": isinstance(mode, MatchMode),
        "so_far": score_sheet(mode),
        "menu": menu(request, mode),
        "old_bookmarks": old_bookmarks(request),
    }
    playback = _deal(mode) if is_fresh else _at_rest(mode)
    return _render(request, template, context, mode, playback, note)


def _render(
    request: HtmxRequest,
    template: str,
    context: dict[str, object],
    mode: Mode,
    playback: Playback,
    note: Note | None,
) -> HttpResponse:
    known = explained.load(request)
    shown = screen(mode, playback, note, known, is_reply=request.method == "POST")
    if context["is_page"] and not playback.is_new_deal:
        shown = shown._replace(cues=[SILENT_CUE])
    response = render(request, template, context | {"screen": shown})
    if _will_be_read(request) and not shown.explained <= known:
        explained.save(response, known | shown.explained)
    return response


def _will_be_read(request: HtmxRequest) -> bool:
    """The score sheet fetches the page for a part of it, and a browser may fetch it on a guess."""
    is_for_a_part = bool(request.htmx) and request.method != "POST"
    return not is_for_a_part and "Sec-Purpose" not in request.headers


def _playback(since: Mode, mode: Mode) -> Playback:
    if since.table.is_over or since.deal_id != mode.deal_id:
        return _deal(mode)
    return Playback(mode.table, since.table, mode.in_play.names)


def _deal(mode: Mode) -> Playback:
    dealt = mode.table.rewound(mode.in_play.moves_before)
    return Playback(mode.table, dealt, mode.in_play.names, is_new_deal=True)


def _at_rest(mode: Mode) -> Playback:
    return Playback(mode.table, mode.table, mode.in_play.names)
