"""A finished hand laid open, one trick at a time, with the player's decisions graded."""

from typing import Any

from game.coach.advice import CLOSE_CALL
from game.coach.grading import (
    Account,
    Decision,
    Grade,
    costliest,
    grade,
    points_lost,
    review,
    standard_of,
    turns,
)
from game.coach.names import NAMES, YOU, move_name, sentence
from game.engine.cards import SUITS
from game.engine.hand import Hand
from game.engine.moves import Move
from game.engine.seats import SEATS, Seat
from game.engine.table import TRICKS_IN_A_HAND, Phase, Table

from .faces import face
from .narration import does, number
from .summary import beside_par
from .trick import played

STEPS = {str(step): step for step in range(TRICKS_IN_A_HAND + 1)}  # the bidding, then each trick
VERDICTS = {
    Grade.FORCED: "No choice",
    Grade.BEST: "Best",
    Grade.CLOSE: "A close call",
    Grade.MISTAKE: "A mistake",
    Grade.BLUNDER: "A costly mistake",
}
SIGNS = dict(zip(Grade, ("·", "✓", "≈", "?", "??"), strict=True))
DID = {Phase.BIDDING: "bid", Phase.PASSING: "gave", Phase.PLAYING: "played"}


def step_of(table: Table, move: int) -> int:
    """The step that holds the move after that many others. Passes go with the bidding."""
    return max((move - len(table.exchange)) // 4, 0)


def step_title(step: int) -> str:
    return f"Trick {step}" if step else "Bidding"


def walkthrough(hand: Hand, experts: Table, step: int) -> dict[str, Any]:
    table, decisions = hand.table, review(hand, YOU)
    by_step = [
        [each for each in decisions if step_of(table, each.number) == n] for n in STEPS.values()
    ]
    worst = [max(some, key=lambda each: each.cost) for some in by_step]
    moves = [turn for n, turn in enumerate(turns(hand)) if step_of(table, n) == step]
    trick = table.tricks[step - 1] if step else None
    return {
        **_overview(table, experts, decisions),
        "step": step,
        "step_title": step_title(step),
        "earlier": (step - 1) % len(STEPS),
        "later": (step + 1) % len(STEPS),
        "strip": [_decision(table, each) for each in worst],
        "decisions": [_decision(table, each) for each in by_step[step]],
        "decision_number": worst[step].number,
        "outcome": trick and f"{does(trick.leader, 'lead')}. {does(trick.winner, 'win')}.",
        "trick": played(trick, table.rules.pack, {}) if trick else [],
        "seats": [_seat(moves[0][0], table, seat, worst[step], moves) for seat in SEATS],
        "others": [_why(before, move) for before, move in moves if before.table.turn is not YOU],
    }


def _overview(table: Table, experts: Table, decisions: list[Decision]) -> dict[str, Any]:
    lost, account = points_lost(decisions), Account.of(table, decisions)
    parts = {"Your cards": account.cards, "Your choices": account.choices, "Luck": account.luck}
    return {
        "lost": lost,
        "standard": standard_of(lost),
        "is_clean": lost < CLOSE_CALL,
        "costliest": [_decision(table, each) for each in costliest(decisions)],
        "account": {name: number(points, "+") for name, points in parts.items()},
        "result": number(account.margin, "+"),
        "par": beside_par(table, experts, decisions),
    }


def _did(decision: Decision) -> str:
    advice, move = decision.advice, decision.move
    table = advice.view.table
    what = move_name(move) if table.is_bidding else advice.voice.move(move)
    return f"{NAMES[advice.view.seat]} {DID[table.phase]} {what}"


def _decision(table: Table, decision: Decision) -> dict[str, Any]:
    step, advice = step_of(table, decision.number), decision.advice
    better = advice.voice.move(advice.move)
    instead = {
        Grade.CLOSE: f"The expert prefers {better}.",
        Grade.MISTAKE: sentence(f"{better} was better, by about {decision.cost} points"),
    }
    return {
        "step": step,
        "when": step_title(step),
        "did": f"{_did(decision)}.",
        "instead": instead.get(Grade.MISTAKE if decision.is_flagged else decision.grade, ""),
        "reason": lambda: decision.reason,  # only a few are shown
        "cost": decision.cost,
        "grade": decision.grade,
        "sign": SIGNS[decision.grade],
        "verdict": VERDICTS[decision.grade],
    }


def _why(before: Hand, move: Move) -> dict[str, str]:
    """Another seat's move, from its own view. A weaker bot's may be one that the coach faults."""
    decision = grade(before.mover, move, reader=YOU)
    advice = decision.advice
    doubt = ""
    if decision.grade not in (Grade.FORCED, Grade.BEST):
        verdict = f"{VERDICTS[decision.grade]}: the expert prefers"
        doubt = f"{verdict} {advice.voice.move(advice.move)}. "
    return {"did": _did(decision), "why": doubt + decision.reason}


def _seat(
    start: Hand, table: Table, seat: Seat, decision: Decision, moves: list[tuple[Hand, Move]]
) -> dict[str, Any]:
    pack, made = table.rules.pack, {move for _, move in moves}
    better = decision.advice.move if decision.grade not in (Grade.FORCED, Grade.BEST) else None
    marks = dict.fromkeys(made, "gone") | ({better: "better"} if better else {})
    return {
        "seat": seat.name,
        "name": NAMES[seat],
        "side": table.rules.side_of(seat).name,
        "bid": move_name(table.bids[seat] or ""),
        "won": start.table.won[seat],
        "suits": [
            [
                (face(card, pack), marks.get(card, ""))
                for card in pack.of_suit(start.held[seat], suit)
            ]
            for suit in SUITS
        ],
    }
