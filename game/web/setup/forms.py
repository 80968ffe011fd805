"""The new-match form, which keeps the house rules from contradicting one another."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from django import forms

from game.engine.rules import CHOICES, CLASHES, PRESETS, STANDARD, Rules
from game.modes.links.forms import SetupForm
from game.wording.house_rules import moot

OURS = "ours"  # the preset that the browser keeps, and sends in the field of that name


class RulesField(forms.CharField):
    """Some rules' values as a query string, which the page sends and the player never sees."""

    widget = forms.HiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def clean(self, value: Any) -> dict[str, str]:
        pairs = parse_qsl(super().clean(value))
        return {name: each for name, each in pairs if each in CHOICES.get(name, ())}


class NewMatchForm(SetupForm):
    preset = forms.ChoiceField(required=False, choices=[(name, name) for name in (OURS, *PRESETS)])
    filled_from = forms.CharField(required=False, widget=forms.HiddenInput)
    set_aside = RulesField()
    ours = RulesField()

    @property
    def presets(self) -> dict[str, Rules]:
        return PRESETS | ({OURS: self.our_rules} if self.our_rules else {})

    @property
    def our_rules(self) -> Rules | None:
        return Rules.parse(ours) if (ours := self.cleaned_data["ours"]) else None

    @property
    def is_preset_new(self) -> bool:
        return bool(self.cleaned_data["preset"] != self.cleaned_data["filled_from"])

    @property
    def edits(self) -> dict[str, str]:
        shown = [name for name in CHOICES if self[name].html_initial_name in self.data]
        return {name: self.cleaned_data[name] for name in shown if name in self.changed_data}

    @property
    def chosen(self) -> dict[str, str]:
        """A preset that has yet to fill in the fields outranks those that were left alone."""
        preset = self.presets.get(self.cleaned_data["preset"])
        shown = {name: self.cleaned_data[name] for name in CHOICES}
        return _edited(preset.fields if preset and self.is_preset_new else shown, self.edits)

    @property
    def rules(self) -> Rules:
        return Rules.parse(self.chosen)

    @property
    def wanted(self) -> dict[str, str]:
        """Each field's value if no other rule stood in its way."""
        wanted = self.chosen
        for clash in CLASHES:
            if wanted[clash.cause] in clash.when and wanted[clash.field] == clash.instead:
                wanted[clash.field] = STANDARD[clash.field]
        if self.is_preset_new:
            return wanted
        return {**wanted, **self.cleaned_data["set_aside"], **self.edits}

    def settled(self) -> "NewMatchForm":
        """Give the form to show next. A choice that is ruled out is set aside, to come back."""
        wanted = self.wanted
        rules = Rules.parse(wanted).with_an_end()
        alike = [name for name, preset in self.presets.items() if preset == rules]
        picked = self.cleaned_data["preset"]
        preset = picked if picked in alike else next(iter(alike), "")
        set_aside = {name: value for name, value in wanted.items() if value != rules[name]}
        shown = {"level": self.cleaned_data["level"], "preset": preset, "filled_from": preset}
        hidden = {"set_aside": urlencode(set_aside), "ours": self.data.get("ours", "")}
        return NewMatchForm(shown | rules.fields | hidden)


def _edited(before: dict[str, str], edits: dict[str, str]) -> dict[str, str]:
    """Any rule that was left alone, and would rule an edit out, gives way to it."""
    fields = before | edits
    for clash in reversed(CLASHES):
        is_wanted = clash.field in edits or fields[clash.field] != before[clash.field]
        is_in_the_way = fields[clash.cause] in clash.when and fields[clash.field] in clash.barred
        if is_wanted and is_in_the_way and clash.cause not in edits:
            fields[clash.cause] = next(v for v in CHOICES[clash.cause] if v not in clash.when)
    return fields


def barred(rules: Rules) -> dict[str, list[str]]:
    """Give the values of each field that the other rules rule out."""
    clashes = [clash for clash in CLASHES if rules[clash.cause] in clash.when]
    ruled_out = {
        name: [value for clash in clashes if clash.field == name for value in clash.barred]
        for name in CHOICES
    }
    return ruled_out | {"hands": ["any"]} if rules.needs_a_limit_of_hands else ruled_out


def leaves_no_choice(rules: Rules) -> set[str]:
    """Name the fields that make no difference, or have only one value left."""
    ruled_out = barred(rules)
    return moot(rules) | {
        name for name in CHOICES if len({*CHOICES[name]} - {*ruled_out[name]}) == 1
    }
