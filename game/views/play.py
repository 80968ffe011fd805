"""The table: showing a sitting of any kind, and making the move that its form posts."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render

from game.clock import last_reset
from game.coach.grading import CLEAR_MISTAKE, Decision
from game.display import notes
from game.display.house_rules import LEVELS, game_name, in_force
from game.display.log import log
from game.display.notes import Note
from game.display.playback import Playback
from game.display.scene import scene
from game.engine.moves import MoveError
from game.sittings.migrations import old_bookmarks
from game.sittings.sitting import Sitting

from .base import HtmxRequest, always_fresh, get_or_post, says_why_it_cannot_open


@get_or_post
@always_fresh
@says_why_it_cannot_open
def table(request: HtmxRequest, kind: type[Sitting], **address: Any) -> HttpResponse:
    sitting = kind.open(request, **address)
    if request.method != "POST":
        note = notes.CLEARED if "cleared" in request.GET else sitting.aside
        response = _show(request, sitting, note)
        sitting.note_visit(response)
        return response
    if request.POST.get("position") != sitting.position:
        return _show(request, sitting, notes.STALE)
    if not sitting.table.is_over and (reset := last_reset(request)) > sitting.last_reset:
        sitting = sitting.after_reset(reset)
    try:
        return _act(request, sitting)
    except MoveError as error:
        return _show(request, sitting, Note(str(error), "wrong", marks=request.POST.get("move")))


def _act(request: HtmxRequest, sitting: Sitting) -> HttpResponse:
    match request.POST.get("command"):
        case "hint":
            return _advise(request, sitting.helped(), notes.hint(sitting.advice))
        case "undo":
            return _advance(request, sitting.undo(), note=notes.UNDONE)
        case "finish":
            return _advance(request, sitting.finish(), before=sitting)
        case "restart":
            return _advance(request, sitting.restart(), before=sitting)
        case "dismiss":
            return _advance(request, sitting)
    move = request.POST.get("insist") or request.POST.get("move", "")
    if "tutor" in request.POST and sitting.offers_help and move in sitting.view.legal:
        decision = Decision(sitting.advice, move)
        if decision.cost >= CLEAR_MISTAKE and "insist" not in request.POST:
            return _advise(request, sitting.helped(), notes.objection(decision))
    return _advance(request, sitting.move(move), before=sitting)


def _advise(request: HtmxRequest, sitting: Sitting, note: Note) -> HttpResponse:
    response = _show(request, sitting, note)
    sitting.keep(request, response)
    return response


def _advance(
    request: HtmxRequest, sitting: Sitting, before: Sitting | None = None, note: Note | None = None
) -> HttpResponse:
    response = _show(request, sitting, note, before) if request.htmx else redirect(sitting.address)
    sitting.keep(request, response)
    return response


def _show(
    request: HtmxRequest, sitting: Sitting, note: Note | None, before: Sitting | None = None
) -> HttpResponse:
    """With `before`, what has happened since is played back. Otherwise the table is at rest."""
    is_reply, frame = request.method == "POST", sitting.frame
    shown = scene(sitting.view, frame, _playback(sitting, before), note, is_reply=is_reply)
    context = {"frame": frame, "scene": shown, "is_reply": is_reply}
    if is_reply and request.htmx:
        return render(request, "table/moves.html", context | {"is_page": False})
    around = {
        "is_page": True,
        "assisted": sitting.assisted,
        "game": game_name(sitting.table.rules),
        "old_bookmarks": old_bookmarks(request),
        "log": log(sitting.view, sitting.names),
        "opponents": LEVELS[sitting.level],
        "in_force": in_force(sitting.table.rules),
    }
    return render(request, sitting.page_template, context | around | sitting.surroundings())


def _playback(sitting: Sitting, before: Sitting | None) -> Playback:
    table = sitting.table
    if before and (before.table.is_over or before.deal_name != sitting.deal_name):
        return Playback(table, table.rewound(sitting.opening), sitting.names, is_new_deal=True)
    return Playback(table, (before or sitting).table, sitting.names)
