"""Matches in and out of the session. The player can read the cookie, so it holds no secret."""

from typing import Any, Literal, NamedTuple, TypeAlias

from django.conf import settings
from django.http import HttpRequest

from game.coach.outcome import Outcome
from game.engine import parsing
from game.engine.deals import MatchDeals
from game.engine.log import replay_log, to_log
from game.engine.match import HANDS_KEPT, Match, deal_hand
from game.engine.record import totals
from game.engine.rules import Rules
from game.engine.seats import YOU
from game.engine.standing import Standing
from game.modes import seeds
from game.modes.base import CannotOpenError
from game.wording.house_rules import OUR_RULES, game_name

from .tally import CostlyMove, Losses, Tally

Slot: TypeAlias = Literal["match", "previous"]

VERSION = 1


class SavedMatch(NamedTuple):
    id: str
    level: str
    match: Match
    assisted: bool = False
    tally: Tally = Tally()
    losses: Losses = Losses()
    last_reset: int = 0  # see `Mode.last_reset`
    counted_from: int = 1  # the first hand that `tally` and `losses` cover
    has_our_rules: bool = False  # whether it was dealt by the rules that the browser has saved

    @property
    def game(self) -> str:
        return OUR_RULES if self.has_our_rules else game_name(self.match.rules)

    @property
    def bag_hands(self) -> int:
        """How many of the tally's hands could have had a bag."""
        rules = self.match.rules
        was_unbid = rules.first_hand_bids_itself and self.counted_from == 1
        return self.tally.hands - was_unbid if rules.bags_count else 0

    def counting(self, outcome: Outcome) -> "SavedMatch":
        """With the hand that has just ended added to the player's figures."""
        return self._replace(
            tally=self.tally.adding(outcome.table, YOU),
            losses=self.losses.adding(self.match.number, outcome.decisions),
        )

    def after_reset(self, last_reset: int) -> "SavedMatch":
        """Count afresh from the hand in play, since the browser has cleared the earlier ones."""
        return self._replace(
            tally=Tally(),
            losses=Losses(worst=self.losses.worst),
            last_reset=last_reset,
            counted_from=self.match.number,
        )


def is_unreadable(request: HttpRequest) -> bool:
    """Say whether the browser sent a session that another key, or a later release, wrote."""
    was_sent = settings.SESSION_COOKIE_NAME in request.COOKIES
    return was_sent and request.session.get("version") != VERSION


def has_finished_a_match(request: HttpRequest) -> bool:
    return "previous" in request.session


def load(request: HttpRequest, slot: Slot = "match") -> SavedMatch | None:
    if is_unreadable(request):
        raise CannotOpenError("errors/unreadable_match.html")
    packed = request.session.get(slot)
    return _unpack(packed) if packed else None


def save(request: HttpRequest, saved: SavedMatch) -> None:
    """A finished match gives way to a new one, but stays for its record as far as room allows."""
    session = request.session
    if is_unreadable(request):
        session.clear()
    current = session.get("match")
    if current and current["id"] != saved.id and _unpack(current).match.is_over:
        session["previous"] = current
    session.update({"version": VERSION, "match": _pack(saved)})
    room = max(HANDS_KEPT - 1 - len(saved.match.logs), 0)
    if (previous := session.get("previous")) and len(previous["logs"]) > room + 1:
        last = _unpack(previous)
        session["previous"] = _pack(last._replace(match=last.match.keeping(room)))


def _pack(saved: SavedMatch) -> dict[str, Any]:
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
    if losses != Losses():
        packed["losses"] = [losses.graded, *losses.by_aim]
        packed["worst"] = [list(move) for move in losses.worst]
    if saved.last_reset:
        packed["reset"] = [saved.last_reset, saved.counted_from]
    if saved.has_our_rules:
        packed["ours"] = True
    if match.hands_folded:
        packed["carried"] = totals(match.carried, match.rules)
    return packed


def _unpack(packed: dict[str, Any]) -> SavedMatch:
    rules, number = Rules.parse(packed["rules"]), packed["number"]
    *earlier, log = packed["logs"]
    deals = MatchDeals(seeds.match_seed(packed["id"]))
    dealt = deal_hand(deals, number, rules, parsing.standing(packed, rules, number - 1))
    hand = replay_log(dealt if packed["down"] else dealt.seen_by(YOU), log)
    match = Match(deals, hand, Standing.at_start(rules), number, tuple(earlier))
    if match.hands_folded:
        carried = parsing.standing(packed["carried"], rules, match.hands_folded)
        match = match._replace(carried=carried)
    saved = SavedMatch(
        packed["id"], packed["level"], match, packed["assisted"], Tally(*packed["tally"])
    )
    if "losses" in packed:
        graded, *by_aim = packed["losses"]
        worst = tuple(CostlyMove(*move) for move in packed["worst"])
        saved = saved._replace(losses=Losses(graded, tuple(by_aim), worst))
    last_reset, counted_from = packed.get("reset", (0, 1))
    return saved._replace(
        last_reset=last_reset, counted_from=counted_from, has_our_rules="ours" in packed
    )
