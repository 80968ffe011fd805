"""The templates' environment: what every template may call."""

from functools import lru_cache
from re import Match
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from django.utils import dateformat
from django.utils.html import json_script
from django_htmx.jinja import htmx_script
from jinja2 import Environment
from markupsafe import Markup, escape

from game.wording.moves import CARDS_BY_SHORT_NAME, SHORT_NAME
from game.wording.text import number, percent, signed

from . import artwork
from .way_back import page_name

HTMX_CONFIG = {
    # The content security policy forbids these three.
    "allowEval": False,
    "allowScriptTags": False,
    "includeIndicatorStyles": False,
    # A reply plays itself out, from the moment that it is swapped in.
    "attributesToSettle": [],
    "defaultSettleDelay": 0,
    "historyEnabled": False,
    "ignoreTitle": True,  # or a part picked out of another page would rename the tab
    "timeout": 6000,
}


def environment(**options: Any) -> Environment:
    templates = Environment(**options)
    templates.globals |= {
        "artwork": artwork,
        # Most of a reply is what some earlier one drew. This wraps a macro of immutable values.
        "cached": lru_cache(maxsize=2000),
        "htmx": htmx_script,
        "htmx_config": HTMX_CONFIG,
        "static": static,
        "url": url,
    }
    templates.filters |= {
        "date": dateformat.format,
        "inked": inked,
        "json_script": json_script,
        "number": number,
        "page_name": page_name,
        "percent": percent,
        "plural": plural,
        "signed": signed,
    }
    return templates


def url(name: str, *args: object, **query: object) -> str:
    return reverse(name, args=args, query=query)


def plural(count: int, thing: str) -> str:
    return f"{number(count)} {thing}{'' if abs(count) == 1 else 's'}"


def inked(text: str) -> Markup:
    """Text with each card that it names in its suit's color."""

    def ink(name: Match[str]) -> str:
        suit = CARDS_BY_SHORT_NAME[name[0]][1]
        return f'<b class="named ink-{suit}">{name[0]}\N{VARIATION SELECTOR-15}</b>'

    return Markup(SHORT_NAME.sub(ink, escape(text)))
