"""The table as the player sees it."""

from itertools import takewhile
from typing import NamedTuple

from game.coach.names import counted, spoken
from game.engine.moves import Moves
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase

from . import choices
from .choices import Attention, Bidding, HeldCards
from .frame import Frame
from .house_rules import game_name
from .notes import Note, notes_on_the_pass
from .playback import Banner, Cue, Playback, Spells
from .players import Player, players
from .scoreboard import Score, scores
from .tracker import TrackedSuit, tracker
from .trick import Felt, felt


class Scene(NamedTuple):
    rules: Rules
    game: str
    is_new_deal: bool
    ready: int  # the beat from which the player may move
    scores: list[Score]
    players: list[Player]
    broken: Spells[bool]
    felt: Felt
    banners: list[Banner]
    tracker: list[TrackedSuit]
    notes: list[Note]
    prompt: str
    attention: Attention
    bidding: Bidding | None
    hand: HeldCards
    cues: list[Cue]


def scene(
    view: SeatView, frame: Frame, playback: Playback, note: Note | None, *, is_reply: bool
) -> Scene:
    table = view.table
    legal = () if frame.is_paused else view.legal
    notes = _notes(note, frame) or notes_on_the_pass(view)
    attention = _attention(legal, view, notes, is_reply=is_reply)
    prompt = "" if frame.is_paused else _prompt(view)
    return Scene(
        rules=table.rules,
        game=game_name(table.rules),
        is_new_deal=playback.is_new_deal,
        ready=playback.ready,
        scores=scores(playback),
        players=players(playback),
        broken=playback.spells_by_move(lambda table: table.broken),
        felt=felt(table, playback, is_paused=frame.is_paused),
        banners=playback.banners(),
        tracker=tracker(view, playback.names) if table.phase is Phase.PLAYING else [],
        notes=notes,
        prompt=prompt,
        attention=attention,
        bidding=choices.bidding(view) if table.is_bidding and legal else None,
        hand=choices.held_cards(view, legal),
        cues=[*playback.cues(view), _last_cue(playback.end, notes, frame, prompt)],
    )


def _notes(note: Note | None, frame: Frame) -> list[Note]:
    """A sitting's own note gives way to help that was asked for, and to the summary."""
    own = None if frame.ending or (note and note.heading) else frame.note
    return [each for each in (note, own) if each]


def _attention(legal: Moves, view: SeatView, notes: list[Note], *, is_reply: bool) -> Attention:
    for note in notes:
        if note.marks in (*legal, *view.cards):
            return Attention(note.marks, "hinted" if note.marks in legal else "refused")
    has_buttons = any(note.tone and note.actions for note in notes)
    return Attention.on_first_choice(legal) if is_reply and not has_buttons else Attention()


def _prompt(view: SeatView) -> str:
    table = view.table
    if table.phase is Phase.PASSING:
        due = table.exchange[table.passes_made :]
        cards = len(list(takewhile(due[0].__eq__, due)))
        what = "1 more" if cards == 1 and view.given else counted(cards, "card")
        return f"Give Sam {what}"
    if table.is_bidding:
        return "Your bid"
    return "Your turn" if table.trick.cards else "Your lead"


def _last_cue(at: int, notes: list[Note], frame: Frame, prompt: str) -> Cue:
    if notes:
        sound = "good" if notes[0].tone == "right" else ""
        return Cue(at, sound, spoken(" ".join(note.in_full for note in notes)))
    if frame.ending:
        return Cue(at, frame.ending.sound, frame.ending.spoken)
    return Cue(at, "", f"{prompt}.")
