import pytest

from game.engine.rules import CHOICES, PRESETS, Rules
from game.web.setup.forms import NewMatchForm
from game.wording.house_rules import FIELDS, GROUPS, PRESET_WORDS
from tests import scenes

from .page import Page
from .visitor import Visitor


def selected(page):
    found, name = {}, None
    for tag, attrs in page.elements:
        name = attrs["name"] if tag == "select" else name
        if tag == "option" and "selected" in attrs:
            found[name] = attrs["value"]
    return found


def test_every_rule_and_preset_has_its_words():
    assert {name: set(field.options) for name, field in FIELDS.items()} == {
        name: set(values) for name, values in CHOICES.items()
    }
    assert list(PRESET_WORDS) == list(PRESETS)
    assert sorted(name for names in GROUPS.values() for name in names) == sorted(CHOICES)
    explained = Visitor(path="/rules/").page.text
    words = [
        *PRESET_WORDS.values(),
        *(each for field in FIELDS.values() for each in field.options.values()),
    ]
    said = [f"{each.label}. {each.meaning}" for each in words]
    assert all(each.meaning for each in words)
    assert [each for each in said if each not in explained] == []
    form = Visitor(path="/new/").page.text
    assert [each.meaning for each in words if each.meaning not in form] == []


def test_a_field_left_out_is_standard_and_the_form_keeps_the_last_choice():
    visitor = Visitor(scenes.fresh(rules=PRESETS["street"]), path="/new/", htmx=False)
    visitor.post(target="250", level="easy")
    assert visitor.session["match"]["rules"] == {"target": "250"}
    page = visitor.open("/new/")
    assert selected(page) == Rules(target="250").fields
    assert "checked" in page.find("input", value="easy")[0]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_fills_in_the_fields(preset):
    page = Visitor(path=f"/new/?preset={preset}").page
    assert selected(page) == PRESETS[preset].fields
    assert "checked" in page.find("input", name="preset", value=preset)[0]


def test_an_unknown_value_gets_an_error_and_leaves_the_match_alone():
    visitor = Visitor(scenes.PHASES["trick"](), path="/new/", htmx=False)
    assert "You are on hand 3 of a match" in visitor.page.text
    cookie = visitor.cookie
    page = visitor.post(deck="<i>tarot")
    assert "<i>tarot is not one of the available choices" in page.text
    assert page.find("select", name="deck")[0]["aria-invalid"] == "true"
    assert "open" in page.find("details")[1]
    assert visitor.cookie == cookie


def test_the_first_hand_can_be_dealt_face_down():
    visitor = Visitor(path="/new/", htmx=False)
    assert "ends it" not in visitor.page.text
    assert visitor.post(deal="down").moves == ["look", "blind"]


@pytest.mark.parametrize("warned_of", [None, 1])
def test_a_form_that_did_not_warn_of_this_match_asks_before_ending_it(warned_of):
    stale = [] if warned_of is None else [scenes.fresh(warned_of).move("3")]
    visitor = Visitor(*stale, path="/new/", htmx=False)
    visitor.client.cookies["spades-session"] = cookie = scenes.cookie(scenes.fresh(2).move("3"))
    page = visitor.post(preset="whiz", level="easy")
    assert "Nothing has been dealt yet" in page.text
    assert visitor.cookie == cookie
    visitor.post(preset="whiz", level="easy", **selected(page))
    assert visitor.session["match"]["rules"] == PRESETS["whiz"].changes


def test_without_scripts_a_new_preset_outranks_the_fields_and_keeps_the_level():
    visitor = Visitor(scenes.fresh(rules=PRESETS["whiz"]), path="/new/", htmx=False)
    visitor.post(preset="jokers", level="expert", **selected(visitor.page))
    kept = visitor.session["match"]
    assert (kept["rules"], kept["level"]) == ({"deck": "jokers"}, "expert")


def test_a_changed_field_outranks_the_preset_that_filled_it_in():
    visitor = Visitor(path="/new/", htmx=False)
    visitor.post(preset="standard", **selected(visitor.page) | {"bags": "five"})
    assert visitor.session["match"]["rules"] == {"bags": "five"}


@pytest.mark.parametrize("opened_on", ["standard", "solo"])
def test_without_scripts_an_edit_outranks_even_a_preset_that_rules_it_out(opened_on):
    visitor = Visitor(path=f"/new/?preset={opened_on}", htmx=False)
    visitor.post(preset="solo", **selected(visitor.page) | {"team_blind": "six"})
    assert visitor.session["match"]["rules"]["team_blind"] == "six"


@pytest.mark.parametrize("preset", PRESETS)
def test_every_edit_outranks_every_preset_whether_newly_picked_or_not(preset):
    for opened_on in ("standard", preset):
        shown = PRESETS[opened_on].fields
        sent = shown | {f"initial-{name}": value for name, value in shown.items()}
        sent |= {"preset": preset, "filled_from": opened_on}
        for name, values in CHOICES.items():
            for value in set(values) - {shown[name]}:
                form = NewMatchForm(sent | {name: value})
                assert form.is_valid()
                assert form.rules[name] == value, (opened_on, name)


def test_without_scripts_a_preset_can_be_shown_and_then_changed_back():
    visitor = Visitor(path="/new/", htmx=False)
    page = visitor.post(preset="quick", redraw="", **selected(visitor.page))
    assert selected(page) == PRESETS["quick"].fields
    visitor.post(preset="quick", **selected(page) | {"target": "500"})
    assert visitor.session["match"]["rules"] == {"nil": "plain"}


def test_rules_from_a_friend_say_so_and_list_those_that_apply():
    own = Visitor(scenes.fresh(rules=Rules(nil="off", nil_value="50", target="300")), path="/new/")
    assert "A friend sent" not in own.page.text
    friend = Visitor(path=own.page.labelled("Send to a friend")["data-share"])
    assert "A friend sent you these rules To 300 No Nil Tap Deal" in friend.page.text
    assert "A friend sent" not in friend.open(friend.page.find("a", id="here")[0]["href"]).text


def test_the_table_calls_our_rules_by_that_name_in_a_rematch_and_on_the_ladder_too():
    visitor = Visitor(path="/new/", htmx=False)
    assert "Our rules to 150" in visitor.post(preset="ours", ours="target=150&bags=five").text
    visitor.open("/rivals/")
    assert "Our rules to 150" in visitor.post(level="ghosts").text
    assert visitor.play_out_hand().progress[1]["game"] == "Our rules"
    visitor.open("/new/")
    assert "House rules to 200" in visitor.post(target="200", ours="target=150&bags=five").text


def redrawn(visitor, **changes):
    """As htmx asks for it, after a change."""
    checked = [each for each in visitor.page.find("input", type="radio") if "checked" in each]
    fields = {each["name"]: each["value"] for each in checked} | selected(visitor.page)
    query = visitor.page.hidden | fields | changes
    visitor.page = Page(visitor.client.get("/new/", query, headers=visitor.headers).text)
    return selected(visitor.page)


def test_a_choice_that_is_ruled_out_comes_back_unless_a_game_is_picked():
    visitor = Visitor(path="/new/?preset=street")
    solo = Rules.parse(PRESETS["street"].fields | {"teams": "solo"})
    assert redrawn(visitor, teams="solo") == solo.fields != PRESETS["street"].fields
    assert redrawn(visitor, bags="five")["bidding"] == "standard"
    assert redrawn(visitor, teams="partners") == PRESETS["street"].fields | {"bags": "five"}
    redrawn(visitor, teams="solo")
    assert redrawn(visitor, preset="jokers") == PRESETS["jokers"].fields
