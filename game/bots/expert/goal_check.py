"""Whether the forecast bears out a goal that the playbook found by counting."""

from game.bots.forecast import Forecast, forecasts
from game.bots.playbook.goals import Aim, Goal
from game.bots.playbook.situation import Situation
from game.engine.cards import Card

HOPELESS, UNLIKELY, SAFE = 0.05, 0.15, 0.9  # chances


def is_realistic(now: Situation, goal: Goal, card: Card) -> bool:
    """Rule out an attack that is hopeless, and a duck while a bid hangs in the balance."""
    side = now.table.rules.side_of(goal.seat)
    if side is not now.side:
        return _has_hope(now, goal, forecasts(now.view, (card,))[card])
    if goal.aim is Aim.DODGE_BAGS and (now.needs_tricks or now.they_need):
        return _can_duck(now, forecasts(now.view, (card,))[card])
    return True


def _has_hope(now: Situation, goal: Goal, forecast: Forecast) -> bool:
    rival = now.table.rules.side_of(goal.seat)
    if goal.aim is Aim.DODGE_BAGS:
        bags_to_come = forecast.overtricks[rival] - now.table.result(rival).overtricks
        return 2 * bags_to_come >= now.bags_to_penalty(rival)
    holds = forecast.made[rival] if goal.aim is Aim.SET else forecast.nils[goal.seat]
    return 1 - holds >= HOPELESS


def _can_duck(now: Situation, forecast: Forecast) -> bool:
    """The seat's bid must be safe, and a set unlikely or dearer in bags than it is worth."""
    if now.needs_tricks and forecast.made[now.side] < SAFE:
        return False
    sets = [1 - forecast.made[rival] for rival in now.rivals if now.table.is_open(rival)]
    return min(sets, default=0) < UNLIKELY or now.is_near_the_penalty(now.side)
