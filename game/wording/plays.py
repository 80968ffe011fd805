"""The playbook in words, from `plays.toml`: a sentence for a hint, and a list for How to play."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.bots.playbook import Proposal
from game.bots.playbook.situation import Situation
from game.engine.cards import SUIT_NAMES, Card
from game.engine.scoring import BAG_COST
from game.engine.seats import Seat

from .moves import card_name
from .names import Names
from .text import counted, listed, sentence


class PlayWords(NamedTuple):
    name: str
    title: str
    advice: str
    hint: str


_WORDS = tomllib.loads(Path(__file__).with_name("plays.toml").read_text(encoding="utf-8"))
GOALS: dict[str, str] = _WORDS["goals"]
SECTIONS = {
    section["title"]: [PlayWords(name, **words) for name, words in section["plays"].items()]
    for section in _WORDS["sections"]
}
PLAYS = {play.name: play for plays in SECTIONS.values() for play in plays}


def explain(now: Situation, names: Names, proposal: Proposal, card: Card) -> str:
    """Say in one sentence why the play calls for the card."""
    text = GOALS.get(proposal.motive, "{play}").replace("{play}", PLAYS[proposal.play].hint)
    return sentence(text.format_map(Fields(now, names, proposal, card)))


class Subject(NamedTuple):
    """A field that takes a verb, so that `{you:are}` gives "you are" or "Sam is"."""

    with_verb: Callable[[str], str]

    def __format__(self, verb: str) -> str:
        return self.with_verb(verb)


class Fields:
    """What the braces in a hint stand for. Each is worked out only if the hint has it."""

    def __init__(self, now: Situation, names: Names, proposal: Proposal, card: Card) -> None:
        self.now, self.names, self.goal, self.advised = now, names, proposal.goal, card

    def __getitem__(self, field: str) -> object:
        return getattr(self, field)

    def _subject(self, seat: Seat | None) -> Subject:
        assert seat is not None
        return Subject(lambda verb: self.names.does(seat, verb) if verb else self.names.name(seat))

    def _named(self, card: Card) -> str:
        return card_name(card, self.now.pack)

    @property
    def you(self) -> Subject:
        return self._subject(self.now.seat)

    @property
    def do(self) -> Subject:
        return Subject(lambda verb: self.names.should(self.now.seat, verb))

    @property
    def beat(self) -> str:
        now = self.now
        is_same_suit = now.follows or now.is_trump(now.trick.best)
        return self.names.should(now.seat, "beat" if is_same_suit else "trump")

    @property
    def we(self) -> Subject:
        return Subject(lambda verb: self.names.they_do(self.now.side, verb))

    @property
    def your(self) -> str:
        return self.names.whose(self.now.seat)

    @property
    def the(self) -> str:
        """Stand in for "your" where the seat has already been named."""
        return "your" if self.now.seat is self.names.reader else "the"

    @property
    def ours(self) -> str:
        return self.names.their(self.now.side)

    @property
    def partner(self) -> Subject:
        return self._subject(self.now.partner)

    @property
    def partners(self) -> str:
        return self.names.whose(self.now.seat.clockwise[2])

    @property
    def threat(self) -> Subject:
        return self._subject(self.now.threats[0])

    @property
    def trumper(self) -> Subject:
        suit = self.now.table.led or self.now.suit(self.advised)
        return self._subject(self.now.trumpers(suit)[0])

    @property
    def nil(self) -> Subject:
        return self._subject(self.goal.seat)

    @property
    def nils(self) -> str:
        return self.names.whose(self.goal.seat)

    @property
    def them(self) -> str:
        return self.names.them(self.now.table.rules.side_of(self.goal.seat))

    @property
    def best(self) -> str:
        trick = self.now.trick
        return f"{self.names.whose(trick.winner)} {self._named(trick.best)}"

    @property
    def led(self) -> str:
        return SUIT_NAMES[self.now.suit(self.now.trick.cards[0])]

    @property
    def suit(self) -> str:
        return SUIT_NAMES[self.now.suit(self.advised)]

    @property
    def one(self) -> str:
        return self.suit.removesuffix("s")

    @property
    def card(self) -> str:
        return self._named(self.advised)

    @property
    def bottom(self) -> str:
        return self._named(self.now.holding(self.advised)[0])

    @property
    def higher(self) -> str:
        return listed([self._named(card) for card in reversed(self.now.higher(self.advised))])

    @property
    def spare(self) -> str:
        return counted(self.now.spare_tricks, "extra trick")

    @property
    def room(self) -> str:
        rival = self.now.table.rules.side_of(self.goal.seat)
        return counted(self.now.tricks_to_penalty(rival), "more trick")

    @property
    def bags(self) -> str:
        return counted(self.now.bags_to_penalty(self.now.side), "more bag")

    @property
    def penalty(self) -> int:
        return BAG_COST * self.now.table.rules.bag_limit
