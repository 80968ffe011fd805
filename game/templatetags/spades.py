from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from game.display.artwork import PIPS
from game.display.playback import Spell
from game.engine.cards import SUITS

register = template.Library()


@lru_cache(maxsize=12_000)
def _render(name: str, **context: Hashable) -> SafeString:
    return mark_safe(render_to_string(name, context).strip())


@register.simple_tag
def part(name: str, **context: Hashable) -> SafeString:
    """Like `include ... only`, but remembered: the same cards and seats come up on every move."""
    return (_render.__wrapped__ if settings.DEBUG else _render)(name, **context)


@register.simple_tag
def parts(name: str, items: Iterable[Hashable]) -> SafeString:
    """A `part` for each item, which it gets as `each`."""
    return SafeString("".join([part(name, each=item) for item in items]))


@register.simple_tag
def card_artwork() -> SafeString:
    return part("art/cards.html", suits=SUITS, pips=tuple(PIPS.items()))


@register.filter
def timing(spell: Spell[Any]) -> SafeString:
    """The attributes by which playback.css shows an element during its spell."""
    at = f' data-at="{spell.at:d}"' if spell.at else ""
    return mark_safe(f'{at} data-until="{spell.until:d}" aria-hidden="true"' if spell.until else at)
