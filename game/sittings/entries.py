"""The entries that a finished hand sends the browser to keep. docs/formats.md describes them."""

from game.coach.grading import CLEAR_MISTAKE, costliest
from game.coach.outcome import Outcome
from game.display.endings import DailyEnding
from game.display.frame import ProgressEntry

from .deal_link import DealLink
from .session import Saved

MISTAKES_FROM_A_HAND = 2


def of_match(saved: Saved, outcome: Outcome) -> ProgressEntry:
    rules, winner = saved.match.rules, saved.match.winner
    return {
        "kind": "match",
        "id": saved.id,
        "level": saved.level,
        "target": rules.target,
        "teams": rules.teams,
        "assisted": saved.assisted,
        "result": winner and ("won" if winner is outcome.side else "lost"),
        "score": outcome.table.standing_after.score[outcome.side],
        **saved.tally._asdict(),
        **saved.losses.figures,
    }


def of_daily(ending: DailyEnding, *, on_the_day: bool) -> ProgressEntry:
    outcome = ending.outcome
    return {
        "kind": "daily",
        "id": ending.day.isoformat(),
        "margin": outcome.margin,
        "par": outcome.par,
        "lost": outcome.points_lost,
        "assisted": ending.assisted,
        "on_the_day": on_the_day,
        "share": ending.share,
        "played": ending.fingerprint,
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
        }
        for decision in costliest(outcome.decisions, MISTAKES_FROM_A_HAND)
        if decision.cost >= CLEAR_MISTAKE and not decision.advice.view.face_down
    ]
