"""A moment of a hand that has no secret left, as an address."""

from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import Http404, QueryDict
from django.urls import reverse

from game.coach.names import YOU
from game.engine.hand import Hand
from game.engine.moves import BLIND, MoveError
from game.engine.seats import Seat
from game.forms import DealForm


class DealLink(NamedTuple):
    hand: Hand  # with the link's moves made
    level: str

    @classmethod
    def read(cls, seed: bytes, query: QueryDict) -> "DealLink":
        form = DealForm(query)
        if not form.is_valid():
            field, errors = next(iter(form.errors.items()))
            raise Http404(f"This link’s “{field.removesuffix('_held')}” is wrong. {errors[0]}")
        data = form.cleaned_data
        dealt = Hand.start(seed, form.rules, Seat[data["dealer"]], form.standing).seen_by(YOU)
        try:
            return cls(dealt.retrace(data["moves"]), data["level"])
        except MoveError as error:
            raise Http404(f"In this link, {error}.") from None

    def rewound(self, moves: int = 0) -> "DealLink":
        dealt = self.hand.restart().seen_by(YOU)
        return self._replace(hand=dealt.replay(self.hand.moves[:moves]))

    def url(self, route: str = "deal", *, moves: int | None = None) -> str:
        """With `moves`, the link stops after that many."""
        table = self.hand.table
        query = [("dealer", table.dealer.name), ("level", self.level), *table.rules.changes.items()]
        score, bags, sets, played, _ = table.standing
        lists: dict[str, tuple[object, ...]] = {"moves": self.hand.moves[:moves]}
        if any(score + bags):
            lists |= {"score": score, "bags": bags}
        lists |= {"sets": sets if any(sets) else (), "hand": (played + 1,) if played else ()}
        query += [(name, ",".join(map(str, values))) for name, values in lists.items() if values]
        return f"{reverse(route, args=[self.hand.seed])}?{urlencode(query, safe=',')}"

    def again(self, moves: int = 0) -> str:
        """The address that deals afresh from there, face down where the player bid blind."""
        was_blind = self.hand.moves[moves : moves + 1] == (BLIND,)
        is_players = self.hand.table.rewound(moves).turn is YOU
        face_down = "&deal=down" if was_blind and is_players else ""
        return f"{self.url(moves=moves)}{face_down}&again"

    @property
    def key(self) -> str:
        return self.key_at(len(self.hand.moves))

    def key_at(self, moves: int) -> str:
        """A short name for the link that stops after that many moves."""
        return sha256(self.url(moves=moves).encode()).hexdigest()[:12]
