from typing import Any

from django import forms
from django.http import QueryDict

from game.bots.levels import DEFAULT_LEVEL
from game.display.house_rules import FIELDS, LEVELS, PRESET_WORDS
from game.engine.parsing import LARGEST_SCORE
from game.engine.rules import CHOICES, PRESETS, STANDARD, Rules
from game.engine.scoring import Standing
from game.engine.seats import SEATS, Seat

PRACTICE_DEALER = Seat.E


class StandardChoiceField(forms.ChoiceField):
    """A choice that takes its standard value when it is left out."""

    def __init__(self, standard: str, **kwargs: Any) -> None:
        super().__init__(required=False, initial=standard, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python(value) or self.initial


class ListField(forms.Field):
    """Values with commas between them."""

    def __init__(self, each: forms.Field) -> None:
        super().__init__(required=False)
        self.each = each

    def to_python(self, value: Any) -> tuple[Any, ...]:
        return tuple(map(self.each.clean, value.split(","))) if value else ()


class SetupForm(forms.Form):
    level = StandardChoiceField(
        DEFAULT_LEVEL,
        label="Opponents",
        choices=LEVELS,
        error_messages={
            "invalid_choice": "There is no level or pair of rivals called “%(value)s”."
        },
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in FIELDS.items():
            self.fields[name] = StandardChoiceField(
                STANDARD.fields[name],
                label=field.label,
                label_suffix="",
                choices=[(value, field.options[value].label) for value in CHOICES[name]],
                help_text=field.note,
            )

    @property
    def rules(self) -> Rules:
        return Rules.parse({name: self.cleaned_data[name] for name in CHOICES})


class NewMatchForm(SetupForm):
    preset = forms.ChoiceField(required=False, choices=[(name, name) for name in PRESET_WORDS])
    filled_from = forms.CharField(required=False, widget=forms.HiddenInput)

    @property
    def rules(self) -> Rules:
        """Without scripts, picking a preset cannot fill in the fields, so it outranks them."""
        preset = self.cleaned_data["preset"]
        is_picked = preset and preset != self.cleaned_data["filled_from"]
        return PRESETS[preset] if is_picked else super().rules


class DealForm(SetupForm):
    """The query string of a deal link."""

    dealer = StandardChoiceField(
        PRACTICE_DEALER.name, choices=[(seat.name, seat.name) for seat in SEATS]
    )
    moves = ListField(forms.CharField(error_messages={"required": "One of them is empty."}))
    score = ListField(forms.IntegerField(min_value=-LARGEST_SCORE, max_value=LARGEST_SCORE))
    bags_held = ListField(forms.IntegerField(min_value=0))

    def __init__(self, query: QueryDict) -> None:
        """In a link, `bags` is both a rule and the bags held. Only the totals have digits."""
        data = query.dict() | {"bags": "", "bags_held": ""}
        for value in query.getlist("bags"):
            data["bags_held" if any(map(str.isdigit, value)) else "bags"] = value
        super().__init__(data)

    @property
    def standing(self) -> Standing:
        nothing = Standing.love_all(self.rules)
        return Standing(
            *(self.cleaned_data[name] or nothing.score for name in ("score", "bags_held"))
        )

    def clean(self) -> None:
        if self.errors:
            return
        rules, standing = self.rules, self.standing
        score, bags = standing
        for name, totals in (("score", score), ("bags_held", bags)):
            if len(totals) != len(rules.sides):
                self.add_error(name, f"It needs {len(rules.sides)} numbers, one for each side.")
        if max(bags) > (most := (rules.bag_limit - 1) * rules.bags_count):
            self.add_error("bags_held", f"Under these rules a side can hold {most} at most.")
        if not self.errors and standing.winner(rules):
            self.add_error("score", "The match would already be over.")
