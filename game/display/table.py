"""The table as the player sees it, built from their own view."""

from typing import Any, NamedTuple

from game.coach.hints import Hint
from game.coach.words import move_name
from game.engine.moves import LOOK, Move
from game.engine.table import Table
from game.sitting import Sitting

from . import choices
from .choices import Attention
from .house_rules import LEVELS, differences
from .links import table_url
from .playback import Cue, Playback, Spell
from .players import players
from .scoreboard import sides
from .summary import summary
from .trick import tricks
from .words import hand_title


class About(NamedTuple):
    title: str
    level: str
    house_rules: str
    broken: tuple[Spell[bool], ...]


class Tools(NamedTuple):
    prompt: str
    can_undo: bool
    can_finish: bool


def table_context(
    sitting: Sitting,
    *,
    is_reply: bool,
    before: Sitting | None = None,
    notice: str = "",
    tried: Move | None = None,
    hint: Hint | None = None,
) -> dict[str, Any]:
    """With `before`, what has happened since is played back. Otherwise the table is at rest."""
    view, table, playback = sitting.view, sitting.table, Playback(sitting, before)
    attention = Attention.on_first_choice(view) if is_reply else choices.NONE
    if hint:
        attention, notice = Attention(hint.move, "hinted"), _advice(table, hint)
    elif tried in view.cards:
        attention = Attention(tried, "refused")
    end = summary(sitting) if table.is_over else None
    last_cue = Cue(playback.end, "", notice or f"{_prompt(table)}.")
    if end and not notice:
        last_cue = Cue(playback.end, end["sound"], end["spoken"])
    offers_finish = len(view.cards) > 1 and sitting.can_finish
    title = hand_title(sitting, sitting.match.number)
    house_rules = "\N{NO-BREAK SPACE}· ".join(differences(table.rules))
    return {
        "action": table_url(sitting),
        "position": sitting.position,
        "is_reply": is_reply,
        "is_practice": sitting.match.is_practice,
        "playback": playback,
        "cues": [*playback.cues(), last_cue],
        "about": About(title, LEVELS[sitting.level], house_rules, playback.broken()),
        "sides": sides(playback),
        "players": players(playback),
        "notice": notice,
        "face_down": view.face_down,
        "attention": attention,
        "bidding": choices.bidding(view, attention) if table.is_bidding else None,
        "tools": Tools(_prompt(table), sitting.can_undo, offers_finish),
        "summary": end,
        **choices.hand(view, attention),
        **tricks(table, playback),
    }


def _prompt(table: Table) -> str:
    if table.is_bidding:
        return "Your bid"
    return "Your turn" if table.trick.cards else "Your lead"


def _advice(table: Table, hint: Hint) -> str:
    move = f"{'Bid' if table.is_bidding else 'Play the'} {move_name(hint.move)}"
    return f"{'See your cards' if hint.move == LOOK else move}. {hint.reason}".strip()
