from collections.abc import Hashable, Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from re import Match
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.html import escape
from django.utils.safestring import SafeString

from game.coach.names import CARDS_BY_SHORT_NAME, SHORT_NAME
from game.display.artwork import ARTWORK

register = template.Library()


@register.filter
def card(value: Hashable, template_name: str = "cards/card.html") -> SafeString:
    """Like `include ... only`, but remembered. "cards/chip.html" gets the value as `chip`."""
    return _render(value, template_name)


@register.filter
def cards(values: Iterable[Hashable], template_name: str) -> SafeString:
    return SafeString("".join([_render(value, template_name) for value in values]))


@lru_cache(maxsize=12_000)
def _render(value: Hashable, template_name: str) -> SafeString:
    context = {PurePosixPath(template_name).stem: value}
    return SafeString(render_to_string(template_name, context).strip())


@receiver(file_changed)
def _forget_cards(**kwargs: Any) -> None:
    """So that `runserver` shows an edited template."""
    _render.cache_clear()


@register.simple_tag
def card_artwork() -> SafeString:
    return card(ARTWORK, "art/deck.html")


@register.filter
def inked(text: str) -> SafeString:
    """Text with each card that it names in its suit's colour."""

    def ink(name: Match[str]) -> str:
        suit = CARDS_BY_SHORT_NAME[name[0]][1]
        return f'<b class="named ink-{suit}">{name[0]}\N{VARIATION SELECTOR-15}</b>'

    return SafeString(SHORT_NAME.sub(ink, escape(text)))
