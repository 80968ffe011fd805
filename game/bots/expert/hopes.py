"""Whether the forecast bears out a goal that the playbook found by counting."""

from game.bots.forecast import forecasts
from game.bots.playbook.goals import Aim, Goal, bags_to_penalty
from game.bots.playbook.situation import Situation
from game.engine.cards import Card

HOPELESS, SAFE = 0.05, 0.9  # chances


def is_realistic(now: Situation, goal: Goal, card: Card) -> bool:
    """Rule out an attack that is hopeless, and a duck that puts the seat's own bid in danger."""
    side = now.table.rules.side_of(goal.seat)
    is_ours = side is now.side
    if is_ours and not (goal.aim is Aim.DODGE_BAGS and now.needs_tricks):
        return True
    forecast = forecasts(now.view, (card,))[card]
    if is_ours:
        return forecast.made[side] >= SAFE
    if goal.aim is Aim.DODGE_BAGS:
        bags_to_come = forecast.overtricks[side] - now.table.result(side).overtricks
        return 2 * bags_to_come >= bags_to_penalty(now, side)
    holds = forecast.made[side] if goal.aim is Aim.SET else forecast.nils[goal.seat]
    return 1 - holds >= HOPELESS
