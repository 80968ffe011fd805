"""The cookies of versions 1 to 1.2, carried over. No other module knows their formats."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.engine.hand import Hand
from game.engine.rules import CHOICES, Rules
from game.engine.seats import Seat
from game.engine.standing import Standing
from game.modes.daily import DailyMode
from game.modes.links.deal_link import DealLink
from game.modes.practice import PracticeMode
from game.modes.single_hand import SingleHand
from spadesweb.sessions import SessionStore

OLD_SESSION = "sessionid"
IN_THE_SESSION = "practice"  # version 1 kept one hand there
OLD_HAND = re.compile("(?:daily|practice)-[0-9a-f-]+")


def migrate_cookies(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Each hand moves when its address is opened, since all at once would overflow a proxy."""

    def middleware(request: HttpRequest) -> HttpResponse:
        had_session = _carry_session_over(request)
        old_here = _old_hands_here(request)
        # A hand begun under version 1 may have a later copy, which comes last and wins.
        moving = {
            hand.cookie_name: hand
            for hand in old_here.values()
            if hand.cookie_name not in request.COOKIES
        }
        request.COOKIES |= {name: hand.saved.signed() for name, hand in moving.items()}
        response = get_response(request)
        for name in moving.keys() - response.cookies.keys():
            moving[name].save(request, response)
        for name in old_here:
            if name == IN_THE_SESSION:
                del request.session[name]
            else:
                response.delete_cookie(name)
        if had_session:
            response.delete_cookie(OLD_SESSION)
        return response

    return middleware


def old_bookmarks(request: HttpRequest) -> list[dict[str, Any]]:
    """Give the bookmarks of the hands that have yet to move, which the browser has never had."""
    return [hand.bookmark for hand in _old_hands(request).values()]


def _carry_session_over(request: HttpRequest) -> bool:
    """A `sessionid` that our key did not sign is another app's, and is left alone."""
    if OLD_SESSION not in request.COOKIES or "version" in request.session:
        return False
    old = SessionStore(request.COOKIES[OLD_SESSION]).load()
    if "version" in old:
        request.session.update(old)
    return "version" in old


def _old_hands_here(request: HttpRequest) -> dict[str, SingleHand]:
    if not request.path.startswith(("/daily/", "/deal/")):
        return {}
    hands = _old_hands(request).items()
    return {name: hand for name, hand in hands if request.path.startswith(hand.start.path)}


def _old_hands(request: HttpRequest) -> dict[str, SingleHand]:
    hands: dict[str, SingleHand] = {}
    if packed := request.session.get(IN_THE_SESSION):
        hands[IN_THE_SESSION] = _of_version_1(packed)
    for name in filter(OLD_HAND.fullmatch, request.COOKIES):
        with suppress(signing.BadSignature):
            _turn, *entry = signing.loads(request.COOKIES[name], salt=name)
            kind, _, key = name.partition("-")
            hands[name] = _daily(key, *entry) if kind == "daily" else _practice(*entry)
    return hands


def _of_version_1(packed: dict[str, Any]) -> SingleHand:
    (log,) = packed["logs"]
    if "-" in packed["id"]:
        return _daily(packed["id"], log, packed["assisted"], on_the_day=True)
    rules, dealer = Rules.parse(packed["rules"]), Seat[packed["dealer"]]
    link = DealLink(Hand.start(bytes.fromhex(packed["id"]), rules, dealer), packed["level"])
    return _played(PracticeMode.begin(link), log, packed["assisted"])


def _daily(day: str, log: str, assisted: int, on_the_day: int, sent: str = "") -> SingleHand:
    daily = replace(DailyMode.begin(date.fromisoformat(day)), on_the_day=bool(on_the_day))
    return _played(daily, log, assisted, sent)


def _practice(*entry: Any) -> SingleHand:
    seed, dealer, level, places, score, bags, opening, log, assisted, *since_1_2 = entry
    _is_retry, *sets, played, sent = since_1_2 or (False, 0, 0, 0, "")
    values = [values[int(place)] for values, place in zip(CHOICES.values(), places, strict=False)]
    standing = Standing(tuple(score), tuple(bags), tuple(sets), played)
    dealt = Hand.start(bytes.fromhex(seed), Rules(*values), Seat(dealer), standing)
    link = DealLink(dealt, level).after(log).rewound(opening)
    return _played(PracticeMode.begin(link), log, assisted, sent)


def _played(fresh: SingleHand, log: str, assisted: int, sent: str = "") -> SingleHand:
    in_play = replace(fresh.in_play, hand=fresh.start.after(log).hand, assisted=bool(assisted))
    return replace(fresh, in_play=in_play, sent=sent)
