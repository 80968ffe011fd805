"""A `for` that renders each distinct item once. Plain loops put a move well over its budget."""

import re
from collections.abc import Hashable
from typing import Any

from django import template
from django.template.base import FilterExpression, Parser, Token

register = template.Library()

MOST_KEPT = 8000  # items, for each loop


class CachedFor(template.Node):
    def __init__(self, names: list[str], items: FilterExpression, body: template.NodeList) -> None:
        self.names, self.items, self.nodelist = names, items, body
        self.rendered: dict[Hashable, str] = {}

    def render(self, context: template.Context) -> str:
        return "".join([self.render_item(item, context) for item in self.items.resolve(context)])

    def render_item(self, item: Any, context: template.Context) -> str:
        if (html := self.rendered.get(item)) is not None:
            return html
        if len(self.rendered) >= MOST_KEPT:
            self.rendered.clear()
        values = dict(zip(self.names, item if len(self.names) > 1 else [item], strict=True))
        self.rendered[item] = html = self.nodelist.render(context.new(values))
        return html


@register.tag
def cachedfor(parser: Parser, token: Token) -> CachedFor:
    """The items must be hashable. The body sees only the loop's names, so it cannot go stale."""
    if not (parts := re.fullmatch(r"cachedfor (\w+(?:, \w+)*) in (\S+)", token.contents)):
        raise template.TemplateSyntaxError("Write 'cachedfor x in xs' or 'cachedfor x, y in xs'.")
    body = parser.parse(("endcachedfor",))
    parser.delete_first_token()
    return CachedFor(parts[1].split(", "), parser.compile_filter(parts[2]), body)
