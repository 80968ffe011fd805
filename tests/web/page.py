"""A response's HTML, read as a browser's user would find it."""

import json
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.elements, self._text, self._starts = html, [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        self._starts.append(len(self._text))

    def handle_data(self, data):
        self._text.append(data)

    @property
    def text(self):
        return " ".join(" ".join(self._text).split())

    def find(self, tag, **wanted):
        return [
            attrs
            for name, attrs in self.elements
            if name == tag and all(attrs.get(key) == value for key, value in wanted.items())
        ]

    @property
    def hidden(self):
        return {field["name"]: field["value"] for field in self.find("input", type="hidden")}

    @property
    def action(self):
        return self.find("form")[0]["action"]

    @property
    def moves(self):
        buttons = self.find("button", name="move")
        return [button["value"] for button in buttons if "aria-disabled" not in button]

    @property
    def dimmed(self):
        buttons = self.find("button", name="move")
        return [button["value"] for button in buttons if "aria-disabled" in button]

    @property
    def links(self):
        return [link["href"] for link in self.find("a")]

    @property
    def progress(self):
        return self.for_scripts("progress") or []

    def for_scripts(self, name):
        return json.loads(self.find("form")[0].get(f"data-{name}", "null"))

    def link(self, containing):
        return next(link for link in self.links if containing in link)

    def labelled(self, label):
        """The attributes of the link or button whose text begins so."""
        for (tag, attrs), start in zip(self.elements, self._starts, strict=True):
            if tag in ("a", "button") and " ".join(self._text[start].split()).startswith(label):
                return attrs
        raise LookupError(f"Nothing is labelled {label!r}")
