"""The table as the player sees it."""

from itertools import takewhile
from typing import NamedTuple

from game.engine.cards import SUIT_NAMES
from game.engine.moves import NIL, Move, Moves
from game.engine.rules import Rules
from game.engine.seat_view import SeatView
from game.engine.table import Phase, Table
from game.modes.base import Mode, Report
from game.modes.count_drill import CountDrill
from game.modes.match import MatchMode
from game.modes.notes import Note
from game.web.summary.presenters import Summary, summary_of
from game.wording.characters import characters_at
from game.wording.moves import spoken
from game.wording.narration import sets_against
from game.wording.talk import afterwards, during
from game.wording.text import counted

from .bidding import Bidding, bidding
from .felt import Felt, felt
from .guide import guide
from .hand import HeldCards, held_cards
from .notes import notes_on_the_pass
from .playback import Cue, News, Playback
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


class Screen(NamedTuple):
    """Everything that the table's form shows. It holds no card that the player has not seen."""

    address: str
    position_hash: str
    report: Report
    title: str
    subtitle: str
    has_stakes: bool  # whether those two say something that even a short screen must show
    rules: Rules
    offers_help: bool
    asks_before_help: bool
    can_undo: bool
    can_finish: bool
    is_locked: bool  # until the note is answered
    is_reply: bool  # to a POST, so the focus moves on
    is_new_deal: bool
    ready: int  # the beat from which the player may move
    scores: list[Score]  # none until the lessons have taught them
    players: list[Player]
    felt: Felt
    has_last_trick: bool
    last_word: News | None
    tracker: list[TrackedSuit]
    notes: list[Note]
    prompt: str
    focus: Focus
    bidding: Bidding | None
    hand: HeldCards
    forced: str  # "last" or "only", if the one card that can be played may play itself
    summary: Summary | None
    cues: list[Cue]
    explained: frozenset[str]  # what the browser is to remember having been told


def screen(
    mode: Mode, playback: Playback, note: Note | None, known: frozenset[str], *, is_reply: bool
) -> Screen:
    """Lay out the mode for a browser that has had the `known` things explained."""
    view, table, summary, is_paused = mode.view, mode.table, summary_of(mode), mode.is_paused
    is_locked = bool(note and note.needs_an_answer)
    legal = () if is_paused or is_locked else view.legal
    notes = _notes(note, mode, summary) or notes_on_the_pass(view)
    guidance = guide(mode, known, has_note=bool(notes))
    notes += guidance.notes
    bids = bidding(view, guidance) if table.is_bidding and legal else None
    prompt = _prompt(view) if legal and not table.is_bidding else ""
    has_cards_to_track = table.phase is Phase.PLAYING and bool(table.plays or legal)
    has_tracker = has_cards_to_track and not isinstance(mode, CountDrill)
    talk, last_word = _talk(mode, playback)
    last_cue = _last_cue(playback.end, notes, summary, bids, prompt)
    return Screen(
        address=mode.address,
        position_hash=mode.position_hash,
        report=_report(mode),
        title=mode.title,
        subtitle=_subtitle(mode),
        has_stakes=_has_stakes(table),
        rules=table.rules,
        offers_help=mode.offers_help,
        asks_before_help=mode.help_has_a_price,
        can_undo=mode.offers_help and mode.in_play.can_undo,
        can_finish=mode.offers_help and len(view.cards) > 1 and mode.in_play.can_finish,
        is_locked=is_locked,
        is_reply=is_reply,
        is_new_deal=playback.is_new_deal,
        ready=playback.ready,
        scores=[] if "scores" in mode.untaught else scores(playback),
        players=players(playback, shows_bids="bids" not in mode.untaught),
        felt=felt(table, playback, is_paused=is_paused),
        has_last_trick=bool(table.tricks),
        last_word=last_word,
        tracker=tracker(view, playback.names) if has_tracker else [],
        notes=notes,
        prompt=prompt,
        focus=_focus(legal, view, notes, is_reply=is_reply),
        bidding=bids,
        hand=held_cards(view, legal),
        forced=_forced(view) if mode.offers_help and not notes else "",
        summary=summary,
        cues=[*playback.cues(view), *talk, last_cue],
        explained=guidance.explained,
    )


def _report(mode: Mode) -> Report:
    """Progress goes with the time of the last reset, so that the browser can tell if it is old."""
    report = {name: value for name, value in mode.report.items() if value}
    return report | {"last-reset": mode.last_reset} if "progress" in report else report


def _has_stakes(table: Table) -> bool:
    return table.is_last_hand or table.standing.is_tied(table.rules) or any(table.standing.sets)


def _subtitle(mode: Mode) -> str:
    """Say what hangs on this hand, or else name the game."""
    table, rules = mode.table, mode.table.rules
    sets, name = sets_against(table), mode.game if rules.changes else ""
    if table.standing.is_tied(rules):
        return "to break the tie"
    if isinstance(mode, MatchMode):
        return f"to {rules.target} · {sets}" if sets else f"{name} to {rules.target}".strip()
    number = f"hand {table.standing.played + 1} of {rules.hands}" if rules.most_hands else ""
    return " · ".join(filter(None, (sets, number))) or name


def _notes(note: Note | None, mode: Mode, summary: Summary | None) -> list[Note]:
    """A mode's own note gives way to help that was asked for, and to the summary."""
    own = None if summary or (note and (note.heading or note.actions)) else mode.note
    return [each for each in (note, own) if each]


def _focus(legal: Moves, view: SeatView, notes: list[Note], *, is_reply: bool) -> Focus:
    for note in notes:
        if note.marks in (*legal, *view.cards):
            return Focus(note.marks, "hinted" if note.marks in legal else "refused")
    has_buttons = any(note.tone and note.actions for note in notes)
    return Focus.on_first_choice(legal) if is_reply and not has_buttons else Focus()


def _talk(mode: Mode, playback: Playback) -> tuple[list[Cue], News | None]:
    """Give the cue for any remark. One on a finished hand is shown in its summary."""
    if not mode.offers_help:  # lessons and puzzles are left in peace
        return [], None
    table, voices = mode.table, characters_at(mode.in_play.level).voices
    remark = (afterwards if table.is_over else during)(table, voices)
    at = remark and (playback.end if table.is_over else playback.beat_of(remark.moves))
    if remark is None or at is None:
        return [], None
    name = playback.names.name(remark.speaker)
    news = News(remark.words, seat=remark.speaker.name, speaker=name)
    cue = Cue(at, "talk", f"{name}: {remark.words}")
    return ([cue], news) if table.is_over else ([cue._replace(news=news)], None)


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
    if table.led is None:
        return "Your lead"
    if table.rules.pack.of_suit(view.cards, table.led):
        return f"Play a {SUIT_NAMES[table.led].removesuffix('s')}"
    return "Play any card"


def _last_cue(
    at: int, notes: list[Note], summary: Summary | None, bids: Bidding | None, prompt: str
) -> Cue:
    """Say what the player is to do. A note with a heading, or a refusal, says that itself."""
    said = [spoken(note.in_full) for note in notes]
    if summary:
        return Cue(at, summary.sound, " ".join([summary.spoken, *said]))
    if not any(note.heading or note.tone == "wrong" for note in notes):
        said += [bids.question, *bids.remarks] if bids else [f"{prompt}."] * bool(prompt)
    return Cue(at, "good" if notes and notes[0].tone == "right" else "", " ".join(said))
