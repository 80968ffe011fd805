"""What is said to the player between the felt and their cards."""

from typing import NamedTuple

from game.coach.options import Options
from game.engine.moves import Move


class Action(NamedTuple):
    """A button of the form, or with `href` a link."""

    label: str
    name: str = ""
    value: str = ""
    href: str = ""
    picks: str = ""  # the kind of exercise that the browser may choose in place of `href`


class Note(NamedTuple):
    text: str
    tone: str = ""  # right, wrong, hint, term or question
    heading: str = ""
    actions: tuple[Action, ...] = ()
    marks: Move | None = None
    options: Options | None = None
    holds_a_move: bool = False  # which Undo then takes back, in place of the one before
    needs_an_answer: bool = False  # before any other move is offered

    @property
    def in_full(self) -> str:
        return f"{self.heading}. {self.text}" if self.heading else self.text
