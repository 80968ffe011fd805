"""The entries that a finished hand sends the browser to keep. docs/formats.md describes them."""

from typing import Any, TypeAlias

from game.coach.grading import CLEAR_MISTAKE, costliest
from game.coach.outcome import Outcome
from game.engine.match import Match
from game.wording.levels import PLAIN_LEVELS
from game.wording.narration import columns, opponents
from game.wording.stories import match_story

from .links.deal_link import DealLink
from .storage.session import SavedMatch

ProgressEntry: TypeAlias = dict[str, Any]

MISTAKES_FROM_A_HAND = 2


def of_match(saved: SavedMatch, outcome: Outcome) -> ProgressEntry:
    """The hands after a reset get an entry of their own, which adds to an imported earlier one."""
    rules = saved.match.rules
    return {
        "kind": "match",
        "id": saved.id if saved.counted_from == 1 else f"{saved.id}-from-{saved.counted_from}",
        "level": saved.level,
        "target": rules.target,
        "teams": rules.teams,
        "assisted": saved.assisted,
        "result": _result(saved.match, outcome),
        "score": outcome.table.standing_after.score[outcome.side],
        **saved.tally._asdict(),
        "bag_hands": saved.bag_hands,
        **saved.losses.figures,
    }


def of_history(saved: SavedMatch, outcome: Outcome) -> ProgressEntry:
    """Give the match as it now stands, with its latest hand. The browser has the earlier ones."""
    match, names = saved.match, outcome.names
    level = f" ({saved.level})" if saved.level in PLAIN_LEVELS else ""
    hand = {
        "number": match.number,
        "totals": outcome.table.standing_after.score,
        "link": _review_link(outcome),
    }
    return {
        "kind": "history",
        "id": saved.id,
        "opponents": opponents(match.rules, names) + level,
        "game": saved.game,
        "result": _result(match, outcome),
        "story": match_story(match, names).line if match.is_over else "",
        "sides": [name for _, name in columns(match.rules, names)],
        "hands": [hand],
    }


def of_achievements(names: list[str], outcome: Outcome) -> list[ProgressEntry]:
    """The edition tells these from the ones that were earned by an easier task."""
    entry = {"kind": "feat", "edition": 2}
    return [entry | {"id": name, "link": _review_link(outcome)} for name in names]


def _review_link(outcome: Outcome) -> str:
    return DealLink(outcome.hand, outcome.level).url("deal-review")


def _result(match: Match, outcome: Outcome) -> str | None:
    if not match.is_over:
        return None
    return "won" if match.winner is outcome.side else "lost"


def of_mistakes(outcome: Outcome) -> list[ProgressEntry]:
    link = DealLink(outcome.hand, outcome.level)
    return [
        {
            "kind": "mistake",
            "id": link.key_at(decision.number),
            "link": link.url("mistake", moves=decision.number),
            "cost": decision.cost,
            "theme": decision.aim,
            "tries": 0,
            "run": 0,
        }
        for decision in costliest(outcome.decisions, MISTAKES_FROM_A_HAND)
        if decision.cost >= CLEAR_MISTAKE and not decision.advice.view.face_down
    ]
