import pytest

from game.display.house_rules import FIELDS, PRESET_WORDS
from game.engine.rules import CHOICES, PRESETS
from tests import scenes

from .visitor import Visitor


def selected(page):
    return [option["value"] for option in page.find("option") if "selected" in option]


def test_every_rule_and_preset_has_its_words():
    assert {name: tuple(field.options) for name, field in FIELDS.items()} == CHOICES
    assert list(PRESET_WORDS) == list(PRESETS)


def test_a_field_left_out_is_standard_and_the_form_keeps_the_last_choice():
    visitor = Visitor(scenes.fresh(rules=PRESETS["street"]), path="/new/", htmx=False)
    visitor.post(target="250", level="easy")
    assert visitor.session["match"]["rules"] == {"target": "250"}
    page = visitor.open("/new/")
    assert selected(page)[:2] == ["250", "standard"]
    assert "checked" in page.find("input", value="easy")[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_fills_in_the_fields(preset):
    page = Visitor(path=f"/new/?preset={preset}").page
    assert selected(page) == list(PRESETS[preset].fields.values())


def test_an_unknown_value_gets_an_error_and_leaves_the_match_alone():
    visitor = Visitor(scenes.PHASES["trick"](), path="/new/", htmx=False)
    assert "A match is under way" in visitor.page.text
    cookie = visitor.cookie
    page = visitor.post(deck="<i>tarot")
    assert "<i>tarot is not one of the available choices" in page.text
    assert page.find("select", name="deck")[0]["aria-invalid"] == "true"
    assert "open" in page.find("details")[0]
    assert visitor.cookie == cookie


def test_the_first_hand_can_be_dealt_face_down():
    visitor = Visitor(path="/new/", htmx=False)
    assert "under way" not in visitor.page.text
    assert visitor.post(deal="down").moves == ["look", "blind"]
