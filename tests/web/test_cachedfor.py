import pytest
from django.template import Context, Template, TemplateSyntaxError

from game.templatetags import cachedfor


def loop(head, body):
    return Template(f"{{% load cachedfor %}}{{% cachedfor {head} %}}{body}{{% endcachedfor %}}")


class Counter:
    calls = 0

    def next(self):
        self.calls += 1
        return self.calls


def test_it_unpacks_and_escapes_as_a_plain_loop_does():
    pairs = [("<b>", 1), ("&", 2), ("<b>", 1)]
    html = loop("word, n in pairs", "{{ word }}{{ n }} ").render(Context({"pairs": pairs}))
    assert html == "&lt;b&gt;1 &amp;2 &lt;b&gt;1 "


def test_the_body_cannot_carry_one_request_into_another():
    template = loop("card in cards", "{{ card }}{{ secret }}")
    assert template.render(Context({"cards": ["AS"], "secret": "KH"})) == "AS"


def test_an_item_is_rendered_once_until_the_cache_is_full(monkeypatch):
    monkeypatch.setattr(cachedfor, "MOST_KEPT", 2)
    a, b, c = Counter(), Counter(), Counter()
    template = loop("each in all", "{{ each.next }}")
    assert template.render(Context({"all": [a, b, a, b]})) == "1111"
    assert template.render(Context({"all": [a, c, a]})) == "112"


def test_a_malformed_tag_says_how_to_write_it():
    with pytest.raises(TemplateSyntaxError, match="cachedfor x in xs"):
        loop("cards", "")
