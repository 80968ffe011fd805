"""The table as the player sees it."""

from itertools import takewhile
from typing import NamedTuple

from game.engine.moves import NIL, Move, Moves
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase
from game.modes.base import Mode, Report
from game.modes.count_drill import CountDrill
from game.modes.match import MatchMode
from game.modes.notes import Note
from game.web.summary.presenters import Summary, summary_of
from game.wording.characters import characters_at
from game.wording.house_rules import game_name
from game.wording.moves import spoken
from game.wording.narration import sets_against
from game.wording.talk import Remark, afterwards, during
from game.wording.text import counted

from .bidding import Bidding, bidding
from .felt import Felt, felt
from .hand import HeldCards, held_cards
from .notes import notes_on_the_pass
from .playback import Banner, Cue, Playback, Timeline
from .scores import Score, scores
from .seats import Player, players
from .tracker import TrackedSuit, tracker


class Focus(NamedTuple):
    """Which move takes the focus, and how it stands out."""

    move: Move | None = None
    mark: str = ""

    @classmethod
    def on_first_choice(cls, legal: Moves) -> "Focus":
        # Never Nil if there is another, which one Enter too many would otherwise bid.
        return cls(next((move for move in legal if move != NIL), NIL))


class Said(NamedTuple):
    seat: str
    name: str
    words: str
    at: int


class Screen(NamedTuple):
    """Everything that the table's form shows. It holds no card that the player has not seen."""

    address: str
    position_hash: str
    report: Report
    title: str
    subtitle: str
    rules: Rules
    offers_help: bool
    can_undo: bool
    can_finish: bool
    is_reply: bool  # to a POST, so the focus moves on
    is_new_deal: bool
    ready: int  # the beat from which the player may move
    scores: list[Score]
    players: list[Player]
    broken: Timeline[bool]
    felt: Felt
    banners: list[Banner]
    talk: Said | None
    last_word: Said | None
    tracker: list[TrackedSuit]
    notes: list[Note]
    prompt: str
    focus: Focus
    bidding: Bidding | None
    hand: HeldCards
    forced: str  # "last" or "only", if the one card that can be played may play itself
    summary: Summary | None
    cues: list[Cue]


def screen(mode: Mode, playback: Playback, note: Note | None, *, is_reply: bool) -> Screen:
    view, table, summary, is_paused = mode.view, mode.table, summary_of(mode), mode.is_paused
    legal = () if is_paused else view.legal
    notes = _notes(note, mode, summary) or notes_on_the_pass(view)
    prompt = "" if is_paused else _prompt(view)
    has_cards_to_track = table.phase is Phase.PLAYING and bool(table.plays or legal)
    has_tracker = has_cards_to_track and not isinstance(mode, CountDrill)
    talk, last_word = _talk(mode, playback)
    said = [
        Cue(each.at, "talk", f"{each.name}: {each.words}") for each in (talk, last_word) if each
    ]
    return Screen(
        address=mode.address,
        position_hash=mode.position_hash,
        report=_report(mode),
        title=mode.title,
        subtitle=_subtitle(mode),
        rules=table.rules,
        offers_help=mode.offers_help,
        can_undo=mode.offers_help and mode.in_play.can_undo,
        can_finish=mode.offers_help and mode.in_play.can_finish,
        is_reply=is_reply,
        is_new_deal=playback.is_new_deal,
        ready=playback.ready,
        scores=scores(playback),
        players=players(playback),
        broken=playback.timeline_by_move(lambda table: table.broken),
        felt=felt(table, playback, is_paused=is_paused),
        banners=playback.banners(),
        talk=talk,
        last_word=last_word,
        tracker=tracker(view, playback.names) if has_tracker else [],
        notes=notes,
        prompt=prompt,
        focus=_focus(legal, view, notes, is_reply=is_reply),
        bidding=bidding(view) if table.is_bidding and legal else None,
        hand=held_cards(view, legal),
        forced=_forced(view) if mode.offers_help and note is None else "",
        summary=summary,
        cues=[*playback.cues(view), *said, _last_cue(playback.end, notes, summary, prompt)],
    )


def _report(mode: Mode) -> Report:
    """Progress goes with the time of the last reset, so that the browser can tell if it is old."""
    report = {name: value for name, value in mode.report.items() if value}
    return report | {"last-reset": mode.last_reset} if "progress" in report else report


def _subtitle(mode: Mode) -> str:
    """Say what hangs on this hand, or else name the game."""
    table, rules = mode.table, mode.table.rules
    sets, name = sets_against(table), game_name(rules) if rules.changes else ""
    if isinstance(mode, MatchMode):
        return f"to {rules.target} · {sets}" if sets else f"{name} to {rules.target}".strip()
    number = f"hand {table.standing.played + 1} of {rules.hands}" if rules.most_hands else ""
    return " · ".join(filter(None, (sets, number))) or name


def _notes(note: Note | None, mode: Mode, summary: Summary | None) -> list[Note]:
    """A mode's own note gives way to help that was asked for, and to the summary."""
    own = None if summary or (note and note.heading) else mode.note
    return [each for each in (note, own) if each]


def _focus(legal: Moves, view: SeatView, notes: list[Note], *, is_reply: bool) -> Focus:
    for note in notes:
        if note.marks in (*legal, *view.cards):
            return Focus(note.marks, "hinted" if note.marks in legal else "refused")
    has_buttons = any(note.tone and note.actions for note in notes)
    return Focus.on_first_choice(legal) if is_reply and not has_buttons else Focus()


def _talk(mode: Mode, playback: Playback) -> tuple[Said | None, Said | None]:
    """A remark on what is being played back, and the last word on a finished hand."""

    def said(remark: Remark | None, at: int | None) -> Said | None:
        if remark is None or at is None:
            return None
        return Said(remark.speaker.name, playback.names.name(remark.speaker), remark.words, at)

    if not mode.offers_help:  # lessons and puzzles are left in peace
        return None, None
    table, voices = mode.table, characters_at(mode.in_play.level).voices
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


def _last_cue(at: int, notes: list[Note], summary: Summary | None, prompt: str) -> Cue:
    if notes:
        sound = "good" if notes[0].tone == "right" else ""
        return Cue(at, sound, spoken(" ".join(note.in_full for note in notes)))
    if summary:
        return Cue(at, summary.sound, summary.spoken)
    return Cue(at, "", f"{prompt}.")
