"""A sitting in and out of the session. The player can read the cookie, so it holds no secret."""

import re
from datetime import date
from typing import Any, Literal, TypeAlias

from django.conf import settings
from django.core.signing import JSONSerializer
from django.http import HttpRequest

from game import seeds
from game.bots.levels import LEVELS
from game.engine import parsing
from game.engine.deals import MatchDeals, OneDeal
from game.engine.match import HANDS_KEPT, Match, deal_hand
from game.engine.moves import from_log, to_log
from game.engine.record import totals
from game.engine.rules import Rules
from game.sitting import YOU, Sitting, names_a_day
from game.tally import Tally

Slot: TypeAlias = Literal["match", "practice"]

VERSION = 1
LARGEST_COUNT = 10**7


class Serializer(JSONSerializer):
    def loads(self, data: bytes) -> dict[str, Any]:
        return parsing.json_object(data, "the session")


def load(request: HttpRequest, slot: Slot = "match") -> Sitting | None:
    if request.session.get("version") != VERSION:
        return None
    try:
        return _unpack(parsing.an_object(request.session.get(slot), slot), slot)
    except ValueError:
        return None


def save(request: HttpRequest, sitting: Sitting) -> None:
    if is_unreadable(request):
        lose_match(request)
    request.session["version"] = VERSION
    request.session["practice" if sitting.match.is_practice else "match"] = _pack(sitting)


def is_unreadable(request: HttpRequest) -> bool:
    sent = settings.SESSION_COOKIE_NAME in request.COOKIES
    return sent and request.session.get("version") != VERSION


def had_match(request: HttpRequest) -> bool:
    """Whether there was a match to resume, however little is left of it."""
    return "match" in request.session or is_unreadable(request)


def lose_match(request: HttpRequest) -> None:
    request.session["match"] = None


def _pack(sitting: Sitting) -> dict[str, Any]:
    match, table = sitting.match, sitting.table
    packed = {
        "id": sitting.id,
        "level": sitting.level,
        "rules": match.rules.changes,
        "logs": [*match.logs, to_log(table.moves)],
        "down": sitting.view.face_down,
        "assisted": sitting.assisted,
    }
    if match.is_practice:
        return packed | {"dealer": table.dealer.name}
    packed |= {"number": match.number, "tally": list(sitting.tally), **totals(table.standing)}
    return packed | {"carried": totals(match.carried)} if match.hands_folded else packed


def _unpack(packed: dict[str, Any], slot: Slot) -> Sitting:
    name, level = parsing.strings([packed.get("id"), packed.get("level")], "id and level")
    rules, logs = Rules.parse(packed.get("rules")), parsing.strings(packed.get("logs"), "logs")
    if level not in LEVELS or not 0 < len(logs) <= HANDS_KEPT + 1:
        raise ValueError("the level or the number of hands is impossible")
    if slot == "practice":
        match, tally = Match.start(_practice_deal(name, packed), rules), Tally()
    else:
        match, tally = _match(name, rules, logs[:-1], packed), _tally(packed.get("tally"))
    hand = match.hand if packed.get("down") else match.hand.seen_by(YOU)
    hand = hand.replay(from_log(logs[-1]))
    if not hand.table.is_over and hand.table.turn is not YOU:
        raise ValueError("play stopped on a bot's turn")
    return Sitting(name, level, match._replace(hand=hand), bool(packed.get("assisted")), tally)


def _practice_deal(name: str, packed: dict[str, Any]) -> OneDeal:
    dealer = parsing.seat(packed.get("dealer"), "dealer")
    if names_a_day(name):
        return OneDeal(seeds.daily_seed(date.fromisoformat(name)), dealer)
    if not re.fullmatch("[0-9a-f]{64}", name):
        raise ValueError("the practice id is not a hand seed")
    return OneDeal(bytes.fromhex(name), dealer)


def _match(name: str, rules: Rules, logs: list[str], packed: dict[str, Any]) -> Match:
    if not re.fullmatch("[0-9a-f]{24}", name):
        raise ValueError("the match id is not one of ours")
    deals = MatchDeals(seeds.match_seed(name))
    number = parsing.whole_number(packed.get("number"), "number", len(logs) + 1, LARGEST_COUNT)
    hand = deal_hand(deals, number, rules, parsing.standing(packed))
    match = Match(deals, hand, number, tuple(logs))
    if not match.hands_folded:
        return match
    carried = parsing.standing(parsing.an_object(packed.get("carried"), "carried"))
    return match._replace(carried=carried)


def _tally(counts: object) -> Tally:
    if not isinstance(counts, list) or len(counts) != len(Tally._fields):
        raise ValueError("the tally is incomplete")
    return Tally(*(parsing.whole_number(count, "tally", 0, LARGEST_COUNT) for count in counts))
