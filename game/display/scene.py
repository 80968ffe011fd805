"""The table as the player sees it."""

import json
from itertools import takewhile
from typing import Any, NamedTuple

from game.coach.names import NAMES, counted, spoken
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from . import choices
from .choices import Attention
from .house_rules import LEVELS, game_name, in_force
from .notes import Note, notes_on_the_pass
from .playback import Cue, Playback
from .players import players
from .scoreboard import sides
from .tracker import tracker
from .trick import tricks


class Frame(NamedTuple):
    """What a sitting adds to the view."""

    address: str
    position: str
    title: str
    level: str
    assisted: bool
    offers_help: bool
    can_undo: bool
    can_finish: bool
    is_paused: bool
    note: Note | None
    ending: dict[str, Any]
    progress: list[dict[str, Any]]


def scene(
    view: SeatView, frame: Frame, playback: Playback, note: Note | None, *, is_reply: bool
) -> dict[str, Any]:
    table, rules = view.table, view.table.rules
    legal = () if frame.is_paused else view.legal
    notes = _notes(note, frame) or notes_on_the_pass(view)
    attention = _attention(legal, view, notes, is_reply=is_reply)
    prompt = "" if frame.is_paused else _prompt(view)
    return {
        **frame._asdict(),
        "progress": json.dumps(frame.progress, separators=(",", ":")) if frame.progress else "",
        "can_finish": frame.can_finish and len(view.cards) > 1,
        "is_reply": is_reply,
        "is_new_deal": playback.is_new_deal,
        "ready": str(playback.ready),
        "teams": rules.teams,
        "opponents": LEVELS[frame.level],
        "game": game_name(rules),
        "rules": lambda: in_force(rules),
        "broken": playback.spells_by_move(lambda table: table.broken),
        "moments": playback.moments(),
        "cues": [*playback.cues(view), _last_cue(playback, notes, frame.ending, prompt)],
        "sides": sides(playback),
        "players": players(playback),
        "tracker": tracker(view) if table.phase is Phase.PLAYING else (),
        "notes": notes,
        "prompt": prompt,
        "face_down": view.face_down,
        "attention": attention,
        "is_idle": table.is_bidding or frame.is_paused,
        "bidding": choices.bidding(view, attention) if table.is_bidding and legal else None,
        **choices.hand(view, legal, attention),
        **tricks(table, playback, is_paused=frame.is_paused),
    }


def _notes(note: Note | None, frame: Frame) -> list[Note]:
    """A sitting's own note gives way to help that was asked for, and to the summary."""
    own = None if frame.ending or (note and note.heading) else frame.note
    return [each for each in (note, own) if each]


def _attention(
    legal: tuple[str, ...], view: SeatView, notes: list[Note], *, is_reply: bool
) -> Attention:
    for note in notes:
        if note.marks in (*legal, *view.cards):
            return Attention(note.marks, "hinted" if note.marks in legal else "refused")
    has_buttons = any(note.tone and note.actions for note in notes)
    return Attention.on_first_choice(legal) if is_reply and not has_buttons else choices.NONE


def _prompt(view: SeatView) -> str:
    table = view.table
    if table.phase is Phase.PASSING:
        due = table.exchange[table.passes_made :]
        cards = len(list(takewhile(due[0].__eq__, due)))
        what = "1 more" if cards == 1 and view.given else counted(cards, "card")
        return f"Give {NAMES[due[0].taker]} {what}"
    if table.is_bidding:
        return "Your bid"
    return "Your turn" if table.trick.cards else "Your lead"


def _last_cue(playback: Playback, notes: list[Note], ending: dict[str, Any], prompt: str) -> Cue:
    at = str(playback.end)
    if notes:
        said = " ".join(f"{note.heading}. " * bool(note.heading) + note.text for note in notes)
        return Cue(at, {"right": "good"}.get(notes[0].tone, ""), spoken(said))
    return Cue(at, ending["sound"], ending["spoken"]) if ending else Cue(at, "", f"{prompt}.")
