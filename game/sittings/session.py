"""Matches in and out of the session. The player can read the cookie, so it holds no secret."""

import re
from typing import Any, Literal, NamedTuple, TypeAlias

from django.conf import settings
from django.core.signing import JSONSerializer
from django.http import HttpRequest

from game import seeds
from game.bots.levels import LEVELS
from game.coach.lean import Lean
from game.coach.names import YOU
from game.coach.outcome import Outcome
from game.engine import parsing
from game.engine.deals import MatchDeals
from game.engine.match import HANDS_KEPT, Match, deal_hand
from game.engine.record import totals
from game.engine.rules import Rules
from game.engine.shorthand import replay_log, to_log
from game.engine.standing import Standing

from .sitting import on_the_players_turn
from .tally import Losses, Slip, Tally

Slot: TypeAlias = Literal["match", "previous"]

VERSION = 1
LARGEST_COUNT = 10**7


class Serializer(JSONSerializer):
    def loads(self, data: bytes) -> dict[str, Any]:
        return parsing.json_object(data, "the session")


class Saved(NamedTuple):
    id: str
    level: str
    match: Match
    assisted: bool = False
    tally: Tally = Tally()
    losses: Losses = Losses()

    def counting(self, outcome: Outcome) -> "Saved":
        """With the hand that has just ended added to the player's figures."""
        return self._replace(
            tally=self.tally.adding(outcome.table, YOU),
            losses=self.losses.adding(self.match.number, outcome.decisions),
        )


def load(request: HttpRequest, slot: Slot = "match") -> Saved | None:
    try:
        return _unpack(stored(request, slot))
    except ValueError:
        return None


def stored(request: HttpRequest, slot: str) -> dict[str, Any]:
    if request.session.get("version") != VERSION:
        raise ValueError("the session is not one of ours")
    return parsing.an_object(request.session.get(slot), slot)


def save(request: HttpRequest, saved: Saved) -> None:
    """A finished match gives way to a new one, but stays for its record as far as room allows."""
    session = request.session
    current = session.get("match")
    is_new = isinstance(current, dict) and current.get("id") != saved.id
    if is_new and (last := load(request)) and last.match.is_over:
        session["previous"] = current
    session.update({"version": VERSION, "match": _pack(saved)})
    room = max(HANDS_KEPT - 1 - len(saved.match.logs), 0)
    if _hands_in(session.get("previous")) > room + 1 and (last := load(request, "previous")):
        session["previous"] = _pack(last._replace(match=last.match.keeping(room)))


def had_match(request: HttpRequest) -> bool:
    """Whether there was a match to resume, however little is left of it."""
    sent = settings.SESSION_COOKIE_NAME in request.COOKIES
    return "match" in request.session or (sent and request.session.get("version") != VERSION)


def lose_match(request: HttpRequest) -> None:
    request.session.update({"match": None, "previous": None})


def _hands_in(packed: object) -> int:
    logs = packed.get("logs") if isinstance(packed, dict) else None
    return len(logs) if isinstance(logs, list) else 0


def _pack(saved: Saved) -> dict[str, Any]:
    match, losses = saved.match, saved.losses
    packed = {
        "id": saved.id,
        "level": saved.level,
        "rules": match.rules.changes,
        "logs": [*match.logs, to_log(match.hand)],
        "down": match.hand.view(YOU).face_down,
        "assisted": saved.assisted,
        "number": match.number,
        "tally": list(saved.tally),
        **totals(match.hand.table.standing, match.rules),
    }
    if losses.graded:
        packed["losses"] = [losses.graded, *losses.by_aim]
        packed["worst"] = [list(slip) for slip in losses.worst]
        packed["lean"] = list(losses.lean)
    return (
        packed | {"carried": totals(match.carried, match.rules)} if match.hands_folded else packed
    )


def _unpack(packed: dict[str, Any]) -> Saved:
    name, level = parsing.strings([packed.get("id"), packed.get("level")], "id and level")
    rules, logs = Rules.parse(packed.get("rules")), parsing.strings(packed.get("logs"), "logs")
    if level not in LEVELS or not 0 < len(logs) <= HANDS_KEPT + 1:
        raise ValueError("the level or the number of hands is impossible")
    if not re.fullmatch("[0-9a-f]{24}", name):
        raise ValueError("the match id is not one of ours")
    deals = MatchDeals(seeds.match_seed(name))
    number = parsing.whole_number(packed.get("number"), "number", len(logs), LARGEST_COUNT)
    dealt = deal_hand(deals, number, rules, parsing.standing(packed, rules, number - 1))
    hand = on_the_players_turn(
        replay_log(dealt if packed.get("down") else dealt.seen_by(YOU), logs[-1])
    )
    match = Match(deals, hand, Standing.love_all(rules), number, tuple(logs[:-1]))
    if match.hands_folded:
        carried = parsing.an_object(packed.get("carried"), "carried")
        match = match._replace(carried=parsing.standing(carried, rules, match.hands_folded))
    tally = Tally(*_counts(packed.get("tally"), len(Tally._fields)))
    return Saved(name, level, match, bool(packed.get("assisted")), tally, _losses(packed))


def _losses(packed: dict[str, Any]) -> Losses:
    if "losses" not in packed:
        return Losses()
    graded, *by_aim = _counts(packed["losses"], 1 + len(Losses().by_aim))
    if not isinstance(worst := packed.get("worst"), list):
        raise ValueError("worst must be a list")
    slips = tuple(Slip(*_counts(slip, 3)) for slip in worst)
    return Losses(graded, tuple(by_aim), slips, Lean(*_counts(packed.get("lean", [0, 0, 0]), 3)))


def _counts(counts: object, length: int) -> list[int]:
    if not isinstance(counts, list) or len(counts) != length:
        raise ValueError("a list of counts is incomplete")
    return [parsing.whole_number(count, "a count", 0, LARGEST_COUNT) for count in counts]
