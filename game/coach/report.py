"""The coach's answer in the line protocol. docs/formats.md describes it."""

import json
from typing import Any

from game.engine.moves import Move
from game.engine.seat_view import SeatView

from .advice import Advice
from .evaluation import CLOSE_CALL


def report(view: SeatView, level: str = "expert") -> str:
    advice = Advice(view, level=level)
    options = {move: _option(advice, move) for move in view.legal}
    play = {} if view.table.is_bidding else {"play": advice.play and advice.play.name}
    return json.dumps({**advice.hint._asdict(), **play, "options": options})


def _option(advice: Advice, move: Move) -> dict[str, Any]:
    forecast = {name: round(stake.forecast, 3) for name, stake in advice.stakes(move).items()}
    option: dict[str, Any] = {"cost": round(advice.cost(move), 1), "forecast": forecast}
    if option["cost"] >= CLOSE_CALL:
        option["stake"] = advice.harm(advice.move, move).better.name
        option["reason"] = advice.reason_against(move)
    return option
