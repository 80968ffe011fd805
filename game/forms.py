from typing import Any

from django import forms

from game.bots.levels import DEFAULT_LEVEL
from game.display.house_rules import FIELDS, LEVELS
from game.engine.rules import CHOICES, STANDARD, Rules
from game.engine.seats import SEATS
from game.sitting import PRACTICE_DEALER


class StandardChoiceField(forms.ChoiceField):
    """A choice that takes its standard value when it is left out."""

    def __init__(self, standard: str, **kwargs: Any) -> None:
        super().__init__(required=False, initial=standard, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python(value) or self.initial


class SetupForm(forms.Form):
    level = StandardChoiceField(
        DEFAULT_LEVEL, label="Opponents", choices=LEVELS, widget=forms.RadioSelect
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
    def rule_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in CHOICES]

    @property
    def rules(self) -> Rules:
        return Rules(**{name: self.cleaned_data[name] for name in CHOICES})


class DealForm(SetupForm):
    """The query string of a deal link."""

    dealer = StandardChoiceField(
        PRACTICE_DEALER.name, choices=[(seat.name, seat.name) for seat in SEATS]
    )
