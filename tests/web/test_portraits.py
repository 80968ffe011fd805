"""Everyone has a face of their own, which shows every mood."""

import re
from xml.etree import ElementTree

import pytest
from django.template import engines

from game.wording.characters import REGULARS, RIVALS, Looks

from .visitor import Visitor

MOODS = ("calm", "glad", "glum", "tense")
CAST = {each.name: each.looks for table in (REGULARS, *RIVALS.values()) for each in table}
# What a host's own pairs may rely on.
STYLES = ("bob", "long", "bun", "afro", "waves", "braids", "curls", "parted", "crop", "bald")
EXTRAS = ("beard", "moustache", "glasses", "earrings", "pearls", "tie", "cap", "hat")
PLAIN = Looks("#a9c3d4", "#cf9a6e", "#5b3a4a", "#77777a", "crop")


def drawn(looks):
    """The markup inside each group that the portrait defines, by the group's id."""
    portrait = engines.all()[0].env.get_template("art/portraits.html").module.portrait
    groups = ElementTree.fromstring(f"<defs>{portrait('f', looks)}</defs>")
    return {group.get("id"): b"".join(map(ElementTree.tostring, group)) for group in groups}


def test_no_two_characters_share_a_face():
    faces = {(each.head, each.eyes, each.brows, each.nose, each.mouth) for each in CAST.values()}
    assert len(faces) == len(CAST)


@pytest.mark.parametrize("name", CAST)
def test_each_character_draws_with_four_different_moods(name):
    groups = drawn(CAST[name])
    assert list(groups) == ["f", *(f"f-{mood}" for mood in MOODS)]
    assert len(set(groups.values())) == len(groups)


def test_looks_with_no_facial_features_draw_in_any_style():
    assert len({drawn(PLAIN._replace(style=style))["f"] for style in STYLES}) == len(STYLES)


@pytest.mark.parametrize("extra", sorted(set(EXTRAS).union(*(x.extras for x in CAST.values()))))
def test_every_extra_shows(extra):
    assert drawn(PLAIN._replace(extras=(extra,))) != drawn(PLAIN)


def test_the_ladder_draws_only_the_mood_that_it_shows():
    html = Visitor(path="/rivals/").page.html
    assert re.findall(rf'id="face-\w+-({"|".join(MOODS)})"', html) == ["calm"] * 2 * len(RIVALS)
