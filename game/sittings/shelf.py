"""The practice hands and daily deals that a browser's cookies hold, taken together."""

from typing import NamedTuple

from .daily import Daily
from .jar import Cookies
from .practice import Practice
from .single_hand import SingleHand


class Bookmark(NamedTuple):
    label: str
    address: str


def _latest_first(cookies: Cookies) -> list[SingleHand]:
    turns = {kind.jar: kind.jar.turns(cookies) for kind in (Daily, Practice)}
    kept: list[SingleHand] = [*Daily.all_kept(cookies), *Practice.all_kept(cookies)]
    return sorted(kept, key=lambda each: -turns[each.jar][each.key])


def played_last(cookies: Cookies) -> SingleHand | None:
    return next(iter(_latest_first(cookies)), None)


def half_played(cookies: Cookies, *, apart_from: str) -> list[Bookmark]:
    return [
        Bookmark(each.label, each.address)
        for each in _latest_first(cookies)
        if each.can_undo and each.address != apart_from
    ]
