from functools import cache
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


@register.simple_tag
@cache
def card_artwork() -> SafeString:
    return render_to_string("art/deck.html", {"deck": ARTWORK})


@receiver(file_changed)
def _forget_artwork(**kwargs: Any) -> None:
    """So that `runserver` shows an edited template."""
    card_artwork.cache_clear()


@register.filter
def inked(text: str) -> SafeString:
    """Text with each card that it names in its suit's colour."""

    def ink(name: Match[str]) -> str:
        suit = CARDS_BY_SHORT_NAME[name[0]][1]
        return f'<b class="named ink-{suit}">{name[0]}\N{VARIATION SELECTOR-15}</b>'

    return SafeString(SHORT_NAME.sub(ink, escape(text)))
