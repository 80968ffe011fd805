"""A finished hand laid open, one trick at a time, with the player's decisions graded."""

from typing import Any

from game.coach.review import Decision, review
from game.coach.words import NAMES, move_name
from game.engine.cards import SUITS
from game.engine.hand import Hand
from game.engine.seats import SEATS, Seat
from game.engine.table import TRICKS_IN_A_HAND
from game.sitting import YOU, Sitting

from .cards import face
from .links import deal_url, table_url
from .words import SIDES, THEM, US, does, hand_title, number

STEPS = {str(step): step for step in range(TRICKS_IN_A_HAND + 1)}  # the bidding, then each trick
COSTLIEST = 3
GRADES = {
    "forced": "No choice",
    "best": "The expert’s choice",
    "close": "A close call",
    "mistake": "A mistake",
    "blunder": "A costly mistake",
}


def review_context(sitting: Sitting, hand_number: int, hand: Hand, step: int) -> dict[str, Any]:
    table, decisions = hand.table, review(hand, YOU)
    flagged = sorted((each for each in decisions if each.is_flagged), key=lambda each: -each.cost)
    trick = table.tricks[step - 1] if step else None
    return {
        "title": hand_title(sitting, hand_number),
        "points": [number(table.result(team).points, "+") for team in (US, THEM)],
        "costliest": [_decision(each) for each in flagged[:COSTLIEST]],
        "decisions": [_decision(each) for each in decisions],
        "decision": _decision(decisions[step]),
        "step": step,
        "last_step": TRICKS_IN_A_HAND,
        "outcome": trick and f"{does(trick.leader, 'lead')}. {does(trick.winner, 'win')}.",
        "seats": [_seat(hand, seat, step) for seat in SEATS],
        "deal_url": deal_url(sitting, hand_number),
        "back": table_url(sitting),
    }


def _decision(decision: Decision) -> dict[str, Any]:
    article = "the " if decision.trick else ""
    return {
        "step": decision.trick,
        "when": f"Trick {decision.trick}" if decision.trick else "Bidding",
        "did": f"You {'played' if decision.trick else 'bid'} {article}{move_name(decision.move)}.",
        "better": article + move_name(decision.advice.move),
        "reason": decision.advice.reason,
        "cost": round(decision.cost),
        "grade": decision.grade,
        "verdict": GRADES[decision.grade],
        "is_flagged": decision.is_flagged,
    }


def _seat(hand: Hand, seat: Seat, step: int) -> dict[str, Any]:
    pack, tricks = hand.table.rules.pack, hand.table.tricks[:step]
    gone = {card for trick in tricks for card in trick.cards}
    held = [card for card in hand.dealt[seat] if card not in gone]
    return {
        "seat": seat.name,
        "name": NAMES[seat],
        "side": SIDES[seat.team],
        "bid": move_name(hand.table.bids[seat] or ""),
        "won": sum(trick.winner is seat for trick in tricks),
        "suits": [[face(card, pack) for card in pack.of_suit(held, suit)] for suit in SUITS],
        "played": face(dict(tricks[-1].plays)[seat], pack) if step else None,
        "wins": step and tricks[-1].winner is seat,
    }
