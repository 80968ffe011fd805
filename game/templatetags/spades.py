from collections.abc import Hashable, Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from django import template
from django.dispatch import receiver
from django.template.loader import render_to_string
from django.utils.autoreload import file_changed
from django.utils.safestring import SafeString

from game.display.artwork import ARTWORK
from game.display.playback import Spell

register = template.Library()


@register.filter
def part(value: Hashable, template_name: str) -> SafeString:
    """Like `include ... only`, but remembered. "table/player.html" gets the value as `player`."""
    return _render(value, template_name)


@register.filter
def parts(values: Iterable[Hashable], template_name: str) -> SafeString:
    return SafeString("".join([_render(value, template_name) for value in values]))


@lru_cache(maxsize=12_000)
def _render(value: Hashable, template_name: str) -> SafeString:
    context = {PurePosixPath(template_name).stem: value}
    return SafeString(render_to_string(template_name, context).strip())


@receiver(file_changed)
def _forget_parts(**kwargs: Any) -> None:
    """So that `runserver` shows an edited template."""
    _render.cache_clear()


@register.simple_tag
def card_artwork() -> SafeString:
    return part(ARTWORK, "art/deck.html")


@register.filter
def timing(spell: Spell[Any]) -> SafeString:
    """The attributes by which playback.css shows an element during its spell."""
    at = f' data-at="{spell.at:d}"' if spell.at else ""
    until = f' data-until="{spell.until:d}" aria-hidden="true"' if spell.until else ""
    return SafeString(at + until)
