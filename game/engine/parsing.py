"""Reading JSON that other programs wrote. Each refusal is a ValueError that names its cause."""

import json
from typing import Any

from .rules import Rules
from .seats import Seat
from .standing import Standing

LARGEST_SCORE = MOST_HANDS = 10**6


def json_object(source: bytes, name: str) -> dict[str, Any]:
    try:
        return an_object(json.loads(source), name)
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ValueError(f"{name} is not JSON: {error}") from None


def an_object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be an object")
    return value


def strings(value: object, name: str) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise ValueError(f"{name} must be a list of strings")
    return value


def whole_number(value: object, name: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low} to {high}")
    return value


def seat(value: object, name: str) -> Seat:
    if value not in tuple(Seat.__members__):
        raise ValueError(f"{name} must be S, W, N or E")
    return Seat[str(value)]


def standing(fields: dict[str, Any], rules: Rules, played: int) -> Standing:
    """The totals after that many hands."""

    def by_side(name: str, low: int, high: int) -> tuple[int, ...]:
        totals = an_object(fields.get(name), name)
        sides = [side.name for side in rules.sides]
        return tuple(whole_number(totals.get(side), f"{name}.{side}", low, high) for side in sides)

    totals = Standing(
        score=by_side("score", -LARGEST_SCORE, LARGEST_SCORE),
        bags=by_side("bags", 0, rules.bag_limit - 1),
        played=played * rules.counts_hands,
    )
    has_sets = rules.two_sets_lose and "sets" in fields
    return totals._replace(sets=by_side("sets", 0, MOST_HANDS)) if has_sets else totals
