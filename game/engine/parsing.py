"""Reading JSON that other programs wrote. Each refusal is a ValueError that names its cause."""

import json
from typing import Any

from .scoring import BAG_LIMIT, Standing
from .seats import TEAMS, Seat

LARGEST_SCORE = 10**6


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


def standing(fields: dict[str, Any]) -> Standing:
    def by_team(name: str, low: int, high: int) -> tuple[int, int]:
        totals = an_object(fields.get(name), name)
        ns, ew = (whole_number(totals.get(t.name), f"{name}.{t.name}", low, high) for t in TEAMS)
        return ns, ew

    return Standing(
        by_team("score", -LARGEST_SCORE, LARGEST_SCORE), by_team("bags", 0, BAG_LIMIT - 1)
    )
