"""The entries that a finished hand sends the browser to keep. docs/formats.md describes them."""

from game.coach.grading import CLEAR_MISTAKE, costliest
from game.coach.names import listed
from game.coach.outcome import Outcome
from game.display.endings import DailyEnding, HandEnding
from game.display.frame import ProgressEntry
from game.display.house_rules import PLAIN_LEVELS, game_name
from game.engine.match import Match

from .deal_link import DealLink
from .session import Saved

MISTAKES_FROM_A_HAND = 2


def of_match(saved: Saved, outcome: Outcome) -> ProgressEntry:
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
        **saved.losses.figures,
    }


def of_history(saved: Saved, ending: HandEnding) -> ProgressEntry:
    """The match as it now stands, with its latest hand. The browser has the earlier ones."""
    match, outcome = saved.match, ending.outcome
    rivals = [outcome.names.side(side) for side in match.rules.rivals_of(outcome.side)]
    level = f" ({saved.level})" if saved.level in PLAIN_LEVELS else ""
    hand = {
        "number": match.number,
        "totals": outcome.table.standing_after.score,
        "link": DealLink(outcome.hand, saved.level).url("deal-review"),
    }
    return {
        "kind": "history",
        "id": saved.id,
        "opponents": listed(rivals) + level,
        "game": game_name(match.rules),
        "result": _result(match, outcome),
        "story": ending.story.line if match.is_over else "",
        "sides": [name for _, name in ending.sides],
        "hands": [hand],
    }


def of_feats(ending: HandEnding) -> list[ProgressEntry]:
    link = DealLink(ending.outcome.hand, ending.level).url("deal-review")
    return [{"kind": "feat", "id": name, "link": link} for name in ending.feats]


def _result(match: Match, outcome: Outcome) -> str | None:
    if not match.is_over:
        return None
    return "won" if match.winner is outcome.side else "lost"


def of_daily(ending: DailyEnding, offset: int, *, on_the_day: bool) -> ProgressEntry:
    outcome = ending.outcome
    return {
        "kind": "daily",
        "id": ending.day.isoformat(),
        "margin": outcome.margin,
        "lost": outcome.points_lost,
        "assisted": ending.assisted,
        "on_the_day": on_the_day,
        "share": ending.share,
        "played": ending.fingerprint,
        "offset": offset,
    }


def of_mistakes(outcome: Outcome, level: str) -> list[ProgressEntry]:
    link = DealLink(outcome.hand, level)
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
