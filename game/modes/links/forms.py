"""The forms that read a game's level, rules and deal from a query string."""

from typing import Any

from django import forms
from django.http import QueryDict

from game.bots.levels import DEFAULT_LEVEL
from game.engine.parsing import LARGEST_SCORE, MOST_HANDS
from game.engine.rules import CHOICES, STANDARD, Rules
from game.engine.seats import SEATS, Seat
from game.engine.standing import Standing
from game.wording.house_rules import FIELDS
from game.wording.levels import LEVEL_NAMES

PRACTICE_DEALER = Seat.E
MOST_SETS = 9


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
        choices=LEVEL_NAMES,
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
                choices=[(value, field.options[value].label) for value in field.options],
                show_hidden_initial=True,
            )

    @property
    def rules(self) -> Rules:
        return Rules.parse({name: self.cleaned_data[name] for name in CHOICES})


class DealForm(SetupForm):
    """The query string of a deal link."""

    dealer = StandardChoiceField(
        PRACTICE_DEALER.name, choices=[(seat.name, seat.name) for seat in SEATS]
    )
    moves = ListField(forms.CharField(error_messages={"required": "One of them is empty."}))
    score = ListField(forms.IntegerField(min_value=-LARGEST_SCORE, max_value=LARGEST_SCORE))
    bags_held = ListField(forms.IntegerField(min_value=0))
    sets_held = ListField(forms.IntegerField(min_value=0, max_value=MOST_SETS))
    hand = forms.IntegerField(required=False, min_value=1, max_value=MOST_HANDS)

    def __init__(self, query: QueryDict) -> None:
        """In a link, `bags` and `sets` are both rules and totals. Only the totals have digits."""
        data = query.dict()
        for name in ("bags", "sets"):
            data |= {name: "", f"{name}_held": ""}
            for value in query.getlist(name):
                data[f"{name}_held" if any(map(str.isdigit, value)) else name] = value
        super().__init__(data)

    @property
    def standing(self) -> Standing:
        data, nothing = self.cleaned_data, Standing.at_start(self.rules)
        return Standing(
            score=data["score"] or nothing.score,
            bags=data["bags_held"] or nothing.bags,
            sets=data["sets_held"] or nothing.sets,
            played=((data["hand"] or 1) - 1) * self.rules.counts_hands,
        )

    def clean(self) -> None:
        if self.errors:
            return
        rules, standing = self.rules, self.standing
        for name in ("score", "bags_held", "sets_held"):
            if len(self.cleaned_data[name]) not in (0, len(rules.sides)):
                self.add_error(name, f"It needs {len(rules.sides)} numbers, one for each side.")
        if max(standing.bags) > (most := (rules.bag_limit - 1) * rules.bags_count):
            self.add_error("bags_held", f"Under these rules a side can hold {most} at most.")
        if any(standing.sets) and not rules.two_sets_lose:
            self.add_error("sets_held", "These rules do not count sets.")
        if not self.errors and standing.winner(rules):
            self.add_error("score", "The match would already be over.")
