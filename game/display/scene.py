"""The table as the player sees it."""

from itertools import takewhile
from typing import NamedTuple

from game.coach.names import counted, spoken
from game.engine.moves import Moves
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase, Table

from . import choices
from .choices import Attention, Bidding, HeldCards
from .frame import Frame
from .notes import Note, notes_on_the_pass
from .playback import Banner, Cue, Playback, Spells
from .players import Player, players
from .scoreboard import Score, scores
from .talk import Remark, afterwards, during
from .tracker import TrackedSuit, tracker
from .trick import Felt, felt


class Said(NamedTuple):
    seat: str
    name: str
    words: str
    at: int


class Scene(NamedTuple):
    rules: Rules
    is_new_deal: bool
    ready: int  # the beat from which the player may move
    scores: list[Score]
    players: list[Player]
    broken: Spells[bool]
    felt: Felt
    banners: list[Banner]
    talk: Said | None
    last_word: Said | None
    tracker: list[TrackedSuit]
    notes: list[Note]
    prompt: str
    attention: Attention
    bidding: Bidding | None
    hand: HeldCards
    forced: str  # "last" or "only", if the one card that can be played may play itself
    cues: list[Cue]


def scene(
    view: SeatView, frame: Frame, playback: Playback, note: Note | None, *, is_reply: bool
) -> Scene:
    table = view.table
    legal = () if frame.is_paused else view.legal
    notes = _notes(note, frame) or notes_on_the_pass(view)
    attention = _attention(legal, view, notes, is_reply=is_reply)
    prompt = "" if frame.is_paused else _prompt(view)
    is_counting = table.phase is Phase.PLAYING and bool(table.plays or legal)
    talk, last_word = _talk(view.table, frame, playback)
    said = [
        Cue(each.at, "talk", f"{each.name}: {each.words}") for each in (talk, last_word) if each
    ]
    return Scene(
        rules=table.rules,
        is_new_deal=playback.is_new_deal,
        ready=playback.ready,
        scores=scores(playback),
        players=players(playback),
        broken=playback.spells_by_move(lambda table: table.broken),
        felt=felt(table, playback, is_paused=frame.is_paused),
        banners=playback.banners(),
        talk=talk,
        last_word=last_word,
        tracker=tracker(view, playback.names) if is_counting else [],
        notes=notes,
        prompt=prompt,
        attention=attention,
        bidding=choices.bidding(view) if table.is_bidding and legal else None,
        hand=choices.held_cards(view, legal),
        forced=_forced(view) if frame.offers_help and note is None else "",
        cues=[*playback.cues(view), *said, _last_cue(playback.end, notes, frame, prompt)],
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


def _talk(table: Table, frame: Frame, playback: Playback) -> tuple[Said | None, Said | None]:
    """A remark on what is being played back, and the last word on a finished hand."""

    def said(remark: Remark | None, at: int | None) -> Said | None:
        if remark is None or at is None:
            return None
        return Said(remark.speaker.name, playback.names.name(remark.speaker), remark.words, at)

    if not frame.offers_help:  # lessons and puzzles are left in peace
        return None, None
    voices = frame.company.voices
    if table.is_over:
        return None, said(afterwards(table, voices), playback.end)
    remark = during(table, voices)
    return said(remark, remark and playback.beat_of(remark.moves)), None


def _forced(view: SeatView) -> str:
    if view.table.phase is not Phase.PLAYING or len(view.legal) != 1:
        return ""
    return "last" if len(view.cards) == 1 else "only"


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
